//! The first tab: how each measure is spread.

use std::ops::RangeInclusive;

use crate::app::keys::Direction;
use crate::study::{Batch, Distribution, End};

#[derive(Debug)]
pub struct Lengths {
    /// The figures of the rules before these.
    pub previous: Option<Batch>,
    /// The selected measure's place among the game's.
    pub measure: usize,
    pub end: End,
    /// `None` until it is moved.
    pub cursor: Option<u32>,
    /// As last drawn.
    pub scale: Option<CursorScale>,
}

/// Where the cursor is, and where it can go.
#[derive(Clone, Debug)]
pub struct CursorScale {
    pub cursor: u32,
    pub step: u32,
    pub range: RangeInclusive<u32>,
}

impl Default for Lengths {
    fn default() -> Self {
        Self {
            previous: None,
            measure: 0,
            end: End::Most,
            cursor: None,
            scale: None,
        }
    }
}

impl Lengths {
    pub fn selected<'a>(&self, batch: &'a Batch) -> &'a Distribution {
        &batch.summary.measures[self.measure]
    }

    pub(super) fn next_measure(&mut self, direction: Direction, batch: &Batch) {
        self.measure = direction.cycle_index(self.measure, batch.setup.facts().measures.len());
        self.cursor = None;
        self.scale = None;
    }

    pub(super) fn pick_end(&mut self, direction: Direction) {
        self.end = if direction == Direction::Backward {
            End::Fewest
        } else {
            End::Most
        };
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        if let Some(CursorScale {
            cursor,
            step,
            range,
        }) = &mut self.scale
        {
            *cursor = cursor
                .saturating_add_signed(direction.sign() as i32 * *step as i32)
                .clamp(*range.start(), *range.end());
            self.cursor = Some(*cursor);
        }
    }
}
