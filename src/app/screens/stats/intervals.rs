//! The tab that shows what "95%" means: a hundred runs, each with its interval.

use super::commands::{command, note, note_on_games_without_a_winner};
use crate::app::keys::StepDirection;
use crate::games::AnySetup;
use crate::study::{Detail, Runs, Truth};

const RUNS: u64 = 100;

/// The numbers of games that a run can have. Each step halves the width of the intervals.
pub const SIZES: [u64; 4] = [50, 200, 800, 3_200];

/// At this zoom, the intervals of the largest runs look as long as those of the smallest did.
const MOST_ZOOM: u32 = 8;

#[derive(Debug)]
pub struct Intervals {
    pub runs: Runs,
    /// How many times the axis is magnified. Only the user changes it, so that the intervals are
    /// seen to shrink.
    pub zoom: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Resize(StepDirection),
    Zoom(StepDirection),
    NewRuns,
}

impl Intervals {
    pub(super) fn new(setup: &AnySetup) -> Self {
        Self {
            runs: Runs::new(setup, RUNS, SIZES[0], Detail::SummaryOnly),
            zoom: 1,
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
            Action::Zoom(StepDirection::Backward) => self.zoom = (self.zoom * 2).min(MOST_ZOOM),
            Action::Zoom(StepDirection::Forward) => self.zoom = (self.zoom / 2).max(1),
            Action::NewRuns => {
                let start = Runs::later_start(self.runs.setup(), RUNS);
                self.runs = Runs::new(&start, RUNS, self.games_in_a_run(), Detail::SummaryOnly);
            }
        }
    }

    pub(super) fn commands(&self, truth: Option<Truth>) -> Vec<String> {
        let is_pooled = matches!(truth, Some(Truth::Estimated { .. } | Truth::Half));
        let pooled = "This compares the intervals with their own pooled share, not with the line.";
        let mut lines = Vec::from_iter(note_on_games_without_a_winner(truth, &self.runs.batches));
        lines.extend(is_pooled.then(|| note(pooled)));
        let flags = format!(" --runs {RUNS}");
        lines.push(command(self.runs.setup(), self.games_in_a_run(), &flags));
        lines
    }
}
