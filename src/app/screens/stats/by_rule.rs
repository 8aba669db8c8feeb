//! The tab that shows one option across its values.

use super::tab::{self, Pick, Tab, TabAction};
use crate::app::Session;
use crate::app::keys::Binding;
use crate::games::{AnySetup, Odds, Setting, SettingValue};
use crate::study::{Batch, Variation};

#[derive(Debug)]
pub struct ByRule {
    /// Its place among [`Self::options`].
    pub option: usize,
    pub variation: Variation,
    /// For each row, if the game has them.
    pub exact: Option<Vec<Odds>>,
    pub row: usize,
}

impl ByRule {
    /// Given hands leave nothing to vary about the deal.
    pub fn options(setup: &AnySetup) -> Vec<(&'static Setting, SettingValue)> {
        setup
            .settings()
            .into_iter()
            .filter_map(|(setting, value)| Some((setting, value?)))
            .collect()
    }

    pub(super) fn new(main: &Batch) -> Self {
        Self::varying(0, main)
    }

    /// The value in force is always among the rows, and is selected.
    fn varying(option: usize, main: &Batch) -> Self {
        let options = Self::options(&main.setup);
        let option = option.min(options.len() - 1);
        let (setting, in_force) = options[option];
        let mut values = setting.values_to_compare();
        let row = values.partition_point(|&value| value < in_force);
        if !values.contains(&in_force) {
            values.insert(row, in_force);
        }
        let variation = Variation::new(&main.setup, setting, &values, main.games);
        let exact = variation
            .batches()
            .map(|batch| batch.setup.odds_of_the_rules())
            .collect();
        Self {
            option,
            variation,
            exact,
            row,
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

    /// What `--vary` takes to give these rows.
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
}

impl Tab for ByRule {
    fn name(&self) -> &'static str {
        "By rule"
    }

    fn keys(&self) -> Vec<Binding<TabAction>> {
        vec![
            tab::row_keys("pick a row"),
            tab::sideways_keys("pick an option"),
            tab::watch_key("watch such a game", "watch"),
        ]
    }

    fn act(&mut self, action: TabAction, main: &Batch, session: &mut Session) -> Option<AnySetup> {
        let options = Self::options(&main.setup).len();
        match action {
            TabAction::Row(direction) | TabAction::Wheel(direction) => {
                self.select(self.row.saturating_add_signed(direction.sign()))
            }
            TabAction::Pick(Pick::Row(row)) => self.select(row),
            TabAction::Sideways(direction) => {
                self.turn_to(direction.cycle_index(self.option, options), main)
            }
            TabAction::Pick(Pick::Subject(place)) => self.turn_to(place % options, main),
            TabAction::Watch => {
                let (_, batch) = self.selected();
                return Some(batch.setup.clone().with_picked_seed(|| session.new_seed()));
            }
            _ => {}
        }
        None
    }

    fn start_again(&mut self, _: &Batch, main: &Batch) {
        *self = Self::varying(self.option, main);
    }

    fn batches<'a>(&'a self, _: &'a Batch) -> Vec<&'a Batch> {
        self.variation.batches().collect()
    }

    fn own_batches(&mut self) -> Vec<&mut Batch> {
        self.variation
            .rows
            .iter_mut()
            .map(|(_, batch)| batch)
            .collect()
    }

    fn commands(&self, main: &Batch) -> Vec<String> {
        let furthest_behind = self
            .variation
            .batches()
            .min_by_key(|batch| batch.summary.games());
        let games = tab::games_to_repeat(furthest_behind.unwrap_or(main));
        let grouping = format!(" --vary {}", self.as_argument());
        vec![tab::command(&self.variation.base, games, &grouping)]
    }
}
