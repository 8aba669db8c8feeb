//! The third tab: wins by what was known before the first turn.

use crate::study::{Batch, Group};

#[derive(Debug, Default)]
pub struct ByDeal {
    /// Its place among the game's factors.
    pub factor: usize,
    /// The selected row is kept by its value, since rows appear as the games come in.
    value: Option<i16>,
}

impl ByDeal {
    pub(super) fn new(factor: usize) -> Self {
        Self {
            factor,
            value: None,
        }
    }

    pub fn groups<'a>(&self, batch: &'a Batch) -> impl Iterator<Item = (i16, &'a Group)> + use<'a> {
        batch.extras.groups[self.factor].iter()
    }

    /// Until one is picked, the first row that is not a rarity.
    pub fn row(&self, batch: &Batch) -> usize {
        let is_selected = |(value, group): (i16, &Group)| {
            self.value.map_or(
                50 * group.summary.games() >= batch.summary.games(),
                |selected| value >= selected,
            )
        };
        self.groups(batch).position(is_selected).unwrap_or(0)
    }

    pub fn selected<'a>(&self, batch: &'a Batch) -> Option<(i16, &'a Group)> {
        self.groups(batch).nth(self.row(batch))
    }

    pub(super) fn select(&mut self, row: usize, batch: &Batch) {
        self.value = self
            .groups(batch)
            .take(row + 1)
            .last()
            .map(|(value, _)| value);
    }
}
