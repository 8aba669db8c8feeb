//! Games sorted into groups by the value of one factor.

use std::collections::BTreeMap;

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::Summary;
use crate::games::{Factor, FactorSource, Outcome, Player, Tally};

/// The chi-squared test is reliable only if every group expects this many wins, and as many other
/// results.
const LEAST_EXPECTED: f64 = 5.0;

/// Differences are called unusual if chance gives ones as large in under this share of runs.
const UNUSUAL: f64 = 0.05;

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

    /// How often Player 1's share of wins would differ this much between the groups, if the factor
    /// made no difference. It is the p-value of Pearson's chi-squared test, or `None` if there are
    /// too few games for that.
    fn chance_of_such_differences(&self) -> Option<f64> {
        let rows: Vec<_> = self.0.values().map(|group| group.summary.wins()).collect();
        let all_wins: u64 = rows.iter().map(|row| row.first).sum();
        let all_games: u64 = rows.iter().map(|row| row.games).sum();
        let share = all_wins as f64 / all_games as f64;
        let mut statistic = 0.0;
        for row in &rows {
            let games = row.games as f64;
            if games * share.min(1.0 - share) < LEAST_EXPECTED {
                return None;
            }
            let surplus = row.first as f64 - games * share;
            statistic += surplus.powi(2) / (games * share * (1.0 - share));
        }
        let distribution = ChiSquared::new(rows.len() as f64 - 1.0).ok()?;
        Some(distribution.sf(statistic))
    }

    /// Says whether the groups of `streak` differ by more than chance usually gives. Games have no
    /// effect on each other, so even a large difference is luck.
    pub fn verdict_on_streaks(&self) -> &'static str {
        match self.chance_of_such_differences() {
            None => "Each game has its own luck, so a win is never due.",
            Some(UNUSUAL..) => {
                "The differences between the rows are within chance: a win is never due."
            }
            Some(_) => {
                "Chance makes the rows differ this much in under 1 run in 20. It is still chance: a win is never due."
            }
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;
    use crate::study::{Batch, Detail};

    /// Each row is a number of wins and a number of losses for Player 1.
    fn groups(rows: &[[u64; 2]]) -> Groups {
        let mut groups = Groups::default();
        for (value, row) in (0..).zip(rows) {
            for (winner, &games) in Player::BOTH.into_iter().zip(row) {
                let tally = Tally {
                    outcome: Outcome::Win(winner),
                    measures: [1; 4],
                };
                (0..games).for_each(|seed| groups.add(value, &tally, seed));
            }
        }
        groups
    }

    #[test]
    fn the_chance_of_differences_is_pearsons_and_needs_enough_games() {
        // The statistic is 8 here, with one degree of freedom.
        let chance = groups(&[[60, 40], [40, 60]]).chance_of_such_differences();
        assert!((chance.unwrap() - 0.004_678).abs() < 1e-6);
        for rows in [
            &[][..],
            &[[50, 50]],
            &[[50, 50], [4, 4]],
            &[[0, 90], [0, 90]],
        ] {
            assert_eq!(groups(rows).chance_of_such_differences(), None);
        }
    }

    #[test]
    fn about_19_runs_in_20_have_streaks_that_are_within_chance() {
        for kind in [Kind::Showdown, Kind::Roads] {
            let streak = kind.facts().factors.len() - 1;
            let is_within_chance = |run: &u64| {
                let mut batch =
                    Batch::new(kind.setup(run << 32), 2_000, Detail::of_factors(&[streak]));
                while let Some(wave) = batch.next_wave() {
                    batch.absorb(&wave.play(None));
                }
                batch.extras.groups[streak]
                    .verdict_on_streaks()
                    .contains("within chance")
            };
            let runs = (0..300).filter(is_within_chance).count();
            assert!((273..=296).contains(&runs), "{kind:?}: {runs}");
        }
    }
}
