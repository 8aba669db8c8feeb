//! The tab that compares the results under each value of one option.

use super::commands::{command, games_to_repeat};
use super::watch;
use crate::app::Session;
use crate::app::keys::StepDirection;
use crate::app::screen::Transition;
use crate::games::{AnySetup, Odds, Setting, SettingValue};
use crate::study::{Batch, Detail, Variation, fairest};

#[derive(Debug)]
pub struct ByRule {
    /// The index of the selected option in [`Self::options`].
    pub option: usize,
    pub variation: Variation,
    /// The exact odds for each row, if the game has exact odds.
    pub exact: Option<Vec<Odds>>,
    /// The row of the fairest of all the option's values, if one is nearly fair.
    pub fairest: Option<usize>,
    pub row: usize,
    /// The plot that the person asked for, if they have asked for one.
    chosen_plot: Option<Plot>,
}

/// What the bars show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Wins,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextRow(StepDirection),
    PickRow(usize),
    NextOption(StepDirection),
    PickOption(usize),
    SwapPlot,
    Watch,
}

impl ByRule {
    /// The options that can be varied, with their current values. Given hands rule out those that
    /// shape the deal.
    pub fn options(setup: &AnySetup) -> Vec<(&'static Setting, SettingValue)> {
        setup
            .settings()
            .into_iter()
            .filter_map(|(setting, value)| Some((setting, value?)))
            .collect()
    }

    /// Makes the tab for one option. The rows always include the fairest value and the current
    /// value, which is selected.
    pub(super) fn varying(option: usize, main: &Batch) -> Self {
        let options = Self::options(&main.setup);
        let option = option.min(options.len() - 1);
        let (setting, in_force) = options[option];
        let mut values = setting.values_to_compare();
        let fairest = fairest(&main.setup, setting);
        values.push(in_force);
        values.extend(fairest);
        values.sort();
        values.dedup();
        let row_of = |wanted| values.partition_point(|&value| value < wanted);
        let variation = Variation::new(
            &main.setup,
            setting,
            &values,
            main.games,
            Detail::SummaryOnly,
        );
        let exact = variation
            .batches()
            .map(|batch| batch.setup.odds_of_the_rules())
            .collect();
        Self {
            option,
            variation,
            exact,
            fairest: fairest.map(row_of),
            row: row_of(in_force),
            chosen_plot: None,
        }
    }

    /// What the bars show. Unless the person has chosen, it is whichever figure the rule affects.
    pub fn plot(&self) -> Plot {
        match self.chosen_plot {
            Some(plot) => plot,
            None if self.variation.leaves_the_results_alone() => Plot::Length,
            None => Plot::Wins,
        }
    }

    fn turn_to(&mut self, option: usize, main: &Batch) {
        if option != self.option {
            *self = Self::varying(option, main);
        }
    }

    pub fn selected(&self) -> &(SettingValue, Batch) {
        &self.variation.rows[self.row]
    }

    fn select(&mut self, row: usize) {
        self.row = row.min(self.variation.rows.len() - 1);
    }

    /// The value of `--vary` that gives these rows.
    fn as_argument(&self) -> String {
        let Variation { setting, rows, .. } = &self.variation;
        let names: Vec<_> = rows
            .iter()
            .map(|(value, _)| setting.write(*value))
            .collect();
        if rows.len() == setting.values().len() {
            setting.key.into()
        } else {
            format!("{}={}", setting.key, names.join(","))
        }
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        main: &Batch,
        session: &mut Session,
    ) -> Transition {
        let options = Self::options(&main.setup).len();
        match action {
            Action::NextRow(direction) => {
                self.select(self.row.saturating_add_signed(direction.sign()))
            }
            Action::PickRow(row) => self.select(row),
            Action::NextOption(direction) => {
                self.turn_to(direction.cycle_index(self.option, options), main)
            }
            Action::PickOption(index) => self.turn_to(index % options, main),
            Action::SwapPlot => {
                self.chosen_plot = Some(match self.plot() {
                    Plot::Wins => Plot::Length,
                    Plot::Length => Plot::Wins,
                });
            }
            Action::Watch => {
                let (_, batch) = self.selected();
                return watch(
                    batch.setup.clone().with_picked_seed(|| session.new_seed()),
                    0,
                );
            }
        }
        Transition::Stay
    }

    pub(super) fn command(&self, main: &Batch) -> String {
        let furthest_behind = self
            .variation
            .batches()
            .min_by_key(|batch| batch.summary.games());
        let games = games_to_repeat(furthest_behind.unwrap_or(main));
        command(
            &self.variation.base,
            games,
            &format!(" --vary {}", self.as_argument()),
        )
    }
}
