//! The table of measures. Each figure of the previous rules stands right by its new one.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::app::Stats;
use crate::study::{Distribution, End};
use crate::text::thousands;
use crate::ui::parts::Canvas;
use crate::ui::theme::{CHART, MUTED, SELECTED, STRONG, Theme};

const HEADINGS: [&str; 5] = ["  per game", "average", "median", "fewest", "most"];
const WIDEST_GAP: u16 = 7;

type Cells = [Line<'static>; HEADINGS.len()];

pub fn rows(stats: &Stats, theme: Theme) -> Vec<Cells> {
    let mut rows = vec![HEADINGS.map(|heading| Line::styled(heading, MUTED))];
    for (index, measure) in stats.batch().setup.facts().measures.iter().enumerate() {
        let mut cells = figures(format!("  {}", measure.label), &stats.batch().summary.measures[index], theme);
        if index == stats.measure() {
            let [label, _, _, fewest, most] = &mut cells;
            *label = vec![Span::styled("▶ ", CHART.ink()), Span::styled(measure.label, STRONG)].into();
            let extreme = if stats.end() == End::Most { most } else { fewest };
            extreme.spans.iter_mut().for_each(|span| span.style = SELECTED);
        }
        rows.push(cells);
        let before =
            stats.previous().map(|previous| figures("    before".into(), &previous.summary.measures[index], theme));
        rows.extend(before.map(|cells| cells.map(|cell| cell.style(MUTED))));
    }
    rows
}

pub fn draw(canvas: &mut Canvas, area: Rect, rows: Vec<Cells>) {
    let widest = |column: usize| rows.iter().map(|cells| cells[column].width() as u16).max().unwrap_or(0);
    let widths: [u16; HEADINGS.len()] = std::array::from_fn(widest);
    let gap = area.width.saturating_sub(widths.iter().sum()) / (widths.len() as u16 - 1);
    let aligned =
        |[label, figures @ ..]: Cells| Row::new(std::iter::once(label).chain(figures.map(Line::right_aligned)));
    canvas.render(area, Table::new(rows.into_iter().map(aligned), widths).column_spacing(gap.clamp(1, WIDEST_GAP)));
}

fn figures(label: String, measure: &Distribution, theme: Theme) -> Cells {
    let (mean, margin) = measure.rounded_mean().unwrap_or(("-".into(), None));
    let margin = margin.map(|margin| theme.spell(&format!(" ±{margin}")).into_owned()).unwrap_or_default();
    let whole = |value: Option<u32>| Line::from(value.map_or("-".into(), |value| thousands(value.into())));
    let [fewest, most] = [End::Fewest, End::Most].map(|end| whole(measure.extreme(end).map(|game| game.value)));
    [label.into(), vec![mean.into(), Span::styled(margin, MUTED)].into(), whole(measure.median()), fewest, most]
}
