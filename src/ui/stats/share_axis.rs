//! The vertical axis of a chart of shares. It is linear, and its ticks are round numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::ui::parts::row;
use crate::ui::theme::{OVERWRITTEN, Theme};

/// This is a round tick too, for an axis from 0% to 100%.
const QUARTER: f64 = 0.25;

/// The axis widget. Each row stands for the share at its middle, and each tick is at the middle of
/// a row.
#[derive(Clone, Copy, Debug)]
pub struct ShareAxis {
    /// The share from one tick to the next.
    tick: f64,
    rows_per_tick: i64,
    /// How many rows the top row is above a share of 0.
    top_row: i64,
    rows: u16,
    theme: Theme,
}

impl ShareAxis {
    /// An axis that fits in `rows` and shows every share within `reach` of `centre`. It is as fine
    /// as can be, unless a slightly coarser one puts `centre` at the middle of a row.
    pub fn around(centre: f64, reach: f64, rows: u16, theme: Theme) -> Self {
        let (low, high) = ((centre - reach).max(0.0), (centre + reach).min(1.0));
        let least_per_row = (high - low) / f64::from(rows.max(2) - 1);
        let power = 10f64.powf(least_per_row.log10().floor());
        let spacings = if rows > 24 { [4, 5, 6] } else { [2, 3, 4] };
        let ticks = [2.0, 5.0, 10.0, 20.0, 50.0].map(|digit| digit * power);
        let per_row = |&(tick, spacing): &(f64, i64)| tick / spacing as f64;
        let cost = |choice: &(f64, i64)| {
            let centre_row = centre / per_row(choice);
            per_row(choice) * (1.0 + 2.0 * (centre_row - centre_row.round()).abs())
        };
        let (tick, rows_per_tick) = ticks
            .into_iter()
            .chain([QUARTER])
            .flat_map(|tick| spacings.map(|spacing| (tick, spacing)))
            .filter(|choice| per_row(choice) >= least_per_row)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .expect("the coarsest choice always fits");

        let middle_row = low.midpoint(high) / per_row(&(tick, rows_per_tick));
        let top_row = (middle_row + f64::from(rows.max(1) - 1) / 2.0).round() as i64;
        Self {
            tick,
            rows_per_tick,
            top_row,
            rows,
            theme,
        }
    }

    /// The share from one row to the next.
    pub fn per_row(&self) -> f64 {
        self.tick / self.rows_per_tick as f64
    }

    pub fn share_at(&self, row: u16) -> f64 {
        (self.top_row - i64::from(row)) as f64 * self.per_row()
    }

    /// How far a share is below the top edge of the chart, in half rows.
    pub fn half_rows_down(&self, share: f64) -> f64 {
        1.0 + 2.0 * (self.share_at(0) - share) / self.per_row()
    }

    /// The row that a share is in, or the nearest row if it is off the chart.
    pub fn row_of(&self, share: f64) -> u16 {
        ((self.half_rows_down(share) / 2.0) as u16).min(self.rows.saturating_sub(1))
    }

    /// The width of the labels, with a space after them.
    pub fn width(&self) -> u16 {
        self.label(1.0).len() as u16
    }

    fn label(&self, share: f64) -> String {
        let decimals = (-(100.0 * self.tick).log10() - 1e-9).ceil().max(0.0) as usize;
        format!("{:.decimals$}% ", 100.0 * share)
    }

    /// Draws a line across `plot` at `share`, to the nearest half row. Returns the number of half
    /// rows above it.
    pub fn render_line(&self, share: f64, plot: Rect, buf: &mut Buffer) -> u16 {
        let half_rows = (self.half_rows_down(share).round() as u16)
            .min(2 * self.rows)
            .max(1);
        let symbol = if half_rows.is_multiple_of(2) {
            "_"
        } else {
            "─"
        };
        Span::styled(symbol.repeat(plot.width.into()), OVERWRITTEN)
            .render(row(plot, (half_rows - 1) / 2), buf);
        half_rows
    }
}

impl Widget for ShareAxis {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for index in 0..self.rows {
            let share = self.share_at(index);
            let is_a_tick = (self.top_row - i64::from(index)) % self.rows_per_tick == 0;
            if is_a_tick && (0.0..1.0 + 1e-9).contains(&share) {
                Line::styled(self.label(share), self.theme.muted())
                    .right_aligned()
                    .render(row(area, index), buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::properties::check;
    use crate::ui::parts::testing::{RICH, rendered};

    #[test]
    fn ticks_are_round_and_evenly_spaced_and_the_whole_reach_is_shown() {
        check(
            (0.0..=1.0, -5.0..0.0f64, 8..44u16),
            |(centre, power, rows)| {
                let reach = 10f64.powf(power);
                let axis = ShareAxis::around(centre, reach, rows, RICH);
                for share in [(centre - reach).max(0.0), (centre + reach).min(1.0)] {
                    assert!(
                        (-1e-6..=f64::from(2 * rows) + 1e-6).contains(&axis.half_rows_down(share))
                    );
                }
                let lines = rendered(axis, axis.width(), rows);
                let percent = |line: &str| line.trim().strip_suffix('%')?.parse::<f64>().ok();
                let ticks: Vec<_> = (0..)
                    .zip(&lines)
                    .filter_map(|(y, line)| Some((y, percent(line)?)))
                    .collect();
                let step = ticks[0].1 - ticks[1].1;
                assert!(
                    ["1.000", "2.000", "2.500e1", "5.000"]
                        .iter()
                        .any(|round| format!("{step:.3e}").starts_with(round)),
                    "{lines:?}"
                );
                for (y, percent) in ticks {
                    assert!(
                        (percent - 100.0 * axis.share_at(y)).abs() < 1e-9,
                        "{lines:?}"
                    );
                    assert!(
                        (percent / step - (percent / step).round()).abs() < 1e-3,
                        "{lines:?}"
                    );
                }
            },
        );
    }
}
