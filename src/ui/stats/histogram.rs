//! How the selected measure is spread.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::study::{Distribution, Histogram};
use crate::text::{capitalised, thousands};
use crate::ui::parts::{Centred, from_cell, prose, row, section};
use crate::ui::theme::{CHART, MUTED, STRONG};

const SCALE_WIDTH: u16 = 5;
const WIDEST_BAR: u16 = 9;

/// The columns from one number on the axis to the next, at least.
const LABEL_PITCH: u16 = 8;

pub struct HistogramChart<'a> {
    pub label: &'a str,
    pub measure: &'a Distribution,
    /// Whether any game has been played, even if none has ended.
    pub has_played: bool,
}

impl Widget for HistogramChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { label, measure, has_played } = self;
        let [title, body, axis] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
        let [scale, plot] = body.layout(&Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]).spacing(1));
        section(Span::styled(format!("{} per game", capitalised(label)), STRONG)).render(title, buf);
        let Some(bulk) = measure.bulk() else {
            let notice =
                has_played.then(|| prose("Every game so far is endless, so there is nothing to measure.", body.width));
            return notice.map(Centred).render(body, buf);
        };
        // A bin starts at a multiple of its width, which can take one more than the span needs.
        let step = (bulk.end() - bulk.start() + 1).div_ceil(u32::from(plot.width) - 1);
        // Lengths in War lean odd or even, and bins of an odd width would make a comb of that.
        let step = if step > 1 { step.next_multiple_of(2) } else { step };
        let histogram = measure.histogram(bulk, step);
        let pitch = (plot.width / histogram.bins.len() as u16).clamp(1, WIDEST_BAR);
        let gap = u16::from(pitch > 2);

        // A thin tail would round down to nothing, so a bin with any game gets an eighth of a cell.
        let tallest = histogram.bins.iter().copied().max().unwrap_or(0);
        let least = tallest.div_ceil(8 * u64::from(plot.height.max(1)));
        let bar = |&games: &u64| Bar::new(if games > 0 { games.max(least) } else { 0 }).text_value("");
        let bars: Vec<Bar> = histogram.bins.iter().map(bar).collect();
        BarChart::new(bars).bar_width(pitch - gap).bar_gap(gap).bar_style(CHART.shape()).render(plot, buf);

        let share = |games: u64| 100.0 * games as f64 / measure.games() as f64;
        let top = format!("{:.*}%", usize::from(share(tallest) < 10.0), share(tallest));
        Line::styled("0%", MUTED).right_aligned().render(row(scale, scale.height.saturating_sub(1)), buf);
        Line::styled(top, MUTED).right_aligned().render(row(scale, 0), buf);
        if histogram.beyond > 0 {
            let note = format!(" {:.1}% are off the right edge", share(histogram.beyond).max(0.1));
            Line::from(Span::styled(note, MUTED)).right_aligned().render(title, buf);
        }
        render_axis(&histogram, pitch, plot.x, axis, buf);
    }
}

/// Round numbers, each centred under its place.
fn render_axis(histogram: &Histogram, pitch: u16, left: u16, area: Rect, buf: &mut Buffer) {
    let (start, span) = (histogram.start, histogram.bins.len() as u32 * histogram.width);
    let labels = (histogram.bins.len() as u16 * pitch).div_ceil(LABEL_PITCH);
    let step = Histogram::round_step(span, labels.into());
    for value in (start.next_multiple_of(step)..start + span).step_by(step as usize) {
        let label = thousands(value.into());
        let middle = left + ((value - start) / histogram.width) as u16 * pitch + (pitch - 1) / 2;
        let x = middle - label.len() as u16 / 2;
        if x + label.len() as u16 <= area.right() {
            Span::styled(label, MUTED).render(from_cell(area, x, area.y), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::rendered;

    #[test]
    fn bars_are_as_tall_as_their_shares() {
        let mut measure = Distribution::default();
        [1, 2, 2, 2].into_iter().for_each(|value| measure.add(value, 0));
        let lines = rendered(HistogramChart { label: "turns", measure: &measure, has_played: true }, 16, 5);
        assert_eq!(
            lines,
            ["Turns per game ─", "  75%      ████", "           ████", "   0% ████ ████", "        1    2"]
        );
    }
}
