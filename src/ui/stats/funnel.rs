//! A chart of running shares on a log scale, with a funnel that holds 95% of runs at any one point.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line as Stroke};

use super::share_axis::ShareAxis;
use crate::games::Z_95;
use crate::text::thousands;
use crate::ui::parts::{from_cell, row};
use crate::ui::theme::{Charset, Hue, Theme};

/// If no run is further from the truth than this, the chart uses a fixed scale instead.
const LEAST_REACH: f64 = 1e-7;

pub struct RunLine {
    /// Each point is a number of games and the share won by then.
    pub points: Vec<(u64, f64)>,
    pub hue: Hue,
}

pub struct FunnelChart {
    pub truth: f64,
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
        let axis = ShareAxis::around(self.truth, self.reach(), body.height, self.theme);
        let [labels, plot] = body.layout(&Layout::horizontal([Length(axis.width()), Fill(1)]));
        axis.render(labels, buf);
        self.render_numbers(plot, bottom, buf);
        self.render_inside(axis, plot, buf);
        axis.render_line(self.truth, plot, buf);

        let mut order: Vec<usize> = (0..self.lines.len()).collect();
        order.sort_by_key(|&index| index == self.selected);
        for index in order {
            let line = &self.lines[index];
            // Without colour, each run is drawn with its own number.
            let (marker, dots_per_row) = if self.theme.has_solids() {
                (Marker::Quadrant, 2)
            } else {
                (Marker::Custom(char::from(b'1' + index as u8)), 1)
            };
            let corners = self.corners(line, plot.width);
            let strokes = joined(&corners, line.hue);
            // The canvas knows only colours, so it draws on a sheet that is then copied in the
            // line's style.
            let mut sheet = Buffer::empty(plot);
            render_strokes(
                &strokes,
                marker,
                axis.bounds(dots_per_row),
                plot,
                &mut sheet,
            );
            for place in plot
                .positions()
                .filter(|&place| sheet[place].symbol() != " ")
            {
                buf[place].reset();
                buf[place]
                    .set_symbol(sheet[place].symbol())
                    .set_style(self.theme.shape(line.hue));
            }
        }
    }
}

fn render_strokes(
    strokes: &[Stroke],
    marker: Marker,
    y_bounds: [f64; 2],
    plot: Rect,
    buf: &mut Buffer,
) {
    Canvas::default()
        .marker(marker)
        .x_bounds([0.0, 1.0])
        .y_bounds(y_bounds)
        .paint(|canvas| strokes.iter().for_each(|stroke| canvas.draw(stroke)))
        .render(plot, buf);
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

    /// The points to draw a line through. It keeps about one for each column, because more would
    /// blur the line.
    fn corners(&self, line: &RunLine, columns: u16) -> Vec<(f64, f64)> {
        let latest_first = line.points.iter().rev();
        let mut corners: Vec<_> = latest_first
            .map(|&(games, share)| (self.across(games), share))
            .collect();
        corners.dedup_by_key(|(x, _)| (*x * f64::from(columns)) as u16);
        if let [only] = corners[..] {
            corners.push(only);
        }
        corners
    }

    /// Fills the funnel with dots.
    fn render_inside(&self, axis: ShareAxis, plot: Rect, buf: &mut Buffer) {
        let dot = if self.theme.charset == Charset::Ascii {
            "."
        } else {
            "·"
        };
        let last_column = f64::from(plot.width.max(2) - 1);
        for (index, column) in (0..).zip(plot.columns()) {
            let margin = self.margin(f64::from(index) / last_column);
            for y in 0..plot.height {
                let share = axis.share_at(y);
                if (share - self.truth).abs() <= margin && (0.0..=1.0).contains(&share) {
                    Span::styled(dot, self.theme.muted()).render(row(column, y), buf);
                }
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

fn joined(corners: &[(f64, f64)], hue: Hue) -> Vec<Stroke> {
    let pairs = corners.iter().zip(corners.iter().skip(1));
    pairs
        .map(|(&(x1, y1), &(x2, y2))| Stroke::new(x1, y1, x2, y2, hue.fill))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{ASCII, RICH, assert_stays_inside, rendered};

    fn chart(truth: f64, share: f64, games: RangeInclusive<u64>, theme: Theme) -> FunnelChart {
        let points = vec![(*games.start(), share), (*games.end(), share)];
        FunnelChart {
            truth,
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
        let draw = |games| rendered(chart(0.5, 0.5, games, ASCII), 48, 22);
        for (lines, top_label) in [
            (draw(100..=10_000), "60%"),
            (draw(10_000..=1_000_000), "51.0%"),
        ] {
            let shaded_at = |x| {
                lines
                    .iter()
                    .filter(|line| line.chars().nth(x) == Some('.'))
                    .count()
            };
            let left = lines[10].find("111").unwrap();
            let tenfold = left + (47 - left) / 2;
            assert_eq!(
                [left + 1, tenfold, 47].map(shaded_at),
                [18, 6, 0],
                "{lines:#?}"
            );
            assert!(
                lines[0].contains(top_label) && lines[10].contains("% 111"),
                "{lines:#?}"
            );
        }
        assert_stays_inside(|| chart(0.0, 0.0, 1..=10, RICH), 12, 5);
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
                    let end = draw(share)[y].chars().nth(39).unwrap_or(' ');
                    assert!(
                        !is_in_the_mouth || "1▀▄".contains(end),
                        "{:#?}",
                        draw(share)
                    );
                }
            }
        }
    }
}
