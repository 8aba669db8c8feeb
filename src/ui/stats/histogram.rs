//! How a measure is spread, in one run or in two on one scale, with a cursor.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Block, StatefulWidget, Widget};

use crate::app::{CursorScale, StatsTarget, Targets};
use crate::study::{Distribution, Histogram};
use crate::text::thousands;
use crate::ui::parts::{from_cell, row};
use crate::ui::theme::{CHART, MARKED, MUTED, NEUTRAL, OVERWRITTEN, SELECTED};

const SCALE_WIDTH: u16 = 6;

/// Round, so that the cursor stops at round numbers. Above 1 they are even, since lengths can lean odd
/// or even and would make a comb.
const BIN_WIDTHS: [u32; 13] = [
    1, 2, 4, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000,
];

/// The columns from one number on the axis to the next, at least.
const LABEL_PITCH: u32 = 8;

/// Equal ranges of values, spread over all of a chart's columns.
pub struct Bins {
    values: RangeInclusive<u32>,
    width: u32,
    count: u32,
    columns: u32,
}

impl Bins {
    /// For a chart this wide. `None` if nothing has been measured.
    pub fn covering<'a>(
        measures: impl Iterator<Item = &'a Distribution>,
        chart_width: u16,
    ) -> Option<Self> {
        let (first, last) = measures
            .filter_map(Distribution::bulk)
            .map(RangeInclusive::into_inner)
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        let columns = u32::from(chart_width.saturating_sub(SCALE_WIDTH)).max(1);
        let count = |width| last / width - first / width + 1;
        let width = BIN_WIDTHS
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
        let range = self.start(0)..=self.start(self.count - 1);
        CursorScale {
            cursor: chosen.unwrap_or(usual).clamp(*range.start(), *range.end()),
            step: self.width,
            range,
        }
    }

    fn start(&self, bin: u32) -> u32 {
        self.values.start() + bin * self.width
    }

    fn bin_at(&self, column: u32) -> u32 {
        column * self.count / self.columns
    }

    fn first_column(&self, bin: u32) -> u32 {
        (bin * self.columns).div_ceil(self.count)
    }

    /// Wide bars have a blank column after them.
    fn is_gap(&self, column: u32) -> bool {
        self.columns >= 3 * self.count && self.bin_at(column + 1) != self.bin_at(column)
    }

    /// The middle of a bar of one value, and otherwise its start.
    fn column_of(&self, value: u32) -> u16 {
        let bin = (value - self.start(0)) / self.width;
        let [first, next] = [bin, bin + 1].map(|bin| self.first_column(bin));
        (if self.width == 1 {
            (first + next).saturating_sub(2).max(2 * first) / 2
        } else {
            first
        }) as u16
    }

    fn label_step(&self) -> u32 {
        Histogram::round_step(self.count * self.width, self.columns.div_ceil(LABEL_PITCH))
            .next_multiple_of(self.width)
    }
}

/// The share of games whose measure exceeds `value`, which is 0% or 100% only if it is so.
pub fn share_over(measure: &Distribution, value: u32) -> Option<String> {
    let (games, over) = (
        measure.games(),
        measure.games() - measure.games_below(value as usize + 1),
    );
    (games > 0).then(|| match 100.0 * over as f64 / games as f64 {
        percent if over == 0 || over == games => format!("{percent:.0}%"),
        ..0.1 => "Under 0.1%".into(),
        percent => format!("{:.1}%", percent.min(99.9)),
    })
}

pub struct HistogramChart<'a> {
    pub block: Block<'a>,
    /// The present run first, and each with its name if there are two.
    pub measures: Vec<(Option<&'a str>, &'a Distribution)>,
    pub bins: Bins,
    pub cursor: u32,
}

impl StatefulWidget for HistogramChart<'_> {
    type State = Targets<StatsTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let Self {
            block,
            measures,
            bins,
            cursor,
        } = &self;
        let [body, axis] = block
            .inner(area)
            .layout(&Layout::vertical([Fill(1), Length(1)]));
        let histograms: Vec<_> = measures
            .iter()
            .map(|(_, it)| it.histogram(bins.values.clone(), bins.width))
            .collect();
        let percent =
            |games: u64, run: usize| 100.0 * games as f64 / measures[run].1.games().max(1) as f64;
        let tallest = histograms
            .iter()
            .enumerate()
            .flat_map(|(run, it)| it.bins.iter().map(move |&games| percent(games, run)));
        let tallest = tallest.fold(0.0, f64::max);

        let beyond = histograms
            .iter()
            .enumerate()
            .map(|(run, it)| percent(it.beyond, run))
            .fold(0.0, f64::max);
        let note = (beyond > 0.0).then(|| {
            Span::styled(
                format!(" {:.1}% are off the right edge", beyond.max(0.1)),
                MUTED,
            )
        });
        block
            .clone()
            .title(Line::from_iter(note).right_aligned())
            .render(area, buf);

        // Equal heights keep the scale the same.
        let height = body.height / measures.len() as u16;
        for (run, histogram) in histograms.iter().enumerate() {
            let band = Rect {
                y: body.bottom() - (measures.len() - run) as u16 * height,
                height,
                ..body
            };
            let [scale, plot] = band.layout(&Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]));
            let shares: Vec<_> = histogram
                .bins
                .iter()
                .map(|&games| percent(games, run) / tallest)
                .collect();
            self.render_bars(&shares, run, plot, buf);
            Line::styled("0% ", MUTED)
                .right_aligned()
                .render(row(scale, height.saturating_sub(1)), buf);
            Line::styled(
                format!("{tallest:.*}% ", usize::from(tallest < 10.0)),
                MUTED,
            )
            .right_aligned()
            .render(row(scale, 0), buf);
        }
        let plot = Rect {
            x: body.x + SCALE_WIDTH,
            width: bins.columns as u16,
            height: body.height + 1,
            ..body
        }
        .intersection(area);
        for (column, place) in (0..).zip(plot.columns()) {
            targets.add(place, StatsTarget::Cursor(bins.start(bins.bin_at(column))));
        }
        let labels = (bins.start(0).next_multiple_of(bins.label_step())..bins.start(bins.count))
            .step_by(bins.label_step() as usize);
        let is_clear_of_cursor = |&value: &u32| {
            bins.column_of(value).abs_diff(bins.column_of(*cursor))
                > thousands(value.into()).len() as u16 + 2
        };
        let labels = labels
            .filter(is_clear_of_cursor)
            .map(|value| (value, Span::styled(thousands(value.into()), MUTED)));
        for (value, label) in labels.chain([(
            *cursor,
            Span::styled(format!(" {} ", thousands((*cursor).into())), SELECTED),
        )]) {
            let width = label.width() as u16;
            let x = (plot.x + bins.column_of(value))
                .saturating_sub(width / 2)
                .min(axis.right().saturating_sub(width));
            label.render(from_cell(axis, x, axis.y), buf);
        }
    }
}

impl HistogramChart<'_> {
    /// `shares` are of the tallest bar. Those past the cursor stand out.
    fn render_bars(&self, shares: &[f64], run: usize, plot: Rect, buf: &mut Buffer) {
        let bins = &self.bins;
        let eighths = 8 * u64::from(plot.height);
        // A wider bin that starts at the cursor holds almost only values above it.
        let first_over = (self.cursor - bins.start(0)) / bins.width + u32::from(bins.width == 1);
        let bar = |column| {
            let bin = bins.bin_at(column);
            let usual = if run == 0 { CHART } else { NEUTRAL };
            let share = if bins.is_gap(column) {
                0.0
            } else {
                shares[bin as usize]
            };
            // A thin tail would round down to nothing.
            let bar =
                Bar::new(((share * eighths as f64).round() as u64).max(u64::from(share > 0.0)));
            bar.text_value("")
                .style(if bin >= first_over { MARKED } else { usual }.shape())
        };
        BarChart::new((0..bins.columns).map(bar).collect::<Vec<_>>())
            .bar_gap(0)
            .max(eighths)
            .render(plot, buf);

        let x = plot.x
            + bins
                .first_column(first_over)
                .saturating_sub(u32::from(bins.width == 1)) as u16;
        for y in (plot.top()..plot.bottom()).filter(|&y| plot.contains((x, y).into())) {
            if buf[(x, y)].symbol() == " " {
                Span::styled("│", MARKED.ink()).render(from_cell(plot, x, y), buf);
            }
        }
        let (name, measure) = self.measures[run];
        let share = share_over(measure, self.cursor)
            .map(|share| Span::styled(format!(" {} ", share.to_lowercase()), MARKED.ink().bold()));
        share
            .filter(|share| usize::from(plot.right().saturating_sub(x)) > share.width())
            .render(from_cell(plot, x + 1, plot.y), buf);
        name.map(|name| Line::from(Span::styled(name, OVERWRITTEN)).right_aligned())
            .render(row(plot, 0), buf);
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
        let bins = Bins::covering(measures.iter(), width).unwrap();
        let chart = HistogramChart {
            block: Block::new(),
            measures: measures.iter().map(|it| (None, it)).collect(),
            bins,
            cursor,
        };
        lines(&cells_of(width, height, |area, buf| {
            chart.render(area, buf, &mut Targets::default())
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
}
