//! The tab that shows what "95%" means: a hundred runs, each with its interval.

use super::commands::{command, note, note_on_games_without_a_winner};
use crate::app::keys::StepDirection;
use crate::games::AnySetup;
use crate::study::{Detail, Runs, Truth};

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

    pub(super) fn commands(&self, truth: Option<Truth>) -> Vec<String> {
        let difference = match truth {
            Some(Truth::Estimated { .. }) => Some(note(
                "This compares the same intervals with their own pooled share, not with the line.",
            )),
            _ => note_on_games_without_a_winner(truth, &self.runs.batches),
        };
        let flags = format!(" --runs {RUNS}");
        let command = command(self.runs.setup(), self.games_in_a_run(), &flags);
        difference.into_iter().chain([command]).collect()
    }
}
