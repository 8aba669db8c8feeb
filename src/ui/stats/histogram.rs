//! How the selected measure is spread.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart};

use crate::app::Stats;
use crate::study::Histogram;
use crate::text::{capitalised, thousands};
use crate::ui::parts::{Canvas, row};
use crate::ui::theme::{CHART, MUTED, STRONG};

const SCALE_WIDTH: u16 = 5;
const WIDEST_BAR: u16 = 9;

/// The columns from one number on the axis to the next, at least.
const LABEL_PITCH: u16 = 8;

pub fn draw(canvas: &mut Canvas, area: Rect, stats: &Stats) {
    let [title, body, axis] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    let [scale, plot] = body.layout(&Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]).spacing(1));
    canvas.heading(title, Span::styled(format!("{} per game", capitalised(stats.measure_label())), STRONG));
    let measure = stats.selected();
    let Some(bulk) = measure.bulk() else {
        let has_played = stats.batch().summary.games() > 0;
        return canvas.caption(
            body,
            if has_played { "Every game so far is endless, so there is nothing to measure." } else { "" },
        );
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
    canvas.render(plot, BarChart::new(bars).bar_width(pitch - gap).bar_gap(gap).bar_style(CHART.shape()));

    let share = |games: u64| 100.0 * games as f64 / measure.games() as f64;
    let top = format!("{:.*}%", usize::from(share(tallest) < 10.0), share(tallest));
    canvas.render(row(scale, scale.height.saturating_sub(1)), Line::styled("0%", MUTED).right_aligned());
    canvas.render(row(scale, 0), Line::styled(top, MUTED).right_aligned());
    if histogram.beyond > 0 {
        let note = format!(" {:.1}% are off the right edge", share(histogram.beyond).max(0.1));
        canvas.render(title, Line::from(Span::styled(note, MUTED)).right_aligned());
    }
    draw_axis(canvas, Rect { x: plot.x, width: plot.width, ..axis }, &histogram, pitch);
}

/// Round numbers, each centred under its place.
fn draw_axis(canvas: &mut Canvas, area: Rect, histogram: &Histogram, pitch: u16) {
    let (start, span) = (histogram.start, histogram.bins.len() as u32 * histogram.width);
    let labels = (histogram.bins.len() as u16 * pitch).div_ceil(LABEL_PITCH);
    let step = Histogram::round_step(span, labels.into());
    for value in (start.next_multiple_of(step)..start + span).step_by(step as usize) {
        let label = thousands(value.into());
        let middle = area.x + ((value - start) / histogram.width) as u16 * pitch + (pitch - 1) / 2;
        let x = middle - label.len() as u16 / 2;
        if x + label.len() as u16 <= area.right() {
            canvas.put(x, area.y, Span::styled(label, MUTED));
        }
    }
}
