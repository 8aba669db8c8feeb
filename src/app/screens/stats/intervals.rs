//! The tab that shows what "95%" means: a hundred runs, each with its interval.

use super::commands::command;
use crate::app::keys::StepDirection;
use crate::games::AnySetup;
use crate::study::{Detail, Runs};

const RUNS: u64 = 100;

/// The numbers of games that a run can have. Each step halves the width of the intervals.
pub const SIZES: [u64; 4] = [50, 200, 800, 3_200];

#[derive(Debug)]
pub struct Intervals {
    pub runs: Runs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Resize(StepDirection),
    NewRuns,
}

impl Intervals {
    pub(super) fn new(setup: &AnySetup) -> Self {
        Self {
            runs: Runs::new(setup, RUNS, SIZES[0], Detail::Plain),
        }
    }

    pub fn games_in_a_run(&self) -> u64 {
        self.runs.batches[0].games
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Resize(direction) => {
                let index = SIZES.partition_point(|&size| size < self.games_in_a_run());
                let index = index
                    .saturating_add_signed(direction.sign())
                    .min(SIZES.len() - 1);
                for batch in &mut self.runs.batches {
                    batch.resize(SIZES[index]);
                }
            }
            Action::NewRuns => {
                let start = Runs::later_start(self.runs.setup(), RUNS);
                self.runs = Runs::new(&start, RUNS, self.games_in_a_run(), Detail::Plain);
            }
        }
    }

    pub(super) fn command(&self) -> String {
        command(
            self.runs.setup(),
            self.games_in_a_run(),
            &format!(" --runs {RUNS}"),
        )
    }
}
