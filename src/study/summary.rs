//! All that is kept of a run of games. Its size does not depend on their number.

use super::{Batch, Distribution, Share};
use crate::games::{MEASURES, Outcome, Player, Tally};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    results: [u64; 4],
    /// The spread of each measure, in the order of the game's measures. Endless games count in none
    /// of them.
    pub measures: [Distribution; MEASURES],
}

/// How many of some games each player won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub first: u64,
    pub second: u64,
    pub games: u64,
}

impl Summary {
    #[inline]
    pub fn add(&mut self, tally: &Tally, seed: u64) {
        self.results[tally.outcome.index()] += 1;
        if tally.outcome != Outcome::Endless {
            for (measure, value) in self.measures.iter_mut().zip(tally.measures) {
                measure.add(value, seed);
            }
        }
    }

    /// Adds games that come after all those already here.
    pub fn append(&mut self, later: &Self) {
        for (count, more) in self.results.iter_mut().zip(later.results) {
            *count += more;
        }
        for (measure, more) in self.measures.iter_mut().zip(&later.measures) {
            measure.append(more);
        }
    }

    pub fn of_all<'a>(batches: impl IntoIterator<Item = &'a Batch>) -> Self {
        let mut all = Self::default();
        for batch in batches {
            all.append(&batch.summary);
        }
        all
    }

    pub fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.results[outcome.index()]
    }

    pub fn wins(&self) -> Wins {
        let [first, second] = Player::BOTH.map(|player| self.count(Outcome::Win(player)));
        Wins {
            first,
            second,
            games: self.games(),
        }
    }

    pub fn share(&self, outcome: Outcome) -> Option<Share> {
        Share::of(self.count(outcome), self.games())
    }

    /// Both players' wins, and any other outcome that came about.
    pub fn outcomes(&self) -> impl Iterator<Item = (Outcome, Share)> {
        Outcome::ALL
            .into_iter()
            .filter(|&outcome| outcome.winner().is_some() || self.count(outcome) > 0)
            .filter_map(|outcome| Some((outcome, self.share(outcome)?)))
    }

    pub fn lengths(&self) -> &Distribution {
        &self.measures[0]
    }
}
