//! Games sorted into groups by the value of one factor.

use std::collections::BTreeMap;

use super::Summary;
use super::significance::{GroupsTest, Untestable};
use crate::games::{Factor, FactorSource, Outcome, Player, Tally};

/// The groups, in the order of their values. A value that never came up has no group.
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

    /// Tests whether Player 1's share of wins differs between the groups by more than chance.
    pub fn test(&self) -> Result<GroupsTest, Untestable> {
        let rows = self.0.values().map(|group| group.summary.wins());
        GroupsTest::of(&rows.collect::<Vec<_>>())
    }
}

impl Group {
    /// The player whose win is worth watching among the games in which `factor` has `value`:
    /// whoever was behind or on a losing streak, and otherwise whoever won fewer.
    pub fn underdog(&self, factor: &Factor, value: i16) -> Player {
        let wins = Player::BOTH.map(|player| self.summary.count(Outcome::Win(player)));
        match (factor.source, value) {
            (FactorSource::LeadAfter(_), ..=-1) | (FactorSource::Streak, _) => Player::One,
            (FactorSource::LeadAfter(_), 1..) => Player::Two,
            _ => Player::with_higher(wins).unwrap_or(Player::Two).other(),
        }
    }

    /// The seed of the earliest of these games that `player` won.
    pub fn first_win_by(&self, player: Player) -> Option<u64> {
        self.examples[Outcome::Win(player).index()]
    }
}
