//! Games sorted into groups by one factor of their deal.

use std::collections::BTreeMap;

use super::Summary;
use crate::games::{Outcome, Player, Tally};

/// In the order of their values. A value that never came up has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Groups(BTreeMap<i16, Group>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Group {
    pub summary: Summary,
    /// The seed of the earliest game with each outcome.
    examples: [Option<u64>; Outcome::ALL.len()],
}

impl Groups {
    #[inline]
    pub fn add(&mut self, value: i16, tally: &Tally, seed: u64) {
        let group = self.0.entry(value).or_default();
        group.summary.add(tally, seed);
        group.examples[tally.outcome.index()].get_or_insert(seed);
    }

    /// Adds games that come after all those already here.
    pub fn append(&mut self, later: &Self) {
        for (&value, more) in &later.0 {
            let group = self.0.entry(value).or_default();
            group.summary.append(&more.summary);
            for (example, later) in group.examples.iter_mut().zip(more.examples) {
                *example = example.or(later);
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (i16, &Group)> {
        self.0.iter().map(|(&value, group)| (value, group))
    }
}

impl Group {
    /// Whoever won fewer of these games, and the seed of one that they did win.
    pub fn upset(&self) -> (Player, Option<u64>) {
        let wins = Player::BOTH.map(|player| self.summary.count(Outcome::Win(player)));
        let underdog = Player::with_higher(wins).unwrap_or(Player::Two).other();
        (underdog, self.examples[Outcome::Win(underdog).index()])
    }
}
