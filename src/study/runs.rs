//! Runs under the same rules that share no game, to see how often their intervals hold the truth.

use super::{Batch, Detail, MOST_GAMES, Share, Summary, Truth, Wins};
use crate::games::{AnySetup, ExactFigures};

pub const MOST_RUNS: u64 = 1_000;

#[derive(Clone, Debug)]
pub struct Runs {
    /// The runs. There is always at least one.
    pub batches: Vec<Batch>,
}

impl Runs {
    /// Makes the runs, with the first starting at the seed of `setup`.
    pub fn new(setup: &AnySetup, runs: u64, games: u64, detail: Detail) -> Self {
        let batch = |run| Batch::new(Self::later_start(setup, run), games, detail);
        Self {
            batches: (0..runs).map(batch).collect(),
        }
    }

    /// The same rules, with the first seed of the run that is `runs` later. No run is long enough
    /// to reach the next one's seeds.
    pub fn later_start(setup: &AnySetup, runs: u64) -> AnySetup {
        setup.with_seed(setup.seed().wrapping_add(runs * MOST_GAMES))
    }

    pub fn setup(&self) -> &AnySetup {
        &self.batches[0].setup
    }

    /// Each run's estimate of the `truth`. A run with no game that counts is left out.
    pub fn estimates(&self, truth: Truth) -> Vec<Share> {
        let wins = self.batches.iter().map(|batch| batch.summary.wins());
        wins.filter_map(|wins| truth.estimate_from(wins)).collect()
    }

    /// How many of the runs' intervals hold the `truth`.
    pub fn covered(&self, truth: Truth) -> usize {
        let estimates = self.estimates(truth);
        estimates
            .iter()
            .filter(|share| share.holds(truth.chance()))
            .count()
    }

    /// The exact chance if there is one, and otherwise Player 1's share of all the runs' games.
    /// `None` before any game.
    pub fn exact_or_pooled(&self, exact: Option<ExactFigures>) -> Option<Truth> {
        if let Some(exact) = exact {
            return Some(Truth::Exact(exact.player1()));
        }
        let Wins { first, games, .. } = Summary::of_all(&self.batches).wins();
        let chance = Share::of(first, games)?.share;
        Some(Truth::Estimated { chance, games })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, samples};

    #[test]
    fn about_95_in_100_intervals_hold_the_exact_chance() {
        let duel = samples::showdown("A5", "A2 A1 A1", "");
        for setup in [Kind::Roads.setup(1), duel] {
            for games in [25, 100, 400] {
                let mut runs = Runs::new(&setup, MOST_RUNS, games, Detail::SummaryOnly);
                for batch in &mut runs.batches {
                    while let Some(wave) = batch.next_wave() {
                        batch.absorb(&wave.play(None));
                    }
                }
                let truth = runs.exact_or_pooled(setup.exact_figures()).unwrap();
                assert!(matches!(truth, Truth::Exact(_)));
                // The range allows three standard errors, and a little more because Wilson's
                // interval is not exactly 95%.
                let covered = runs.covered(truth);
                assert!((922..=978).contains(&covered), "{covered} at {games} games");
            }
        }
    }
}
