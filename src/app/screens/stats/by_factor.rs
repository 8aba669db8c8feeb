//! The tab that groups the games by one factor, and shows who won in each group.

use super::commands::{command, games_to_repeat};
use super::watch;
use crate::app::keys::StepDirection;
use crate::app::screen::Transition;
use crate::games::{Factor, FactorSource};
use crate::study::{Batch, Group};

#[derive(Debug, Default)]
pub struct ByFactor {
    /// The index of the selected factor among the game's.
    pub factor: usize,
    /// The factor's value in the selected row. An index would not do, since rows appear as games
    /// come in.
    value: Option<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextRow(StepDirection),
    PickRow(usize),
    NextFactor(StepDirection),
    PickFactor(usize),
    Watch,
}

impl ByFactor {
    pub fn selected_factor(&self, batch: &Batch) -> &'static Factor {
        &batch.setup.facts().factors[self.factor]
    }

    pub fn groups<'a>(&self, batch: &'a Batch) -> impl Iterator<Item = (i16, &'a Group)> + use<'a> {
        batch.extras.groups[self.factor].iter()
    }

    /// The index of the selected row. Until one is picked, it is the first that is not rare and has
    /// a win to watch.
    pub fn row(&self, batch: &Batch) -> usize {
        let mut groups = self.groups(batch);
        let row = match self.value {
            Some(selected) => groups.position(|(value, _)| value >= selected),
            None => groups.position(|(value, group)| {
                let underdog = group.underdog(self.selected_factor(batch), value);
                50 * group.summary.games() >= batch.summary.games()
                    && group.first_win_by(underdog).is_some()
            }),
        };
        row.unwrap_or(0)
    }

    pub fn selected<'a>(&self, batch: &'a Batch) -> Option<(i16, &'a Group)> {
        self.groups(batch).nth(self.row(batch))
    }

    /// Selects `row`, or the last row if there are fewer.
    fn select(&mut self, row: usize, batch: &Batch) {
        let reached = self.groups(batch).take(row + 1).last();
        self.value = reached.map(|(value, _)| value);
    }

    fn turn_to(&mut self, factor: usize) {
        self.factor = factor;
        self.value = None;
    }

    pub(super) fn act(&mut self, action: Action, main: &Batch) -> Transition {
        let factors = main.setup.facts().factors.len();
        match action {
            Action::NextRow(direction) => {
                self.select(self.row(main).saturating_add_signed(direction.sign()), main)
            }
            Action::PickRow(row) => self.select(row, main),
            Action::NextFactor(direction) => {
                self.turn_to(direction.cycle_index(self.factor, factors))
            }
            Action::PickFactor(index) => self.turn_to(index % factors),
            Action::Watch => return self.watch_the_underdog(main).unwrap_or(Transition::Stay),
        }
        Transition::Stay
    }

    /// Opens a game of the selected row that the underdog won. `None` if there is no such game.
    fn watch_the_underdog(&self, main: &Batch) -> Option<Transition> {
        let factor = self.selected_factor(main);
        let (value, group) = self.selected(main)?;
        let seed = group.first_win_by(group.underdog(factor, value))?;
        // A comeback opens where the lead was measured.
        let turn = match factor.source {
            FactorSource::LeadAfter(turn) => turn,
            FactorSource::Deal(_) | FactorSource::Streak => 0,
        };
        Some(watch(main.setup.with_seed(seed), turn))
    }

    pub(super) fn command(&self, main: &Batch) -> String {
        let flags = format!(" --by {}", self.selected_factor(main).key);
        command(&main.setup, games_to_repeat(main), &flags)
    }
}
