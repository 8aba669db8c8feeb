//! The upright axis of a chart of shares that is drawn round the truth.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::study::decimals_for;
use crate::ui::parts::row;
use crate::ui::theme::{MUTED, STRONG};

const ROWS_A_LABEL: u16 = 3;

/// The truth is in the very middle of a row, and each row stands for the share in its own middle.
#[derive(Clone, Copy, Debug)]
pub struct ShareAxis {
    pub truth: f64,
    /// Counted from the top.
    pub truth_row: u16,
    /// The share from one row to the next. It is a round number, so that the labels are easy to read.
    pub unit: f64,
    pub rows: u16,
}

impl ShareAxis {
    /// With room for `reach` either side of the truth, as far as there are shares.
    pub fn round(truth: f64, reach: f64, rows: u16) -> Self {
        let (above, below) = (reach.min(1.0 - truth), reach.min(truth));
        let last_row = rows.max(2) - 1;
        let rough_unit = (above + below) / f64::from(last_row);
        let step = 10f64.powf(rough_unit.log10().floor()) / 2.0;
        Self {
            truth,
            truth_row: (f64::from(last_row) * above / (above + below)).round() as u16,
            unit: (rough_unit / step).ceil() * step,
            rows,
        }
    }

    pub fn share_at(&self, row: u16) -> f64 {
        self.truth + (f64::from(self.truth_row) - f64::from(row)) * self.unit
    }

    /// The shares of the lowest and the highest dot, on a canvas with so many dots to a row.
    pub fn bounds(&self, dots_a_row: u16) -> [f64; 2] {
        let dots = f64::from(dots_a_row);
        let past_the_middle = self.unit * (dots - 1.0) / (2.0 * dots);
        let last_row = self.rows.saturating_sub(1);
        [
            self.share_at(last_row) - past_the_middle,
            self.share_at(0) + past_the_middle,
        ]
    }

    /// The truth's is among them.
    pub fn labelled_rows(&self) -> impl Iterator<Item = u16> + use<> {
        (self.truth_row % ROWS_A_LABEL..self.rows).step_by(ROWS_A_LABEL.into())
    }

    /// Enough to tell one label from the next.
    pub fn decimals(&self) -> usize {
        decimals_for(100.0 * self.unit)
    }

    /// Of the labels, with a space after them.
    pub fn width(&self) -> u16 {
        ("100.% ".len() + self.decimals()) as u16
    }
}

impl Widget for ShareAxis {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let decimals = self.decimals();
        for index in self.labelled_rows() {
            let share = self.share_at(index);
            let style = if index == self.truth_row {
                STRONG
            } else {
                MUTED
            };
            if (0.0..=1.0).contains(&share) {
                let label = Line::styled(format!("{:.decimals$}% ", 100.0 * share), style);
                label.right_aligned().render(row(area, index), buf);
            }
        }
    }
}
