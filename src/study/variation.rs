//! The same seeds, played once for each of several values of one option.

use super::{Batch, Detail};
use crate::games::{AnySetup, Outcome, Setting, SettingValue};

#[derive(Clone, Debug)]
pub struct Variation {
    pub setting: &'static Setting,
    /// The other rules and the first seed. The varied option has its default value here.
    pub base: AnySetup,
    pub rows: Vec<(SettingValue, Batch)>,
}

impl Variation {
    /// Makes a batch of `games` games for each of the `values`.
    pub fn new(
        setup: &AnySetup,
        setting: &'static Setting,
        values: &[SettingValue],
        games: u64,
        detail: Detail,
    ) -> Self {
        let mut rows = Vec::new();
        for &value in values {
            let varied = setup.with_setting(setting, value);
            rows.push((value, Batch::new(varied, games, detail)));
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

    /// Whether no value favours a player, and none is seen to leave more games without a winner
    /// than another.
    pub fn leaves_the_results_alone(&self) -> bool {
        const NOTICEABLE: f64 = 0.01;
        let is_steady = |outcome| {
            let shares = || {
                self.batches()
                    .filter_map(|batch| batch.summary.share(outcome))
            };
            let most = shares().map(|share| share.low).fold(0.0, f64::max);
            let least = shares().map(|share| share.high).fold(1.0, f64::min);
            most - least < NOTICEABLE
        };
        let is_even_handed = self.batches().all(|batch| batch.setup.is_even_handed());
        is_even_handed && is_steady(Outcome::Draw) && is_steady(Outcome::Endless)
    }
}

/// Of all the values that `setting` can take, the one whose exact odds are nearest to even. `None`
/// if the game has no exact odds, or even that value is far from fair.
pub fn fairest(setup: &AnySetup, setting: &Setting) -> Option<SettingValue> {
    /// This allows Player 1's chance to be from 45% to 55%.
    const MOST_LEAD: f64 = 0.1;
    let mut leads = Vec::new();
    for value in setting.values() {
        let odds = setup.with_setting(setting, value).odds_of_the_rules()?;
        leads.push((value, odds.lead().abs()));
    }
    let (value, lead) = leads.into_iter().min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    (lead <= MOST_LEAD).then_some(value)
}
