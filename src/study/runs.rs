//! Runs under the same rules that share no game, to see how often their intervals hold the truth.

use super::{Batch, Detail, MOST_GAMES, Share};
use crate::games::{AnySetup, ExactFigures, Outcome};

pub const MOST_RUNS: u64 = 1_000;

#[derive(Clone, Debug)]
pub struct Runs {
    /// There is at least one.
    pub batches: Vec<Batch>,
}

/// Player 1's chance, as well as it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Truth {
    Exact(f64),
    /// Their share of all the runs' games together.
    Pooled(f64),
}

impl Truth {
    pub fn chance(self) -> f64 {
        let (Self::Exact(chance) | Self::Pooled(chance)) = self;
        chance
    }
}

impl Runs {
    /// The first starts at the seed of `setup`.
    pub fn new(setup: &AnySetup, runs: u64, games: u64) -> Self {
        let batch = |run| Batch::new(Self::later_start(setup, run), games, Detail::Plain);
        Self {
            batches: (0..runs).map(batch).collect(),
        }
    }

    /// Each run's seeds start beyond the reach of the one before.
    pub fn later_start(setup: &AnySetup, runs: u64) -> AnySetup {
        setup.with_seed(setup.seed().wrapping_add(runs * MOST_GAMES))
    }

    pub fn setup(&self) -> &AnySetup {
        &self.batches[0].setup
    }

    /// Player 1's share in each run that has begun.
    pub fn shares(&self) -> impl Iterator<Item = Share> {
        self.batches
            .iter()
            .filter_map(|batch| batch.summary.share(Outcome::PLAYER_1_WINS))
    }

    /// How many of their intervals hold the `truth`.
    pub fn covered(&self, truth: Truth) -> usize {
        self.shares()
            .filter(|share| share.holds(truth.chance()))
            .count()
    }
}

/// `None` if nothing is exact and no game has been played.
pub fn truth_of<'a>(
    exact: Option<ExactFigures>,
    batches: impl IntoIterator<Item = &'a Batch>,
) -> Option<Truth> {
    if let Some(exact) = exact {
        return Some(Truth::Exact(exact.player1()));
    }
    let (mut wins, mut games) = (0, 0);
    for batch in batches {
        wins += batch.summary.count(Outcome::PLAYER_1_WINS);
        games += batch.summary.games();
    }
    Some(Truth::Pooled(Share::of(wins, games)?.share))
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
                let mut runs = Runs::new(&setup, MOST_RUNS, games);
                for batch in &mut runs.batches {
                    while let Some(wave) = batch.next_wave() {
                        batch.absorb(&wave.play(None));
                    }
                }
                let truth = truth_of(setup.exact_figures(), &runs.batches).unwrap();
                assert!(matches!(truth, Truth::Exact(_)));
                // Three standard errors, and a little for Wilson's own unevenness.
                let covered = runs.covered(truth);
                assert!((922..=978).contains(&covered), "{covered} at {games} games");
            }
        }
    }
}
