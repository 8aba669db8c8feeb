//! The tab that shows one option across its values.

use super::tab::{self, Pick, Tab, TabAction};
use crate::app::Session;
use crate::app::keys::{Binding, Need, bind};
use crate::games::{AnySetup, Odds, Setting, SettingValue};
use crate::study::{Batch, Variation, fairest};

#[derive(Debug)]
pub struct ByRule {
    /// Its place among [`Self::options`].
    pub option: usize,
    pub variation: Variation,
    /// For each row, if the game has them.
    pub exact: Option<Vec<Odds>>,
    /// The row of the fairest of all the option's values, if one is nearly fair.
    pub fairest: Option<usize>,
    pub row: usize,
    /// `None` until one is asked for.
    chosen_plot: Option<Plot>,
}

/// What the bars show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Wins,
    Length,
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

    /// The fairest value is always among the rows, and so is the one in force, which is selected.
    fn varying(option: usize, main: &Batch) -> Self {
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
        let variation = Variation::new(&main.setup, setting, &values, main.games);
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

    /// Unless asked otherwise, whichever the rule changes.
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
        let other_plot = match self.plot() {
            Plot::Wins => "lengths",
            Plot::Length => "wins",
        };
        vec![
            tab::row_keys("pick a row"),
            tab::sideways_keys("pick an option"),
            tab::watch_key("watch such a game", "watch"),
            bind("wins or lengths")
                .key('l', TabAction::Toggle)
                .hint(other_plot, Need::Useful),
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
            TabAction::Toggle => {
                self.chosen_plot = Some(match self.plot() {
                    Plot::Wins => Plot::Length,
                    Plot::Length => Plot::Wins,
                });
            }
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
