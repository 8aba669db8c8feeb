//! The true chance that the charts of many runs are drawn around. It never depends on which runs
//! are on show.

use super::{Batch, Detail, Finding, Job, Share, Wins};
use crate::games::AnySetup;

/// The reference run always has these games. Its seeds are far from any that railbird picks.
const REFERENCE_SEED: u64 = 1 << 63;
const REFERENCE_GAMES: u64 = 1_000_000;

/// Player 1's chance, and how it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Truth {
    /// It has been worked out, as a share of all games.
    Exact(f64),
    /// The rules treat both players alike, so each wins half of the games that have a winner.
    Half,
    /// It is estimated from the reference run, which is a long run on fixed seeds.
    Estimated { chance: f64, games: u64 },
}

impl Truth {
    pub fn chance(self) -> f64 {
        match self {
            Self::Exact(chance) | Self::Estimated { chance, .. } => chance,
            Self::Half => 0.5,
        }
    }

    /// The number of games that this chance is a share of.
    pub fn games_counted(self, wins: Wins) -> u64 {
        match self {
            Self::Half => wins.first + wins.second,
            Self::Exact(_) | Self::Estimated { .. } => wins.games,
        }
    }

    /// A run's estimate of this chance. `None` if it has no game that counts.
    pub fn estimate_from(self, wins: Wins) -> Option<Share> {
        Share::of(wins.first, self.games_counted(wins))
    }
}

/// Finds the [`Truth`] for one set of rules, in the background where that takes work.
#[derive(Debug)]
pub enum TruthSearch {
    /// Given hands may have exact odds, which take a search.
    Exact(AnySetup),
    Reference(Box<Batch>),
    Known(Truth),
}

impl TruthSearch {
    pub fn new(setup: &AnySetup) -> Self {
        if setup.given_hands().is_some() {
            Self::Exact(setup.clone())
        } else if let Some(figures) = setup.exact_figures() {
            Self::Known(Truth::Exact(figures.player1()))
        } else if setup.is_even_handed() {
            Self::Known(Truth::Half)
        } else {
            Self::by_reference(setup)
        }
    }

    fn by_reference(setup: &AnySetup) -> Self {
        let setup = setup.with_seed(REFERENCE_SEED);
        Self::Reference(Box::new(Batch::new(
            setup,
            REFERENCE_GAMES,
            Detail::SummaryOnly,
        )))
    }

    /// The best value so far. `None` until the first result has come in.
    pub fn truth(&self) -> Option<Truth> {
        match self {
            Self::Exact(_) => None,
            Self::Known(truth) => Some(*truth),
            Self::Reference(run) => {
                let Wins { first, games, .. } = run.summary.wins();
                let chance = Share::of(first, games)?.share;
                Some(Truth::Estimated { chance, games })
            }
        }
    }

    pub fn next_job(&self) -> Option<Job> {
        match self {
            Self::Exact(setup) => Some(Job::ExactFigures(setup.clone())),
            Self::Reference(run) => run.next_wave().map(Job::Wave),
            Self::Known(_) => None,
        }
    }

    /// How many games the reference run has played, if there is one.
    pub fn games_played(&self) -> u64 {
        match self {
            Self::Reference(run) => run.summary.games(),
            Self::Exact(_) | Self::Known(_) => 0,
        }
    }

    pub fn record(&mut self, finding: &Finding) {
        match (&mut *self, finding) {
            (Self::Reference(run), Finding::Wave(wave)) => run.absorb(wave),
            (Self::Exact(sought), Finding::ExactFigures(setup, figures)) if *sought == **setup => {
                *self = match figures {
                    Some(figures) => Self::Known(Truth::Exact(figures.player1())),
                    None => Self::by_reference(setup),
                };
            }
            _ => {}
        }
    }
}
