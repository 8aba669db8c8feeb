//! One bar of a chart, measured in eighths of a row.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{fill, paint};
use crate::ui::theme::{Hue, Theme};

/// The blocks that fill the lowest one to seven eighths of a cell.
const PARTS: [&str; 7] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇"];

/// A bar that stands on the bottom of its area, and is as wide as the area.
pub struct VerticalBar {
    pub eighths: u16,
    pub hue: Hue,
    pub theme: Theme,
}

impl VerticalBar {
    /// The block that fills the lowest `eighths` of a cell, from 1 to 7.
    pub fn part(eighths: u16) -> &'static str {
        PARTS[usize::from(eighths - 1)]
    }
}

impl Widget for VerticalBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (rows_below, row) in (0..).zip(area.rows().rev()) {
            match self.eighths.saturating_sub(8 * rows_below) {
                0 => break,
                8.. => paint(row, self.hue, self.theme, buf),
                eighths => fill(row, Self::part(eighths), self.theme.shape(self.hue), buf),
            }
        }
    }
}
