//! Equal ranges of values, spread over all of a histogram's columns.

use std::ops::RangeInclusive;

use crate::app::stats::lengths::CursorScale;
use crate::study::{Distribution, Histogram};

/// Round, so that the cursor stops at round numbers. Above 1 they are even, since lengths can lean
/// odd or even and would make a comb.
const WIDTHS: [u32; 13] = [
    1, 2, 4, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000,
];

/// The columns from one number on the axis to the next, at least.
const LABEL_PITCH: u32 = 8;

pub struct Bins {
    pub values: RangeInclusive<u32>,
    /// The values in each bin.
    pub width: u32,
    count: u32,
    pub columns: u32,
}

impl Bins {
    /// `None` if nothing has been measured.
    pub fn covering<'a>(
        measures: impl Iterator<Item = &'a Distribution>,
        columns: u16,
    ) -> Option<Self> {
        let bulks: Vec<_> = measures.filter_map(Distribution::bulk).collect();
        let first = bulks.iter().map(|bulk| *bulk.start()).min()?;
        let last = bulks.iter().map(|bulk| *bulk.end()).max()?;
        let columns = u32::from(columns).max(1);
        let count = |width| last / width - first / width + 1;
        let width = WIDTHS
            .into_iter()
            .find(|&width| count(width) <= columns)
            .unwrap_or(last + 1);
        Some(Self {
            values: first / width * width..=last,
            width,
            count: count(width),
            columns,
        })
    }

    /// Until it is moved, the cursor stands at a round number that about a tenth of the games exceed.
    pub fn cursor_scale(&self, chosen: Option<u32>, measure: &Distribution) -> CursorScale {
        let round = (self.label_step() / 2).next_multiple_of(self.width).max(1);
        let usual = (measure.percentile(90).unwrap_or(0) + round / 2) / round * round;
        let first = self.start(0);
        let last = self.start(self.count - 1);
        CursorScale {
            cursor: chosen.unwrap_or(usual).clamp(first, last),
            step: self.width,
            range: first..=last,
        }
    }

    pub fn start(&self, bin: u32) -> u32 {
        self.values.start() + bin * self.width
    }

    pub fn bin_of(&self, value: u32) -> u32 {
        (value - self.start(0)) / self.width
    }

    pub fn bin_at(&self, column: u32) -> u32 {
        column * self.count / self.columns
    }

    pub fn first_column(&self, bin: u32) -> u32 {
        (bin * self.columns).div_ceil(self.count)
    }

    /// Wide bars have a blank column after them.
    pub fn is_gap(&self, column: u32) -> bool {
        self.columns >= 3 * self.count && self.bin_at(column + 1) != self.bin_at(column)
    }

    /// The middle of a bar of one value, and otherwise its start.
    pub fn column_of(&self, value: u32) -> u16 {
        let bin = self.bin_of(value);
        let first = self.first_column(bin);
        if self.width > 1 {
            return first as u16;
        }
        // Short of the next bar, and of the gap before it.
        let last = self.first_column(bin + 1).saturating_sub(2).max(first);
        first.midpoint(last) as u16
    }

    /// The values to write on the axis.
    pub fn labels(&self) -> impl Iterator<Item = u32> {
        let step = self.label_step();
        let first = self.start(0).next_multiple_of(step);
        (first..self.start(self.count)).step_by(step as usize)
    }

    fn label_step(&self) -> u32 {
        let most_labels = self.columns.div_ceil(LABEL_PITCH);
        Histogram::round_step(self.count * self.width, most_labels).next_multiple_of(self.width)
    }
}
