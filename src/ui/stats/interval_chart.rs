//! Many intervals side by side, and the truth as a line through them.
//!
//! The line has a row to itself and no thickness on the scale. So an interval that holds the truth,
//! however narrowly, shows on both sides of it, and one that misses on only one.

use std::cmp::Ordering;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Painter, Shape};

use super::share_axis::ShareAxis;
use crate::study::Share;
use crate::ui::parts::{from_cell, row};
use crate::ui::theme::{CHART, Charset, LOSS, MUTED, OVERWRITTEN, STRONG, Theme};

const LABELS_WIDTH: u16 = 7;

/// Braille's dots from the top of a cell to the bottom.
const DOTS: u16 = 4;

pub struct IntervalChart<'a> {
    pub shares: &'a [Share],
    pub truth: f64,
    /// How far either side of the truth to show.
    pub reach: f64,
    pub theme: Theme,
}

impl Widget for IntervalChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let room = usize::from(area.width.saturating_sub(LABELS_WIDTH));
        let is_too_narrow = self.theme.charset == Charset::Ascii && self.shares.len() > room;
        if !is_too_narrow {
            return self.render_bank(self.shares, area, buf);
        }
        let banks: [Rect; 2] = area.layout(&Layout::vertical([Fill(1); 2]));
        for (shares, bank) in self.shares.chunks(self.shares.len().div_ceil(2)).zip(banks) {
            self.render_bank(shares, bank, buf);
        }
    }
}

/// Whether each interval has a column to itself, or those that hold the truth share one in pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Packing {
    Single,
    Paired,
}

/// One interval, ready to draw.
struct Stroke {
    /// In half columns from the left.
    place: u16,
    /// Counted from the top.
    dots: Range<u16>,
    holds: bool,
}

impl IntervalChart<'_> {
    fn render_bank(&self, shares: &[Share], area: Rect, buf: &mut Buffer) {
        let room = area.width.saturating_sub(LABELS_WIDTH);
        let count = shares.len() as u16;
        let (packing, places) = if count <= room {
            (
                Packing::Single,
                (0..count).map(|run| 2 * (run * room / count)).collect(),
            )
        } else {
            (Packing::Paired, self.paired_places(shares))
        };
        let columns = places.iter().max().map_or(0, |last| last / 2 + 1);

        // The labels give way to the intervals.
        let labels_width = if columns <= room { LABELS_WIDTH } else { 0 };
        let [marks, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let [labels, plot] = body.layout(&Layout::horizontal([Length(labels_width), Fill(1)]));
        let axis = ShareAxis::round(self.truth, self.reach, plot.height);
        render_labels(axis, labels, buf);

        let indent = plot.width.saturating_sub(columns) / 2;
        let stroke = |(share, place): (&Share, u16)| Stroke {
            place: 2 * indent + place,
            dots: dots_of(share, axis),
            holds: share.holds(self.truth),
        };
        let strokes: Vec<_> = shares.iter().zip(places).map(stroke).collect();
        self.render_strokes(&strokes, packing, plot, buf);
        render_line(&strokes, packing, row(plot, axis.truth_row), buf);
        for miss in strokes.iter().filter(|stroke| !stroke.holds) {
            Span::styled("×", LOSS).render(from_cell(marks, plot.x + miss.place / 2, marks.y), buf);
        }
    }

    /// A miss still has a column to itself.
    fn paired_places(&self, shares: &[Share]) -> Vec<u16> {
        let mut places = Vec::new();
        let mut next_column = 0;
        let mut free_half = None;
        for share in shares {
            let holds = share.holds(self.truth);
            if holds && let Some(place) = free_half.take() {
                places.push(place);
                continue;
            }
            places.push(2 * next_column);
            if holds {
                free_half = Some(2 * next_column + 1);
            }
            next_column += 1;
        }
        places
    }

    fn render_strokes(&self, strokes: &[Stroke], packing: Packing, plot: Rect, buf: &mut Buffer) {
        let is_dotted = |stroke: &&Stroke| stroke.holds && packing == Packing::Paired;
        let (dotted, solid): (Vec<_>, Vec<_>) = strokes.iter().partition(is_dotted);
        Canvas::default()
            .marker(Marker::Braille)
            .paint(|canvas| dotted.iter().for_each(|&stroke| canvas.draw(stroke)))
            .render(plot, buf);
        for stroke in solid {
            if let Some(column) = plot.columns().nth((stroke.place / 2).into()) {
                render_solid(&stroke.dots, Pen::of(stroke.holds, self.theme), column, buf);
            }
        }
    }
}

/// The truth, crossed by the intervals that hold it.
fn render_line(strokes: &[Stroke], packing: Packing, area: Rect, buf: &mut Buffer) {
    let crossing = if packing == Packing::Single {
        "╋"
    } else {
        "┿"
    };
    Span::styled("━".repeat(area.width.into()), OVERWRITTEN).render(area, buf);
    for stroke in strokes.iter().filter(|stroke| stroke.holds) {
        Span::raw(crossing).render(from_cell(area, area.x + stroke.place / 2, area.y), buf);
    }
}

/// The dots that an interval covers, counted from the top.
fn dots_of(share: &Share, axis: ShareAxis) -> Range<u16> {
    let line_top = f64::from(axis.truth_row * DOTS);
    let line_bottom = line_top + f64::from(DOTS);
    let dots_from_the_line =
        |share: f64| ((share - axis.truth).abs() / axis.unit * f64::from(DOTS)).ceil();
    let edge = |share: f64| {
        let dots = dots_from_the_line(share);
        if share > axis.truth {
            line_top - dots
        } else {
            line_bottom + dots
        }
    };
    // Even a miss that is off the scale shows, at the edge.
    let last_dot = f64::from((axis.rows * DOTS).max(1) - 1);
    let top = edge(share.high).clamp(0.0, last_dot) as u16;
    let bottom = edge(share.low).clamp(0.0, last_dot + 1.0) as u16;
    top..bottom.max(top + 1)
}

struct Pen {
    /// For the top half of a cell, the bottom half and both.
    symbols: [&'static str; 3],
    style: Style,
}

impl Pen {
    /// A miss is the thicker, so that it shows without colour.
    fn of(holds: bool, theme: Theme) -> Self {
        let symbols = match (holds, theme.charset) {
            (true, Charset::Unicode) => ["╹", "╻", "┃"],
            (false, Charset::Unicode) => ["▀", "▄", "█"],
            (true, Charset::Ascii) => ["|"; 3],
            (false, Charset::Ascii) => ["#"; 3],
        };
        Self {
            symbols,
            style: if holds { CHART.ink() } else { LOSS },
        }
    }
}

/// Down one column, to the nearest half row.
fn render_solid(dots: &Range<u16>, pen: Pen, column: Rect, buf: &mut Buffer) {
    let [top, bottom, whole] = pen.symbols;
    let is_touched = |first: u16| dots.start < first + DOTS / 2 && first < dots.end;
    for (index, cell) in (0..).zip(column.rows()) {
        let symbol = match [index * DOTS, index * DOTS + DOTS / 2].map(is_touched) {
            [true, false] => top,
            [false, true] => bottom,
            [true, true] => whole,
            [false, false] => continue,
        };
        Span::styled(symbol, pen.style).render(cell, buf);
    }
}

/// As the line takes a row, the share in the middle of any other is half a row nearer to the truth.
fn render_labels(axis: ShareAxis, area: Rect, buf: &mut Buffer) {
    for index in axis.labelled_rows() {
        let (share, style) = match index.cmp(&axis.truth_row) {
            Ordering::Less => (axis.share_at(index) - axis.unit / 2.0, MUTED),
            Ordering::Equal => (axis.truth, STRONG),
            Ordering::Greater => (axis.share_at(index) + axis.unit / 2.0, MUTED),
        };
        if (0.0..=1.0).contains(&share) {
            Line::styled(format!("{:.1}% ", 100.0 * share), style)
                .right_aligned()
                .render(row(area, index), buf);
        }
    }
}

impl Shape for Stroke {
    fn draw(&self, painter: &mut Painter) {
        for y in self.dots.clone() {
            painter.paint(self.place.into(), y.into(), CHART.text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{ASCII, RICH, assert_stays_inside, rendered};

    fn interval(low: f64, high: f64) -> Share {
        Share {
            share: low.midpoint(high),
            low,
            high,
        }
    }

    #[test]
    fn an_interval_is_on_both_sides_of_the_line_only_if_it_holds_the_truth() {
        let shares = [(0.3, 0.7), (0.4999, 0.7), (0.5001, 0.7), (0.0, 0.05)]
            .map(|(low, high)| interval(low, high));
        let chart = || IntervalChart {
            shares: &shares,
            truth: 0.5,
            reach: 0.3,
            theme: RICH,
        };
        let expected = [
            "         ××",
            " 75.0%",
            "       ┃┃█",
            "       ┃┃█",
            " 50.0% ╋╋━━",
            "       ┃╹",
            "       ┃",
            " 25.0%    ▄",
        ];
        assert_eq!(rendered(chart(), 11, 8), expected);
        assert_stays_inside(chart, 12, 9);
    }

    #[test]
    fn every_miss_is_marked_and_every_interval_drawn_however_narrow_the_screen() {
        let is_miss = |run: usize| run % 9 == 3 || run == 4;
        let shares: Vec<_> = (0..100)
            .map(|run| interval(if is_miss(run) { 0.55 } else { 0.3 }, 0.7))
            .collect();
        for (theme, width) in [
            (RICH, 59),
            (RICH, 78),
            (RICH, 158),
            (ASCII, 59),
            (ASCII, 158),
        ] {
            let lines = rendered(
                IntervalChart {
                    shares: &shares,
                    truth: 0.5,
                    reach: 0.3,
                    theme,
                },
                width,
                16,
            );
            assert_eq!(lines.concat().matches('×').count(), 12);
            let line = lines.iter().find(|line| line.contains('━')).unwrap();
            let mut marks_and_line = lines[0].chars().zip(line.chars());
            assert!(
                marks_and_line.all(|(mark, under)| mark != '×' || under == '━'),
                "{lines:#?}"
            );
            let under_the_line = lines
                .windows(2)
                .filter(|pair| pair[0].contains('━'))
                .map(|pair| &pair[1]);
            let intervals = |symbol| match symbol {
                '⣿' => 2,
                '⡇' | '┃' | '|' => 1,
                _ => 0,
            };
            assert_eq!(
                under_the_line
                    .flat_map(|line| line.chars())
                    .map(intervals)
                    .sum::<u32>(),
                88,
                "{lines:#?}"
            );
        }
    }
}
