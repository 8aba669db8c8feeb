//! How a measure is spread, in one run or in two on one scale, with a cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Block, StatefulWidget, Widget};

use super::Clicks;
use super::bins::Bins;
use crate::app::stats::{Pick, StatsTarget};
use crate::study::Distribution;
use crate::text::{percent_among, thousands};
use crate::ui::parts::{from_cell, row};
use crate::ui::theme::{CHART, MARKED, MUTED, NEUTRAL, OVERWRITTEN, SELECTED};

pub const SCALE_WIDTH: u16 = 6;

/// The share of games whose measure exceeds `value`. `None` of no games.
pub fn percent_over(measure: &Distribution, value: u32) -> Option<String> {
    let (games, over) = (measure.games(), measure.games_over(value));
    (games > 0).then(|| percent_among(over, games))
}

pub struct HistogramChart<'a> {
    pub block: Block<'a>,
    /// The present run first, and each with its name if there are two.
    pub measures: Vec<(Option<&'a str>, &'a Distribution)>,
    pub bins: Bins,
    /// The last value of a bin.
    pub cursor: u32,
}

impl StatefulWidget for HistogramChart<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let runs: Vec<_> = self
            .measures
            .iter()
            .map(|(_, measure)| self.shares(measure))
            .collect();
        let tallest = runs.concat().into_iter().fold(0.0, f64::max);
        self.block
            .clone()
            .title(self.note_on_the_tail())
            .render(area, buf);

        let [body, axis] = self
            .block
            .inner(area)
            .layout(&Layout::vertical([Fill(1), Length(1)]));
        let columns = Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]);
        // Equal heights keep the scale the same.
        let height = body.height / runs.len() as u16;
        for (run, shares) in runs.iter().enumerate() {
            let y = body.bottom() - (runs.len() - run) as u16 * height;
            let [scale, plot] = Rect { y, height, ..body }.layout(&columns);
            render_scale(100.0 * tallest, scale, buf);
            self.render_bars(shares, tallest, run, plot, buf);
            self.render_cursor(run, plot, buf);
        }

        let [_, plot] = body.union(axis).layout(&columns);
        for (column, place) in (0..).zip(plot.columns()) {
            let value = self.bins.last_value(column / u32::from(self.bins.pitch));
            targets.add(place, StatsTarget::OnTab(Pick::Value(value)));
        }
        self.render_axis(plot.x, axis, buf);
    }
}

fn render_scale(tallest: f64, area: Rect, buf: &mut Buffer) {
    let decimals = if tallest < 10.0 { 1 } else { 0 };
    let bottom = Line::styled("0% ", MUTED);
    let top = Line::styled(format!("{tallest:.decimals$}% "), MUTED);
    bottom
        .right_aligned()
        .render(row(area, area.height.saturating_sub(1)), buf);
    top.right_aligned().render(row(area, 0), buf);
}

impl HistogramChart<'_> {
    /// Of all a run's games, in each bin.
    fn shares(&self, measure: &Distribution) -> Vec<f64> {
        let games = measure.games().max(1) as f64;
        let mut bins = self.bins.sort(measure);
        bins.pop();
        bins.into_iter().map(|count| count as f64 / games).collect()
    }

    /// Of the run that has most beyond the last bar.
    fn note_on_the_tail(&self) -> Line<'static> {
        let last = self.bins.last_value(self.bins.count - 1);
        let tail = |measure: &&Distribution| {
            measure.games_over(last) as f64 / measure.games().max(1) as f64
        };
        let measures = self.measures.iter().map(|&(_, measure)| measure);
        let longest = measures
            .max_by(|a, b| tail(a).total_cmp(&tail(b)))
            .filter(|it| tail(it) > 0.0);
        let Some(percent) = longest.and_then(|measure| percent_over(measure, last)) else {
            return Line::default();
        };
        Line::from(Span::styled(format!(" {percent} lie beyond"), MUTED)).right_aligned()
    }

    /// Those past the cursor stand out. A share too small for the lowest bar gets a dot.
    fn render_bars(&self, shares: &[f64], tallest: f64, run: usize, plot: Rect, buf: &mut Buffer) {
        let eighths = 8 * u64::from(plot.height);
        let usual = if run == 0 { CHART } else { NEUTRAL };
        let mut bars = Vec::new();
        let mut dots = Vec::new();
        for (bin, share) in (0..).zip(shares) {
            let hue = if bin > self.bins.bin_of(self.cursor) {
                MARKED
            } else {
                usual
            };
            let height = (share / tallest * eighths as f64).round() as u64;
            bars.push(Bar::new(height).text_value("").style(hue.shape()));
            if height == 0 && *share > 0.0 {
                let middle = self.bins.gap_column(bin) - self.bins.pitch.div_ceil(2);
                dots.push((plot.x + middle, Span::styled(".", hue.ink())));
            }
        }
        BarChart::new(bars)
            .bar_width(self.bins.pitch - 1)
            .bar_gap(1)
            .max(eighths)
            .render(plot, buf);
        for (x, dot) in dots {
            dot.render(from_cell(plot, x, plot.bottom().saturating_sub(1)), buf);
        }
    }

    /// A line between two bars, the share of games past it, and the run's name.
    fn render_cursor(&self, run: usize, plot: Rect, buf: &mut Buffer) {
        let x = plot.x + self.bins.gap_column(self.bins.bin_of(self.cursor));
        for y in plot.top()..plot.bottom() {
            Span::styled("│", MARKED.ink()).render(from_cell(plot, x, y), buf);
        }

        let (name, measure) = self.measures[run];
        if let Some(percent) = percent_over(measure, self.cursor) {
            let label = Span::styled(format!(" {percent} "), OVERWRITTEN.patch(MARKED.ink()));
            if label.width() < plot.right().saturating_sub(x).into() {
                label.render(from_cell(plot, x + 1, plot.y), buf);
            }
        }
        if let Some(name) = name {
            Line::from(Span::styled(name, OVERWRITTEN))
                .right_aligned()
                .render(row(plot, 0), buf);
        }
    }

    /// The cursor's value, and those that keep clear of it. The bars start at `left`.
    fn render_axis(&self, left: u16, axis: Rect, buf: &mut Buffer) {
        let place_of = |bin: u32, label: &str| {
            let width = label.len() as u16;
            let centred = (left + self.bins.label_column(bin)).saturating_sub((width - 1) / 2);
            let x = centred.min(axis.right().saturating_sub(width));
            Rect::new(x, axis.y, width, 1).intersection(axis)
        };
        let cursor = format!(" {} ", thousands(self.cursor.into()));
        let cursors_place = place_of(self.bins.bin_of(self.cursor), &cursor);
        for bin in self.bins.labelled() {
            let number = thousands(self.bins.last_value(bin).into());
            let place = place_of(bin, &number);
            if !place.intersects(cursors_place) {
                Span::styled(number, MUTED).render(place, buf);
            }
        }
        Span::styled(cursor, SELECTED).render(cursors_place, buf);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;
    use crate::games::properties::check;
    use crate::ui::parts::testing::{cells_of, lines};

    fn measure(values: &[u32]) -> Distribution {
        let mut measure = Distribution::default();
        values.iter().for_each(|&value| measure.add(value, 0));
        measure
    }

    fn drawn(runs: &[&[u32]], cursor: u32, width: u16, height: u16) -> Vec<String> {
        let measures: Vec<_> = runs.iter().copied().map(measure).collect();
        let bins = Bins::covering(measures.iter(), width - SCALE_WIDTH).unwrap();
        let chart = HistogramChart {
            block: Block::new(),
            measures: measures.iter().map(|it| (None, it)).collect(),
            bins,
            cursor,
        };
        lines(&cells_of(width, height, |area, buf| {
            chart.render(area, buf, &mut Clicks::default())
        }))
    }

    #[test]
    fn few_bars_fill_the_width_and_are_as_tall_as_their_shares() {
        let expected = [
            "  75%         ███████│",
            "              ███████│",
            "   0% ███████ ███████│",
            "         1       2",
        ];
        assert_eq!(drawn(&[&[1, 2, 2, 2]], 2, 22, 4), expected);
    }

    #[test]
    fn two_runs_share_both_scales() {
        let lines = drawn(&[&[1, 1, 1, 2], &[3, 4, 4, 4, 4, 4, 4, 4]], 4, 14, 3);
        assert_eq!(lines[..2], ["  88% ▇ ▂    │", "  88%     ▁ █│"]);
    }

    #[test]
    fn one_game_in_a_thousand_has_a_dot_and_not_a_bar() {
        let mut games = vec![1; 999];
        games.push(3);
        assert_eq!(drawn(&[&games], 3, 12, 3)[1], "   0% █   .│");
    }

    #[test]
    fn bins_fit_their_columns_and_the_cursor_parts_them_exactly() {
        check(
            (vec(0..3_000u32, 1..40), 1..50u32, 53..160u16, 0..3_000u32),
            |(values, divisor, columns, chosen)| {
                let values: Vec<_> = values.iter().map(|value| value / divisor).collect();
                let measure = measure(&values);
                let bins = Bins::covering([&measure].into_iter(), columns).unwrap();
                assert!(bins.pitch >= 2 && bins.gap_column(bins.count - 1) < columns);
                assert!(bins.labelled().count() >= bins.count.min(2) as usize);

                let cursor = bins.cursor_scale(Some(chosen), &measure).cursor;
                let marked: u64 = bins.sort(&measure)[bins.bin_of(cursor) as usize + 1..]
                    .iter()
                    .sum();
                assert_eq!(
                    marked,
                    values.iter().filter(|&&value| value > cursor).count() as u64
                );
            },
        );
    }
}
