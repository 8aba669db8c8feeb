//! How a measure is spread, in one run or in two on one scale, with a cursor.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, StatefulWidget, Widget};

use super::Clicks;
use super::spread::Spread;
use crate::app::stats::Action;
use crate::app::stats::bins::Bins;
use crate::app::stats::lengths::{self, SCALE_WIDTH};
use crate::study::Distribution;
use crate::text::{percent_among, thousands};
use crate::ui::parts::{VerticalBar, from_cell, row};
use crate::ui::theme::{OVERWRITTEN, SELECTED, Theme};

/// A run has no row for its mean and median if that would leave its bars lower than this.
const LOWEST_BARS: u16 = 2;

/// The share of games whose measure exceeds `value`. `None` if there are no games.
pub fn percent_over(measure: &Distribution, value: u32) -> Option<String> {
    let (games, over) = (measure.games(), measure.games_over(value));
    (games > 0).then(|| percent_among(over, games))
}

pub struct HistogramChart<'a> {
    pub block: Block<'a>,
    /// The runs to draw, with the current one first.
    pub runs: Vec<Spread<'a>>,
    pub bins: Bins,
    /// The value at the cursor, which is the last value of a bin.
    pub cursor: u32,
    pub theme: Theme,
}

impl StatefulWidget for HistogramChart<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let runs: Vec<_> = self.runs.iter().map(|run| self.shares(run)).collect();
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
            let marks_height = u16::from(height > LOWEST_BARS);
            let [bars, marks] = Rect { y, height, ..body }
                .layout(&Layout::vertical([Fill(1), Length(marks_height)]));
            let [scale, plot] = bars.layout(&columns);
            self.runs[run].render_marks(&self.bins, plot.x, self.theme, marks, buf);
            render_scale(100.0 * tallest, self.theme, scale, buf);
            self.render_bars(shares, tallest, run, plot, buf);
            self.render_cursor(run, plot, buf);
        }

        let [_, plot] = body.union(axis).layout(&columns);
        for (column, place) in (0..).zip(plot.columns()) {
            let value = self.bins.last_value(column / u32::from(self.bins.pitch));
            targets.add(place, Action::Lengths(lengths::Action::PutCursor(value)));
        }
        self.render_axis(plot.x, axis, buf);
    }
}

fn render_scale(tallest: f64, theme: Theme, area: Rect, buf: &mut Buffer) {
    let decimals = if tallest < 10.0 { 1 } else { 0 };
    let bottom = Line::styled("0% ", theme.muted());
    let top = Line::styled(format!("{tallest:.decimals$}% "), theme.muted());
    bottom
        .right_aligned()
        .render(row(area, area.height.saturating_sub(1)), buf);
    top.right_aligned().render(row(area, 0), buf);
}

impl HistogramChart<'_> {
    /// The share of a run's values in each bar. Averages crowd together, so they get narrower
    /// bars, which are drawn a column at a time.
    fn shares(&self, run: &Spread) -> Vec<f64> {
        if run.games_averaged > 1 {
            return run.share_at_each_column(&self.bins);
        }
        let games = run.totals.games().max(1) as f64;
        let mut bins = self.bins.sort(run.totals);
        bins.pop();
        bins.into_iter().map(|count| count as f64 / games).collect()
    }

    /// The column that divides the values up to the cursor from those over it.
    fn cursor_column(&self) -> u16 {
        match self.runs[0].games_averaged {
            1 => self.bins.gap_column(self.bins.bin_of(self.cursor)),
            size => {
                let boundary = f64::from(self.cursor) + 0.5 / f64::from(size);
                (self.bins.position(boundary).round() as u16).saturating_sub(1)
            }
        }
    }

    /// Says how much lies beyond the last bar, in the run that has most there.
    fn note_on_the_tail(&self) -> Line<'static> {
        let last = self.bins.last_value(self.bins.count - 1) * self.runs[0].games_averaged;
        let tail = |measure: &&Distribution| {
            measure.games_over(last) as f64 / measure.games().max(1) as f64
        };
        let measures = self.runs.iter().map(|run| run.totals);
        let longest = measures
            .max_by(|a, b| tail(a).total_cmp(&tail(b)))
            .filter(|it| tail(it) > 0.0);
        let Some(percent) = longest.and_then(|measure| percent_over(measure, last)) else {
            return Line::default();
        };
        Line::from(Span::styled(
            format!(" {percent} lie beyond"),
            self.theme.muted(),
        ))
        .right_aligned()
    }

    /// Draws the bars, with those past the cursor in another colour. A share too small for a bar
    /// gets a dot.
    fn render_bars(&self, shares: &[f64], tallest: f64, run: usize, plot: Rect, buf: &mut Buffer) {
        let tallest_eighths = f64::from(8 * plot.height);
        let usual = if run == 0 {
            self.theme.accent()
        } else {
            self.theme.palette.neutral
        };
        let (pitch, gap) = if self.runs[run].games_averaged > 1 {
            (1, 0)
        } else {
            (self.bins.pitch, 1)
        };
        let cursor = self.cursor_column();

        for (index, share) in (0..).zip(shares) {
            let hue = if index * pitch > cursor {
                self.theme.palette.marked
            } else {
                usual
            };
            let eighths = (share / tallest * tallest_eighths).round() as u16;
            let place = Rect {
                x: plot.x + index * pitch,
                width: pitch - gap,
                ..plot
            };
            VerticalBar {
                eighths,
                hue,
                theme: self.theme,
            }
            .render(place.intersection(plot), buf);
            if eighths == 0 && *share > 0.0 {
                let middle = place.x + (place.width - 1) / 2;
                let bottom = plot.bottom().saturating_sub(1);
                Span::styled(".", hue.ink()).render(from_cell(plot, middle, bottom), buf);
            }
        }
    }

    /// Draws the cursor's line, the share of games past it, and the run's name.
    fn render_cursor(&self, run: usize, plot: Rect, buf: &mut Buffer) {
        let x = plot.x + self.cursor_column();
        for y in plot.top()..plot.bottom() {
            // Averages leave no gap for the line, so it goes behind their bars.
            if buf.cell((x, y)) == Some(&Cell::EMPTY) {
                Span::styled("│", self.theme.palette.marked.ink())
                    .render(from_cell(plot, x, y), buf);
            }
        }

        let Spread {
            name,
            totals,
            games_averaged,
        } = self.runs[run];
        if let Some(percent) = percent_over(totals, self.cursor * games_averaged) {
            let label = Span::styled(
                format!(" {percent} "),
                OVERWRITTEN.patch(self.theme.palette.marked.ink()),
            );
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

    /// Labels the axis with the cursor's value, and with any others that do not overlap it. The
    /// bars start at `left`.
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
                Span::styled(number, self.theme.muted()).render(place, buf);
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
    use crate::ui::parts::testing::RICH;
    use crate::ui::parts::testing::{bar_height, cells_of, lines};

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
            runs: measures
                .iter()
                .map(|totals| Spread {
                    name: None,
                    totals,
                    games_averaged: 1,
                })
                .collect(),
            bins,
            cursor,
            theme: RICH,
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
        ];
        let lines = drawn(&[&[1, 2, 2, 2]], 2, 22, 5);
        assert_eq!(
            (&lines[..3], lines[4].as_str()),
            (&expected.map(String::from)[..], "         1       2")
        );
    }

    #[test]
    fn two_runs_share_both_scales() {
        let lines = drawn(&[&[1, 1, 1, 2], &[3, 4, 4, 4, 4, 4, 4, 4]], 4, 14, 3);
        assert_eq!(lines[..2], ["  88% ▇ ▂    │", "  88%     ▁ █│"]);
    }

    #[test]
    fn the_mean_and_the_median_are_marked_under_their_bars() {
        let lines = drawn(&[&[1, 2, 2, 2, 8, 9]], 9, 78, 6);
        assert_eq!(
            lines[4],
            "       median 2.0 ▲               ▲ mean 4.0            standard deviation 3.5"
        );
        assert_eq!(
            [17, 33].map(|x| lines[5].chars().nth(x)),
            [Some('2'), Some('4')]
        );
    }

    #[test]
    fn a_level_spread_of_averages_stays_level_and_its_bars_hold_equal_shares() {
        check((4..=100u32, 53..150u16), |(games_averaged, columns)| {
            let bins = Bins::covering([&measure(&[1, 12])].into_iter(), columns).unwrap();
            let totals = measure(&Vec::from_iter(3 * games_averaged..=9 * games_averaged));
            let spread = Spread {
                name: None,
                totals: &totals,
                games_averaged,
            };
            let shares = spread.share_at_each_column(&bins);
            let inside = &shares[bins.position(3.5) as usize..bins.position(8.5) as usize];
            let in_a_bar = games_averaged.div_ceil(bins.pitch.into());
            let expected = f64::from(in_a_bar) / totals.games() as f64;
            assert!(inside.iter().all(|&share| share == expected));
        });
    }

    #[test]
    fn every_bar_read_against_the_axis_is_the_share_that_it_holds() {
        let sizes = proptest::sample::select(vec![1, 4, 25, 100]);
        check(
            (vec(1..40usize, 1..5), sizes, 53..150u16, 8..30u16),
            |(counts, games_averaged, columns, height)| {
                // The averages are far enough apart for each to have a bar of its own.
                let averages = (1..).step_by(3).zip(&counts);
                let totals = averages
                    .clone()
                    .flat_map(|(average, &count)| vec![average * games_averaged; count]);
                let totals = measure(&Vec::from_iter(totals));
                let bins = || Bins::covering([&measure(&[1, 12])].into_iter(), columns).unwrap();
                let chart = HistogramChart {
                    block: Block::new(),
                    runs: vec![Spread {
                        name: None,
                        totals: &totals,
                        games_averaged,
                    }],
                    bins: bins(),
                    cursor: 12,
                    theme: RICH,
                };
                let lines = lines(&cells_of(columns + SCALE_WIDTH, height, |area, buf| {
                    chart.render(area, buf, &mut Clicks::default())
                }));
                let plot = &lines[..lines.len() - 2];
                let top: f64 = plot[0].split_once('%').unwrap().0.trim().parse().unwrap();
                for (average, &count) in averages {
                    let middle = SCALE_WIDTH + bins().position(average.into()) as u16;
                    let near = (middle - 1..=middle + 1).map(|x| bar_height(plot, x));
                    let read = top * near.fold(0.0, f64::max) / plot.len() as f64;
                    let share = 100.0 * count as f64 / totals.games() as f64;
                    assert!((read - share).abs() < 1.6, "{share} in {lines:#?}");
                }
            },
        );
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

                let cursor = bins.cursor(Some(chosen), &measure);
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
