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
use crate::text::thousands;
use crate::ui::parts::{from_cell, row};
use crate::ui::theme::{CHART, MARKED, MUTED, NEUTRAL, OVERWRITTEN, SELECTED};

pub const SCALE_WIDTH: u16 = 6;

/// The share of games whose measure exceeds `value`, which is 0% or 100% only if it is so.
pub fn share_over(measure: &Distribution, value: u32) -> Option<String> {
    let games = measure.games();
    if games == 0 {
        return None;
    }
    let over = games - measure.games_below(value as usize + 1);
    let percent = 100.0 * over as f64 / games as f64;
    let words = if over == 0 || over == games {
        format!("{percent:.0}%")
    } else if percent < 0.1 {
        "Under 0.1%".into()
    } else {
        format!("{:.1}%", percent.min(99.9))
    };
    Some(words)
}

pub struct HistogramChart<'a> {
    pub block: Block<'a>,
    /// The present run first, and each with its name if there are two.
    pub measures: Vec<(Option<&'a str>, &'a Distribution)>,
    pub bins: Bins,
    pub cursor: u32,
}

/// One run's games, in percent.
struct Percents {
    bins: Vec<f64>,
    beyond: f64,
}

impl Percents {
    fn of(measure: &Distribution, bins: &Bins) -> Self {
        let histogram = measure.histogram(bins.values.clone(), bins.width);
        let percent = |games: u64| 100.0 * games as f64 / measure.games().max(1) as f64;
        Self {
            bins: histogram.bins.into_iter().map(percent).collect(),
            beyond: percent(histogram.beyond),
        }
    }
}

impl StatefulWidget for HistogramChart<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let bins = &self.bins;
        let runs: Vec<_> = self
            .measures
            .iter()
            .map(|(_, measure)| Percents::of(measure, bins))
            .collect();
        let tallest = runs
            .iter()
            .flat_map(|run| run.bins.iter().copied())
            .fold(0.0, f64::max);
        let beyond = runs.iter().map(|run| run.beyond).fold(0.0, f64::max);

        let mut note = Line::default().right_aligned();
        if beyond > 0.0 {
            let words = format!(" {:.1}% are off the right edge", beyond.max(0.1));
            note.push_span(Span::styled(words, MUTED));
        }
        self.block.clone().title(note).render(area, buf);

        let [body, axis] = self
            .block
            .inner(area)
            .layout(&Layout::vertical([Fill(1), Length(1)]));
        // Equal heights keep the scale the same.
        let height = body.height / runs.len() as u16;
        for (run, percents) in runs.iter().enumerate() {
            let y = body.bottom() - (runs.len() - run) as u16 * height;
            let band = Rect { y, height, ..body };
            let [scale, plot] = band.layout(&Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]));
            let shares: Vec<_> = percents.bins.iter().map(|bin| bin / tallest).collect();
            render_scale(tallest, scale, buf);
            self.render_bars(&shares, run, plot, buf);
            self.render_cursor(run, plot, buf);
        }

        let plot = Rect::new(
            body.x + SCALE_WIDTH,
            body.y,
            bins.columns as u16,
            body.height + 1,
        )
        .intersection(area);
        for (column, place) in (0..).zip(plot.columns()) {
            let value = bins.start(bins.bin_at(column));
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
    /// The first bin past the cursor. A wide one that starts there holds almost only values above it.
    fn first_bin_over(&self) -> u32 {
        let bin = self.bins.bin_of(self.cursor);
        if self.bins.width == 1 { bin + 1 } else { bin }
    }

    /// `shares` are of the tallest bar. Those past the cursor stand out.
    fn render_bars(&self, shares: &[f64], run: usize, plot: Rect, buf: &mut Buffer) {
        let eighths = 8 * u64::from(plot.height);
        let usual = if run == 0 { CHART } else { NEUTRAL };
        let mut bars = Vec::new();
        for column in 0..self.bins.columns {
            let bin = self.bins.bin_at(column);
            let share = shares[bin as usize];
            let mut height = 0;
            if share > 0.0 && !self.bins.is_gap(column) {
                // A thin tail would round down to nothing.
                height = ((share * eighths as f64).round() as u64).max(1);
            }
            let hue = if bin >= self.first_bin_over() {
                MARKED
            } else {
                usual
            };
            bars.push(Bar::new(height).text_value("").style(hue.shape()));
        }
        BarChart::new(bars)
            .bar_gap(0)
            .max(eighths)
            .render(plot, buf);
    }

    /// A line behind the bars, the share of games past it, and the run's name.
    fn render_cursor(&self, run: usize, plot: Rect, buf: &mut Buffer) {
        let mut column = self.bins.first_column(self.first_bin_over());
        if self.bins.width == 1 {
            column = column.saturating_sub(1);
        }
        let x = plot.x + column as u16;
        for y in plot.top()..plot.bottom() {
            if x < plot.right() && buf[(x, y)].symbol() == " " {
                Span::styled("│", MARKED.ink()).render(from_cell(plot, x, y), buf);
            }
        }

        let (name, measure) = self.measures[run];
        if let Some(share) = share_over(measure, self.cursor) {
            let label = Span::styled(format!(" {} ", share.to_lowercase()), MARKED.ink().bold());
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

    /// The cursor's value, and the round ones that keep clear of it. The bars start at `left`.
    fn render_axis(&self, left: u16, axis: Rect, buf: &mut Buffer) {
        let mut write = |column: u16, label: Span| {
            let width = label.width() as u16;
            let centred = (left + column).saturating_sub(width / 2);
            let x = centred.min(axis.right().saturating_sub(width));
            label.render(from_cell(axis, x, axis.y), buf);
        };
        let cursor_column = self.bins.column_of(self.cursor);
        for value in self.bins.labels() {
            let column = self.bins.column_of(value);
            let number = thousands(value.into());
            if column.abs_diff(cursor_column) > number.len() as u16 + 2 {
                write(column, Span::styled(number, MUTED));
            }
        }
        let number = format!(" {} ", thousands(self.cursor.into()));
        write(cursor_column, Span::styled(number, SELECTED));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{cells_of, lines};

    fn drawn(runs: &[&[u32]], cursor: u32, width: u16, height: u16) -> Vec<String> {
        let measure = |values: &&[u32]| {
            let mut measure = Distribution::default();
            values.iter().for_each(|&value| measure.add(value, 0));
            measure
        };
        let measures: Vec<_> = runs.iter().map(measure).collect();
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
        assert_eq!(lines[..2], ["  88% ▇▇▂▂   │", "  88%     ▁▁██"]);
    }

    #[test]
    fn one_game_in_a_thousand_still_has_a_bar() {
        let mut games = vec![1; 999];
        games.push(3);
        assert_eq!(drawn(&[&games], 3, 9, 3)[1], "   0% █ ▁");
    }
}
