//! The tab that shows how each measure is spread, over single games or over averages of several.

use ratatui::layout::Size;

use super::bins::Bins;
use super::commands::{command, games_to_repeat, note};
use super::watch;
use crate::app::keys::StepDirection;
use crate::app::screen::Transition;
use crate::app::{LARGEST, SMALLEST};
use crate::study::{AVERAGED_GAMES, Batch, Distribution, End};

/// The columns to the left of the histogram's bars, for its scale.
pub const SCALE_WIDTH: u16 = 6;

#[derive(Debug, Default)]
pub struct Lengths {
    /// The figures of the rules that were studied before these.
    pub previous: Option<Batch>,
    /// The index of the selected measure among the game's.
    pub measure: usize,
    pub end: End,
    /// An index into [`AVERAGED_GAMES`], or `None` while single games are shown.
    average: Option<usize>,
    /// The value that the cursor was moved to. `None` until it is moved.
    chosen_cursor: Option<u32>,
    /// How many columns the terminal has for bars, which decides how wide a bin is.
    columns: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextMeasure(StepDirection),
    /// Backward picks the game with the fewest, and forward the one with the most.
    PickEnd(StepDirection),
    NextAverage,
    MoveCursor(StepDirection),
    PutCursor(u32),
    Watch,
}

impl Lengths {
    pub(super) fn fit_to(&mut self, terminal: Size) {
        const MARGINS: u16 = 2;
        self.columns = terminal.width.clamp(SMALLEST.width, LARGEST.width) - MARGINS - SCALE_WIDTH;
    }

    /// The selected measure of single games.
    pub fn selected<'a>(&self, batch: &'a Batch) -> &'a Distribution {
        &batch.summary.measures[self.measure]
    }

    /// How many games each value in the histogram is an average of. It is 1 for single games.
    pub fn games_averaged(&self) -> u32 {
        self.average.map_or(1, |index| AVERAGED_GAMES[index])
    }

    /// The selected measure, added up over each [`Self::games_averaged`] games in a row.
    pub fn totals<'a>(&self, batch: &'a Batch) -> &'a Distribution {
        match self.average {
            Some(index) => &batch.averages[index].totals[self.measure],
            None => self.selected(batch),
        }
    }

    /// The histogram's bins, which are those of single games even while averages are shown. `None`
    /// before any game ends.
    pub fn bins(&self, main: &Batch) -> Option<Bins> {
        let runs = self.previous.iter().chain([main]);
        Bins::covering(runs.map(|run| self.selected(run)), self.columns)
    }

    /// The value at the cursor, which is always the last of a bin.
    pub fn cursor(&self, main: &Batch, bins: &Bins) -> u32 {
        bins.cursor(self.chosen_cursor, self.selected(main))
    }

    pub(super) fn act(&mut self, action: Action, main: &Batch) -> Transition {
        match action {
            Action::NextMeasure(direction) => {
                let measures = main.setup.facts().measures.len();
                self.measure = direction.cycle_index(self.measure, measures);
                self.chosen_cursor = None;
            }
            Action::PickEnd(StepDirection::Backward) => self.end = End::Fewest,
            Action::PickEnd(StepDirection::Forward) => self.end = End::Most,
            Action::NextAverage => {
                let next = self.average.map_or(0, |index| index + 1);
                self.average = (next < AVERAGED_GAMES.len()).then_some(next);
            }
            Action::MoveCursor(direction) => {
                if let Some(bins) = self.bins(main) {
                    let step = direction.sign() as i32 * bins.width as i32;
                    self.chosen_cursor = Some(self.cursor(main, &bins).saturating_add_signed(step));
                }
            }
            Action::PutCursor(value) => self.chosen_cursor = Some(value),
            Action::Watch => {
                if let Some(game) = self.selected(main).extreme(self.end) {
                    return watch(main.setup.with_seed(game.seed), 0);
                }
            }
        }
        Transition::Stay
    }

    pub(super) fn commands(&self, main: &Batch) -> Vec<String> {
        let mut lines = Vec::new();
        let mut over = String::new();
        if self.average.is_some() {
            lines.push(note(
                "This gives the table of single games. Only the screen has their averages.",
            ));
        } else if self.measure > 0 {
            lines.push(note(
                "This gives the table. Only the screen has the share past this chart's cursor.",
            ));
        } else if let Some(bins) = self.bins(main) {
            over = format!(" --over {}", self.cursor(main, &bins));
        }
        let runs = self.previous.iter().chain([main]);
        lines.extend(runs.map(|run| command(&run.setup, games_to_repeat(run), &over)));
        lines
    }
}
