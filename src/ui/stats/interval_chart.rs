//! Intervals side by side on a linear scale, each with its estimate, and the truth as a line behind
//! them.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::share_axis::ShareAxis;
use crate::study::Share;
use crate::ui::parts::{from_cell, row};
use crate::ui::theme::{Charset, STRONG, Theme};

/// The columns for the ticks on the left, and for the truth's value on the right.
const LEFT_MARGIN: u16 = 7;
const RIGHT_MARGIN: u16 = 5;

/// Each interval takes a column, and leaves one free.
const PITCH: u16 = 2;

pub struct IntervalChart<'a> {
    /// The intervals. Only the first [`Self::capacity`] of them are drawn.
    pub shares: &'a [Share],
    pub truth: f64,
    /// The scale shows at least this far on either side of the truth.
    pub reach: f64,
    pub theme: Theme,
}

impl Widget for IntervalChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let shares = &self.shares[..self.shares.len().min(Self::capacity(area.width))];
        let [marks, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let [ticks, plot, margin] = body.layout(&Layout::horizontal([
            Length(LEFT_MARGIN),
            Fill(1),
            Length(RIGHT_MARGIN),
        ]));
        let axis = ShareAxis::around(self.truth, self.reach, plot.height, self.theme);
        axis.render(ticks, buf);
        let line = axis.render_line(self.truth, plot, buf);
        let percent = format!("{:.1}", 100.0 * self.truth).replace("100.0", "100");
        Span::styled(percent + "%", STRONG).render(row(margin, (line - 1) / 2), buf);

        for (share, column) in shares.iter().zip(plot.columns().step_by(PITCH.into())) {
            self.render_interval(share, axis, line, column, buf);
            if !share.holds(self.truth) {
                Span::styled("×", self.theme.problem())
                    .render(from_cell(marks, column.x, marks.y), buf);
            }
        }
    }
}

impl IntervalChart<'_> {
    /// How many intervals a chart of this width can show.
    pub fn capacity(width: u16) -> usize {
        (width.saturating_sub(LEFT_MARGIN + RIGHT_MARGIN) / PITCH).into()
    }

    /// The half rows that an interval covers, counted from the top. `line` is the number of them
    /// above the truth.
    ///
    /// The length is rounded by itself, so equal intervals are equally long. The interval is then
    /// moved if need be, so that a hit crosses the line and a miss leaves a gap beside it.
    fn half_rows_of(&self, share: &Share, axis: ShareAxis, line: u16) -> Range<i32> {
        let [top, bottom] = [share.high, share.low].map(|end| axis.half_rows_down(end));
        let length = ((bottom - top).round() as i32).max(1);
        let (top, line) = (top.round() as i32, i32::from(line));
        let top = if share.low > self.truth {
            // The line's whole row stays free, since a cell has room for only one of them.
            top.min((line - 1) / 2 * 2 - length)
        } else if share.high < self.truth {
            top.max(line + 1)
        } else {
            top.max(line - length + 1).min(line - 1)
        };
        top..top + length
    }

    fn render_interval(
        &self,
        share: &Share,
        axis: ShareAxis,
        line: u16,
        column: Rect,
        buf: &mut Buffer,
    ) {
        let holds = share.holds(self.truth);
        let hue = if holds {
            self.theme.accent()
        } else {
            self.theme.palette.bad
        };
        // Without colour, a miss stands out by being thicker.
        let [upper, lower, whole] = match self.theme.charset {
            Charset::Ascii if holds => ["|"; 3],
            Charset::Ascii => ["#"; 3],
            Charset::Unicode if holds && !self.theme.has_solids() => ["╹", "╻", "┃"],
            Charset::Unicode => ["▀", "▄", "█"],
        };
        let covered = self.half_rows_of(share, axis, line);
        let estimate_row = row_for_dot(axis.half_rows_down(share.share), &covered);
        for (index, cell) in (0..).zip(column.rows()) {
            let symbol = match [2 * index, 2 * index + 1].map(|half| covered.contains(&half)) {
                [true, false] => upper,
                [false, true] => lower,
                [true, true] => whole,
                [false, false] => continue,
            };
            let span = if index != estimate_row && symbol == "█" {
                self.theme.solid(hue, 1)
            } else if index != estimate_row {
                Span::styled(symbol, self.theme.shape(hue).not_bold())
            } else if symbol == whole && self.theme.has_solids() {
                let colour = self.theme.palette.dot_on_a_bar.unwrap_or(hue.on_fill);
                Span::styled("•", hue.badge().fg(colour))
            } else {
                Span::styled("●", hue.ink())
            };
            span.render(cell, buf);
        }
        // An interval that runs off the scale would otherwise look shorter than it is.
        if covered.start < 0 {
            Span::styled("▲", hue.ink()).render(row(column, 0), buf);
        }
        if covered.end > 2 * i32::from(column.height) {
            let bottom = row(column, column.height.saturating_sub(1));
            Span::styled("▼", hue.ink()).render(bottom, buf);
        }
    }
}

/// The row for the dot of an estimate that is `half_rows_down` from the top. A row that the bar
/// only half fills is avoided if possible, because the dot would look detached from the bar there.
fn row_for_dot(half_rows_down: f64, bar: &Range<i32>) -> i32 {
    let row = (half_rows_down as i32).clamp(bar.start, bar.end - 1) / 2;
    let first_full_row = (bar.start + 1) / 2;
    let last_full_row = bar.end / 2 - 1;
    if first_full_row > last_full_row {
        return row;
    }
    row.clamp(first_full_row, last_full_row)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;
    use crate::games::properties::check;
    use crate::ui::parts::testing::{ASCII, RICH, assert_stays_inside, rendered};

    fn interval(low: f64, high: f64) -> Share {
        Share {
            share: low.midpoint(high),
            low,
            high,
        }
    }

    /// The row where the axis's labels put `share`.
    fn row_on_the_axis(lines: &[String], share: f64) -> f64 {
        let tick = |(y, line): (u16, &String)| {
            let percent: f64 = line.split_once('%')?.0.trim().parse().ok()?;
            Some((f64::from(y), percent / 100.0))
        };
        let ticks: Vec<_> = (0..).zip(lines).filter_map(tick).collect();
        let [(upper_row, upper), (lower_row, lower), ..] = ticks[..] else {
            panic!("{lines:#?}")
        };
        upper_row + (upper - share) / (upper - lower) * (lower_row - upper_row)
    }

    #[test]
    fn equal_intervals_are_equally_long_and_only_hits_cross_the_line() {
        check(
            (vec(0.0..0.7, 20), 0.02..0.3, 0.2..0.8, 10..44u16),
            |(lows, width, truth, height)| {
                let shares: Vec<_> = lows.iter().map(|&low| interval(low, low + width)).collect();
                for theme in [RICH, ASCII] {
                    let chart = || IntervalChart {
                        shares: &shares,
                        truth,
                        reach: 0.85,
                        theme,
                    };
                    let lines = rendered(chart(), 60, height);
                    let line_row = lines
                        .iter()
                        .position(|line| line.chars().nth(54).is_some_and(|it| "─_".contains(it)))
                        .unwrap();
                    let mut lengths = Vec::new();
                    for (share, x) in shares.iter().zip((7..).step_by(2)) {
                        let column: Vec<char> = lines
                            .iter()
                            .map(|line| line.chars().nth(x).unwrap_or(' '))
                            .collect();
                        let drawn: Vec<usize> = (1..column.len())
                            .filter(|&y| !" ─_".contains(column[y]))
                            .collect();
                        let (top, bottom) = (drawn[0], drawn[drawn.len() - 1]);
                        assert_eq!(column[0] == '×', !share.holds(truth));
                        assert_eq!(column.iter().filter(|&&it| "•●".contains(it)).count(), 1);
                        if share.holds(truth) {
                            assert!(top <= line_row && line_row <= bottom, "{lines:#?}");
                        } else {
                            assert!(top > line_row || bottom < line_row, "{lines:#?}");
                        }
                        for (end, y) in [(share.high, top), (share.low, bottom)] {
                            let rows_off = (row_on_the_axis(&lines, end) - y as f64).abs();
                            assert!(rows_off < 2.0, "{end} in {lines:#?}");
                        }
                        lengths.push(drawn.len());
                    }
                    assert!(
                        lengths.iter().max().unwrap() - lengths.iter().min().unwrap() <= 1,
                        "{lines:#?}"
                    );
                }
            },
        );
    }

    #[test]
    fn an_estimate_at_the_end_of_its_bar_is_drawn_in_a_full_row() {
        // The first bar half fills rows 1 and 4, and the second fills no row completely.
        assert_eq!(
            [3.2, 5.0, 8.9].map(|at| row_for_dot(at, &(3..9))),
            [2, 2, 3]
        );
        assert_eq!([3.2, 4.5].map(|at| row_for_dot(at, &(3..5))), [1, 2]);
    }

    #[test]
    fn an_interval_that_runs_off_the_scale_has_an_arrow_and_leaves_the_scale_alone() {
        let draw = |shares: &[Share]| {
            let chart = IntervalChart {
                shares,
                truth: 0.5,
                reach: 0.1,
                theme: RICH,
            };
            rendered(chart, 20, 12)
        };
        let labels =
            |lines: &[String]| Vec::from_iter(lines.iter().map(|line| format!("{line:7.7}")));
        let lines = draw(&[interval(0.45, 0.9), interval(0.1, 0.2)]);
        assert_eq!(labels(&lines), labels(&draw(&[])));
        assert!(
            lines[1].contains('▲') && lines[11].contains('▼'),
            "{lines:#?}"
        );
    }

    #[test]
    fn it_stays_inside_its_area() {
        let shares = [interval(0.0, 0.05), interval(0.3, 1.0)];
        assert_stays_inside(
            || IntervalChart {
                shares: &shares,
                truth: 0.5,
                reach: 0.3,
                theme: RICH,
            },
            16,
            9,
        );
    }
}
