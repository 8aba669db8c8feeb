//! A chart of running shares on a log scale, with a funnel that holds 95% of runs at any one point.
//! It is painted on ratatui's `Canvas`, whose x runs from 0 to 1 and whose y is a share.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{self, Canvas, Context};

use super::share_axis::ShareAxis;
use crate::games::Z_95;
use crate::text::thousands;
use crate::ui::parts::{from_cell, row};
use crate::ui::theme::{Hue, STRONG, Theme};

/// If no run is further from the truth than this, the chart uses a fixed scale instead.
const LEAST_REACH: f64 = 1e-7;

pub struct RunLine {
    /// Each point is a number of games and the share won by then.
    pub points: Vec<(u64, f64)>,
    pub hue: Hue,
}

pub struct FunnelChart {
    pub truth: f64,
    /// The name of the true line, for its right end.
    pub label: String,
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
        let [ticks, plot, margin] = body.layout(&Layout::horizontal([
            Length(axis.width()),
            Fill(1),
            Length(self.label.len() as u16 + 1),
        ]));
        axis.render(ticks, buf);
        self.render_numbers(plot, bottom, buf);
        Line::styled(self.label.as_str(), STRONG)
            .right_aligned()
            .render(row(margin, axis.row_of(self.truth)), buf);

        let shares = self.shares_on_show(axis, plot.height);
        Canvas::default()
            .marker(Marker::HalfBlock)
            .x_bounds([0.0, 1.0])
            .y_bounds(shares)
            .paint(|context| {
                let mut pen = Pen {
                    context,
                    shares,
                    theme: self.theme,
                };
                self.paint_funnel(&mut pen, plot.width);
                self.paint_runs(&mut pen, plot.width);
            })
            .render(plot, buf);
        // A terminal that enforces some contrast would repaint a block in its background's colour.
        for place in plot.positions() {
            if buf[place].symbol() == "█" {
                buf[place].set_char(' ');
            }
        }
    }
}

/// Draws lines in half blocks or, where colours cannot tell them apart, in a symbol for each.
struct Pen<'a, 'b> {
    context: &'a mut Context<'b>,
    /// The lowest and the highest share on the canvas.
    shares: [f64; 2],
    theme: Theme,
}

impl Pen<'_, '_> {
    /// Sets the symbol for the next lines. Half blocks all stay on one layer, so that two colours
    /// can share a cell.
    fn set_plain_symbol(&mut self, symbol: char) {
        if !self.theme.has_solids() {
            self.context.marker(Marker::Custom(symbol));
        }
    }

    fn line(&mut self, (x1, y1): (f64, f64), (x2, y2): (f64, f64), colour: Color) {
        // A point just past the edge would be dropped, although it rounds to the outermost dot.
        let [low, high] = self.shares;
        let [y1, y2] = [y1, y2].map(|share| share.max(low).min(high));
        self.context
            .draw(&canvas::Line::new(x1, y1, x2, y2, colour));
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

    /// Where a number of games is on the axis, from 0 at the left to 1 at the right. A single game
    /// is in the middle.
    fn across(&self, games: u64) -> f64 {
        if self.decades() == 0.0 {
            return 0.5;
        }
        (games as f64 / *self.games.start() as f64).log10() / self.decades()
    }

    /// The column in which a number of games is drawn, in a plot that has this many `columns`.
    fn column_of(&self, games: u64, columns: u16) -> u16 {
        (self.across(games) * f64::from(columns.saturating_sub(1))).round() as u16
    }

    /// The shares of the canvas's lowest and highest dots. They are measured from the truth, so
    /// that it is exactly on a dot: the upper one of the row that has its label.
    fn shares_on_show(&self, axis: ShareAxis, rows: u16) -> [f64; 2] {
        let dot_in_rows = if self.theme.has_solids() { 0.5 } else { 1.0 };
        let top = self.truth + f64::from(axis.row_of(self.truth)) * axis.per_row();
        [top - (f64::from(rows) - dot_in_rows) * axis.per_row(), top]
    }

    fn paint_funnel(&self, pen: &mut Pen, columns: u16) {
        let palette = self.theme.palette;
        let colour = if self.theme.has_solids() {
            palette.funnel
        } else {
            palette.muted.fg.unwrap_or(palette.text)
        };
        pen.set_plain_symbol('.');
        let [first, last] = [self.games.start(), self.games.end()].map(|&games| self.across(games));
        for column in 0..columns {
            let x = (f64::from(column) / f64::from(columns.max(2) - 1)).clamp(first, last);
            let low = (self.truth - self.margin(x)).max(0.0);
            let high = (self.truth + self.margin(x)).min(1.0);
            pen.line((x, low), (x, high), colour);
        }
        pen.set_plain_symbol('─');
        pen.line((0.0, self.truth), (1.0, self.truth), palette.text);
    }

    fn paint_runs(&self, pen: &mut Pen, columns: u16) {
        let mut runs: Vec<(usize, &RunLine)> = self.lines.iter().enumerate().collect();
        runs.sort_by_key(|&(index, _)| index == self.selected);
        for (index, run) in runs {
            let number = char::from(b'1' + index as u8);
            pen.set_plain_symbol(if index == self.selected {
                '●'
            } else {
                number
            });
            let colour = self.colour_of(run.hue);
            // One point in each column keeps the line thin.
            let column_of = |games| self.column_of(games, columns);
            let by_column = run
                .points
                .chunk_by(|one, next| column_of(one.0) == column_of(next.0));
            let mut previous = None;
            for &(games, share) in by_column.filter_map(<[_]>::last) {
                let point = (self.across(games), share);
                pen.line(previous.replace(point).unwrap_or(point), point, colour);
            }
        }
    }

    fn colour_of(&self, hue: Hue) -> Color {
        let palette = self.theme.palette;
        if !self.theme.has_solids() {
            hue.ink().fg.unwrap_or(palette.text)
        } else if hue.fill == palette.funnel {
            // A small palette has no colour to spare for the funnel.
            hue.on_fill
        } else {
            hue.fill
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
            let middle = plot.x + self.column_of(games, plot.width);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{ASCII, RICH, assert_stays_inside, cells_of, rendered};

    fn chart(
        truth: f64,
        points: &[(u64, f64)],
        games: RangeInclusive<u64>,
        theme: Theme,
    ) -> FunnelChart {
        FunnelChart {
            truth,
            label: "true".into(),
            share_counted: 1.0,
            games,
            lines: vec![RunLine {
                points: points.into(),
                hue: RICH.accent(),
            }],
            selected: 0,
            theme,
        }
    }

    #[test]
    fn the_funnel_narrows_round_the_truth_and_the_scale_with_it() {
        let draw = |games| rendered(chart(0.5, &[], games, ASCII), 53, 22);
        for (lines, top_label) in [
            (draw(100..=10_000), "60%"),
            (draw(10_000..=1_000_000), "51.0%"),
        ] {
            let dots_at = |x| {
                let column = lines.iter().filter_map(|line| line.chars().nth(x));
                column.filter(|&symbol| symbol == '.').count()
            };
            let left = lines[10].find("% ").unwrap() + 2;
            // The margins are about 10, 3 and 1 rows, and the middle row is the true line's.
            let columns = [left, left.midpoint(47), 47];
            assert_eq!(columns.map(dots_at), [20, 6, 2], "{lines:#?}");
            assert!(lines[0].contains(top_label), "{lines:#?}");
        }
        assert_stays_inside(|| chart(0.0, &[(1, 0.0)], 1..=10, RICH), 12, 5);
    }

    #[test]
    fn the_funnel_closes_on_a_true_line_that_is_level_with_its_value() {
        for height in 8..46 {
            let draw = || chart(0.5, &[], 10..=100_000, RICH);
            let lines = rendered(draw(), 78, height);
            let cells = cells_of(78, height, |area, buf| draw().render(area, buf));
            let middle = lines
                .iter()
                .position(|line| line.ends_with("true"))
                .unwrap();
            let label = lines[middle].split_once('%').map(|(label, _)| label.trim());
            assert!(label.is_none_or(|label| label == "50"), "{lines:#?}");
            let is_painted = |&y: &u16| cells[(72, y)].symbol() != " ";
            let painted: Vec<u16> = (0..height - 1).filter(is_painted).collect();
            assert_eq!(painted, [middle as u16], "{lines:#?}");
        }
    }

    #[test]
    fn only_games_that_were_played_are_drawn() {
        let lines = rendered(chart(0.5, &[(1, 1.0)], 1..=1, ASCII), 60, 16);
        assert_eq!(
            lines[15].split_whitespace().collect::<Vec<_>>(),
            ["games", "1"]
        );
        assert!(
            lines.iter().all(|line| line.matches('.').count() <= 1),
            "{lines:#?}"
        );
        assert_eq!(lines.concat().matches('●').count(), 1, "{lines:#?}");
    }

    #[test]
    fn a_line_at_a_labels_share_is_on_that_labels_row() {
        for (truth, height) in [(0.131, 14), (0.5, 17), (0.9, 38)] {
            let draw = |share| {
                let points = [(100, share), (10_000, share)];
                rendered(chart(truth, &points, 100..=10_000, ASCII), 40, height)
            };
            for (y, line) in draw(truth).iter().enumerate() {
                let Some((label, _)) = line.split_once('%') else {
                    continue;
                };
                let share = label.trim().parse::<f64>().unwrap() / 100.0;
                let is_in_the_mouth = (share - truth).abs() < 0.058;
                let end = draw(share)[y].chars().nth(33);
                assert!(!is_in_the_mouth || end == Some('●'), "{:#?}", draw(share));
            }
        }
    }
}
