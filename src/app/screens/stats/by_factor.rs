//! The tab that shows wins by what was known before the first turn.

use super::tab::{self, Pick, Tab, TabAction};
use crate::app::Session;
use crate::app::keys::Binding;
use crate::games::{AnySetup, Kind};
use crate::study::{Batch, Group};

#[derive(Debug)]
pub struct ByDeal {
    /// Its place among the game's factors.
    pub factor: usize,
    /// The selected row is kept by its value, since rows appear as the games come in.
    value: Option<i16>,
}

impl ByDeal {
    pub(super) fn new(_: &Batch) -> Self {
        Self {
            factor: 0,
            value: None,
        }
    }

    pub fn groups<'a>(&self, batch: &'a Batch) -> impl Iterator<Item = (i16, &'a Group)> + use<'a> {
        batch.extras.groups[self.factor].iter()
    }

    /// Until one is picked, the first row that is not a rarity.
    pub fn row(&self, batch: &Batch) -> usize {
        let mut groups = self.groups(batch);
        let row = match self.value {
            Some(selected) => groups.position(|(value, _)| value >= selected),
            None => {
                groups.position(|(_, group)| 50 * group.summary.games() >= batch.summary.games())
            }
        };
        row.unwrap_or(0)
    }

    pub fn selected<'a>(&self, batch: &'a Batch) -> Option<(i16, &'a Group)> {
        self.groups(batch).nth(self.row(batch))
    }

    /// A row past the end means the last.
    fn select(&mut self, row: usize, batch: &Batch) {
        let reached = self.groups(batch).take(row + 1).last();
        self.value = reached.map(|(value, _)| value);
    }

    fn turn_to(&mut self, factor: usize) {
        self.factor = factor;
        self.value = None;
    }
}

impl Tab for ByDeal {
    fn name(&self) -> &'static str {
        "By deal"
    }

    /// All that is known before a race is who starts, which makes only two rows.
    fn suits(&self, kind: Kind) -> bool {
        kind != Kind::Roads
    }

    fn keys(&self) -> Vec<Binding<TabAction>> {
        vec![
            tab::row_keys("pick a row"),
            tab::sideways_keys("pick a factor"),
            tab::watch_key("watch the rarer win", "watch"),
        ]
    }

    fn act(&mut self, action: TabAction, main: &Batch, _: &mut Session) -> Option<AnySetup> {
        let factors = main.setup.facts().factors.len();
        match action {
            TabAction::Row(direction) | TabAction::Wheel(direction) => {
                self.select(self.row(main).saturating_add_signed(direction.sign()), main)
            }
            TabAction::Pick(Pick::Row(row)) => self.select(row, main),
            TabAction::Sideways(direction) => {
                self.turn_to(direction.cycle_index(self.factor, factors))
            }
            TabAction::Pick(Pick::Subject(place)) => self.turn_to(place % factors),
            TabAction::Watch => {
                let (_, group) = self.selected(main)?;
                let (_, seed) = group.upset();
                return Some(main.setup.with_seed(seed?));
            }
            _ => {}
        }
        None
    }

    fn commands(&self, main: &Batch) -> Vec<String> {
        let grouping = format!(" --by {}", main.setup.facts().factors[self.factor].key);
        vec![tab::command(
            &main.setup,
            tab::games_to_repeat(main),
            &grouping,
        )]
    }
}
