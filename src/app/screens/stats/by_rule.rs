//! The fourth tab: one option across its values.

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

    /// The value in force is always among the rows, and is selected.
    pub(super) fn new(setup: &AnySetup, option: usize, games: u64) -> Self {
        let options = Self::options(setup);
        let option = option.min(options.len() - 1);
        let (setting, in_force) = options[option];
        let mut values = setting.values_to_compare();
        let row = values.binary_search(&in_force).unwrap_or_else(|place| {
            values.insert(place, in_force);
            place
        });
        let variation = Variation::new(setup, setting, &values, games);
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

    pub fn selected(&self) -> &(SettingValue, Batch) {
        &self.variation.rows[self.row]
    }

    pub(super) fn select(&mut self, row: usize) {
        self.row = row.min(self.variation.rows.len() - 1);
    }

    /// What `--vary` takes to give these rows.
    pub(super) fn as_argument(&self) -> String {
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
