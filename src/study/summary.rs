//! All that is kept of a run of games. Its size does not depend on their number.

use super::{Distribution, Share};
use crate::games::{MEASURES, Outcome, Tally};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    results: [u64; 4],
    /// In the order of the game's measures. Endless games count in none of them.
    pub measures: [Distribution; MEASURES],
}

impl Summary {
    #[inline]
    pub fn add(&mut self, tally: &Tally, seed: u64) {
        self.results[tally.outcome.index()] += 1;
        if tally.outcome != Outcome::Endless {
            self.measures
                .iter_mut()
                .zip(tally.measures)
                .for_each(|(measure, value)| measure.add(value, seed));
        }
    }

    /// Adds games that come after all those already here.
    pub fn append(&mut self, later: &Self) {
        self.results
            .iter_mut()
            .zip(later.results)
            .for_each(|(count, more)| *count += more);
        self.measures
            .iter_mut()
            .zip(&later.measures)
            .for_each(|(measure, more)| measure.append(more));
    }

    pub fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.results[outcome.index()]
    }

    pub fn share(&self, outcome: Outcome) -> Option<Share> {
        Share::of(self.count(outcome), self.games())
    }

    /// Both players' wins, and any other outcome that came about.
    pub fn outcomes(&self) -> impl Iterator<Item = (Outcome, Share)> {
        let worth_showing = Outcome::ALL
            .into_iter()
            .filter(|&it| it.winner().is_some() || self.count(it) > 0);
        worth_showing.filter_map(|outcome| Some((outcome, self.share(outcome)?)))
    }

    pub fn lengths(&self) -> &Distribution {
        &self.measures[0]
    }
}
