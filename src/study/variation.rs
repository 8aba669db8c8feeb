//! The same seeds played under each of some values of one option.

use super::{Batch, Detail, Summary};
use crate::games::{AnySetup, Setting, SettingValue};

#[derive(Clone, Debug)]
pub struct Variation {
    pub setting: &'static Setting,
    /// The other rules, and the first seed. This option has its default.
    pub base: AnySetup,
    pub rows: Vec<(SettingValue, Batch)>,
}

impl Variation {
    /// `games` are played for each value.
    pub fn new(
        setup: &AnySetup,
        setting: &'static Setting,
        values: &[SettingValue],
        games: u64,
    ) -> Self {
        let mut rows = Vec::new();
        for &value in values {
            let varied = setup.with_setting(setting, value);
            rows.push((value, Batch::new(varied, games, Detail::Plain)));
        }
        let usual = setup.kind().setup(0);
        let default = usual.value_of(setting).expect("the setting is this game's");
        Self {
            setting,
            base: setup.with_setting(setting, default),
            rows,
        }
    }

    pub fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.rows.iter().map(|(_, batch)| batch)
    }

    pub fn pooled(&self) -> Summary {
        let mut all = Summary::default();
        for batch in self.batches() {
            all.append(&batch.summary);
        }
        all
    }
}
