//! A chart of running shares on a log scale, with a funnel that holds 95% of runs at any one point.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

use super::share_axis::ShareAxis;
use crate::games::Z_95;
use crate::text::thousands;
use crate::ui::parts::{from_cell, row};
use crate::ui::theme::{Charset, Hue, OVERWRITTEN, STRONG, Theme};

/// If no run is further from the truth than this, the chart uses a fixed scale instead.
const LEAST_REACH: f64 = 1e-7;

pub struct RunLine {
    /// Each point is a number of games and the share won by then.
    pub points: Vec<(u64, f64)>,
    pub hue: Hue,
}

pub struct FunnelChart {
    pub truth: f64,
    /// Two lines that name the true line, at its right end.
    pub label: Text<'static>,
    /// The share of games that count towards the truth. The fewer do, the wider the funnel is.
    pub share_counted: f64,
    pub games: RangeInclusive<u64>,
    pub lines: Vec<RunLine>,
    /// The index of the line that is drawn on top of the others.
    pub selected: usize,
    pub theme: Theme,
}

impl Widget for FunnelChart {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [body, bottom] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        if body.is_empty() {
            return;
        }
        let axis = ShareAxis::around(self.truth, self.reach(), body.height, self.theme);
        let label_width = self.label.width() as u16 + 1;
        let [ticks, plot, margin] = body.layout(&Layout::horizontal([
            Length(axis.width()),
            Fill(1),
            Length(label_width),
        ]));
        axis.render(ticks, buf);
        self.render_numbers(plot, bottom, buf);
        self.render_funnel(axis, plot, buf);

        let mut order: Vec<usize> = (0..self.lines.len()).collect();
        order.sort_by_key(|&index| index == self.selected);
        for index in order {
            self.render_run(index, axis, plot, buf);
        }

        let true_row = axis.row_of(self.truth);
        render_true_line(row(plot, true_row), buf);
        let label_top = margin.y + true_row.saturating_sub(1);
        let label_area = Rect {
            y: label_top,
            ..margin
        }
        .intersection(margin);
        self.label
            .style(STRONG)
            .right_aligned()
            .render(label_area, buf);
    }
}

/// The runs end up on the true line, so it is dashed and drawn last. That leaves both in view.
fn render_true_line(area: Rect, buf: &mut Buffer) {
    for dash in area.columns().rev().step_by(2) {
        Span::styled("─", OVERWRITTEN).render(dash, buf);
    }
}

impl FunnelChart {
    /// Half the funnel's height at a point that is `across` of the way from left to right.
    fn margin(&self, across: f64) -> f64 {
        let games = *self.games.start() as f64 * 10f64.powf(across * self.decades());
        Z_95 * (self.truth * (1.0 - self.truth) / (games * self.share_counted)).sqrt()
    }

    /// How far from the truth the scale must reach to show the funnel's widest part and every line.
    fn reach(&self) -> f64 {
        let mouth = self.margin(0.0);
        let points = self.lines.iter().flat_map(|line| &line.points);
        let distances = points.map(|(_, share)| (share - self.truth).abs());
        let reach = distances.fold(mouth, f64::max);
        if reach < LEAST_REACH { 0.1 } else { reach }
    }

    /// How many powers of ten the chart's width spans.
    fn decades(&self) -> f64 {
        (*self.games.end() as f64 / *self.games.start() as f64).log10()
    }

    /// Where a number of games is on the axis, from 0 at the left to 1 at the right.
    fn across(&self, games: u64) -> f64 {
        (games as f64 / *self.games.start() as f64).log10() / self.decades()
    }

    /// The row of a run in each column, once it has begun. A column shows the run's latest point.
    fn rows_of(&self, line: &RunLine, axis: ShareAxis, columns: u16) -> Vec<Option<u16>> {
        let last_column = f64::from(columns.max(2) - 1);
        let row_in = |column: u16| {
            let has_come = |&(games, _): &(u64, f64)| {
                (self.across(games) * last_column).round() <= column.into()
            };
            let (_, share) = line.points[..line.points.partition_point(has_come)].last()?;
            Some(axis.row_of(*share))
        };
        (0..columns).map(row_in).collect()
    }

    /// Draws a run as a thin line, which turns a corner wherever it changes rows.
    fn render_run(&self, index: usize, axis: ShareAxis, plot: Rect, buf: &mut Buffer) {
        let line = &self.lines[index];
        let ink = Style::reset().patch(line.hue.ink());
        let style = if index == self.selected {
            ink.bold()
        } else {
            ink
        };
        // Without colour, each run is drawn with its own number.
        let number = (index + 1).to_string();
        let mut previous = None;
        for (column, to) in plot.columns().zip(self.rows_of(line, axis, plot.width)) {
            let Some(to) = to else { continue };
            let from = previous.replace(to).unwrap_or(to);
            for y in from.min(to)..=from.max(to) {
                let symbol = if self.theme.has_solids() {
                    piece_of_line(from, to, y)
                } else {
                    &number
                };
                Span::styled(symbol, style).render(row(column, y), buf);
            }
        }
    }

    /// Fills the funnel with dots, and outlines the rows that it touches. The outline keeps it in
    /// view where it is narrower than a row.
    fn render_funnel(&self, axis: ShareAxis, plot: Rect, buf: &mut Buffer) {
        let [upper_edge, inside, lower_edge] = match self.theme.charset {
            Charset::Ascii => ["_", ".", "'"],
            Charset::Unicode => ["_", "·", "¯"],
        };
        let last_column = f64::from(plot.width.max(2) - 1);
        for (index, column) in (0..).zip(plot.columns()) {
            let margin = self.margin(f64::from(index) / last_column);
            let top = axis.row_of((self.truth + margin).min(1.0));
            let bottom = axis.row_of((self.truth - margin).max(0.0));
            for (y, cell) in (0..).zip(column.rows()) {
                let symbol = match y {
                    _ if y + 1 == top => upper_edge,
                    _ if y == bottom + 1 => lower_edge,
                    // Dots in every column would distract from the lines.
                    _ if (top..=bottom).contains(&y) && (plot.width - index) % 2 == 1 => inside,
                    _ => continue,
                };
                Span::styled(symbol, self.theme.muted()).render(cell, buf);
            }
        }
    }

    /// Labels the axis with as many round numbers of games as fit.
    fn render_numbers(&self, plot: Rect, area: Rect, buf: &mut Buffer) {
        Span::styled("games", self.theme.muted()).render(area, buf);
        let digits: &[u64] = if self.decades() < 2.0 {
            &[1, 2, 5]
        } else {
            &[1]
        };
        let round_numbers =
            (0..=12).flat_map(|power| digits.iter().map(move |digit| digit * 10u64.pow(power)));
        let mut free_until = area.right();
        for games in round_numbers
            .filter(|games| self.games.contains(games))
            .rev()
        {
            let label = thousands(games);
            let width = label.len() as u16;
            let middle =
                plot.x + (self.across(games) * f64::from(plot.width.saturating_sub(1))) as u16;
            let x = middle
                .saturating_sub(width / 2)
                .min(area.right().saturating_sub(width))
                .max(area.x + "games ".len() as u16);
            if x + width <= free_until {
                Span::styled(label, self.theme.muted()).render(from_cell(area, x, area.y), buf);
                free_until = x.saturating_sub(2);
            }
        }
    }
}

/// The piece in row `y` of a line that comes into a column in row `from`, and leaves in row `to`.
fn piece_of_line(from: u16, to: u16, y: u16) -> &'static str {
    let falls = to > from;
    match (y == from, y == to) {
        (true, true) => "─",
        (false, false) => "│",
        (true, false) if falls => "╮",
        (true, false) => "╯",
        (false, true) if falls => "╰",
        (false, true) => "╭",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{ASCII, RICH, assert_stays_inside, rendered};

    fn chart(truth: f64, share: f64, games: RangeInclusive<u64>, theme: Theme) -> FunnelChart {
        let points = vec![(*games.start(), share), (*games.end(), share)];
        FunnelChart {
            truth,
            label: "true\nline".into(),
            share_counted: 1.0,
            games,
            lines: vec![RunLine {
                points,
                hue: RICH.accent(),
            }],
            selected: 0,
            theme,
        }
    }

    #[test]
    fn the_funnel_narrows_round_the_truth_and_the_scale_with_it() {
        let draw = |games| rendered(chart(0.5, 0.5, games, ASCII), 53, 22);
        for (lines, top_label) in [
            (draw(100..=10_000), "60%"),
            (draw(10_000..=1_000_000), "51.0%"),
        ] {
            let dots_at = |x| {
                lines
                    .iter()
                    .filter(|line| line.chars().nth(x) == Some('.'))
                    .count()
            };
            // Every other column has dots, and the last is 47.
            let left = (lines[10].find("% ").unwrap() + 2) | 1;
            let tenfold = (left + (47 - left) / 2) | 1;
            // The margins are about 10, 3 and 1 rows, and the middle row is the true line's.
            assert_eq!([left, tenfold, 47].map(dots_at), [20, 6, 2], "{lines:#?}");
            assert!(lines[0].contains(top_label), "{lines:#?}");
        }
        assert_stays_inside(|| chart(0.0, 0.0, 1..=10, RICH), 12, 5);
    }

    #[test]
    fn a_settled_run_hides_neither_the_true_line_nor_the_funnel() {
        let lines = rendered(chart(0.5, 0.5, 10..=100_000, ASCII), 78, 16);
        let middle = lines
            .iter()
            .position(|line| line.ends_with("line"))
            .unwrap();
        let ends =
            [middle - 1, middle, middle + 1].map(|y| lines[y].chars().skip(63).collect::<String>());
        assert_eq!(ends, ["__________ true", "1─1─1─1─1─ line", "''''''''''"]);
    }

    #[test]
    fn a_line_at_a_labels_share_is_on_that_labels_row() {
        for theme in [RICH, ASCII] {
            for (truth, height) in [(0.131, 14), (0.5, 17), (0.9, 38)] {
                let draw = |share| rendered(chart(truth, share, 100..=10_000, theme), 40, height);
                for (y, line) in draw(truth).iter().enumerate() {
                    let Some((label, _)) = line.split_once('%') else {
                        continue;
                    };
                    let share = label.trim().parse::<f64>().unwrap() / 100.0;
                    let is_in_the_mouth = (share - truth).abs() < 0.058;
                    let end = draw(share)[y].chars().nth(33).unwrap_or(' ');
                    assert!(!is_in_the_mouth || "1─".contains(end), "{:#?}", draw(share));
                }
            }
        }
    }
}
