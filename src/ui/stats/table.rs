//! The table of measures. Each figure of the previous rules stands right by its new one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use crate::app::StatsScreen;
use crate::study::{Distribution, End};
use crate::text::thousands;
use crate::ui::theme::{CHART, MUTED, SELECTED, STRONG, Theme};

const HEADINGS: [&str; 5] = ["per game", "average", "median", "fewest", "most"];
const WIDEST_GAP: u16 = 7;

type Cells = [Line<'static>; HEADINGS.len()];

pub struct MeasureTable {
    rows: Vec<Cells>,
    selected: usize,
}

impl MeasureTable {
    pub fn new(stats: &StatsScreen, theme: Theme) -> Self {
        let (mut rows, mut selected) = (Vec::new(), 0);
        for (index, measure) in stats.batch().setup.facts().measures.iter().enumerate() {
            let mut cells = figures(measure.label, &stats.batch().summary.measures[index], theme);
            if index == stats.measure() {
                let [label, _, _, fewest, most] = &mut cells;
                let extreme = if stats.end() == End::Most { most } else { fewest };
                extreme.spans.iter_mut().for_each(|span| span.style = SELECTED);
                (label.style, selected) = (STRONG, rows.len());
            }
            rows.push(cells);
            let before = stats.previous().map(|previous| figures("  before", &previous.summary.measures[index], theme));
            rows.extend(before.map(|cells| cells.map(|cell| cell.style(MUTED))));
        }
        Self { rows, selected }
    }

    pub fn height(&self) -> u16 {
        1 + self.rows.len() as u16
    }
}

impl Widget for MeasureTable {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (headings, pointer) = (HEADINGS.map(Line::from), Span::styled("▶ ", CHART.ink()));
        let widest =
            |column: usize| self.rows.iter().chain([&headings]).map(|cells| cells[column].width() as u16).max();
        let widths: [u16; HEADINGS.len()] = std::array::from_fn(|column| widest(column).unwrap_or(0));
        let spare = area.width.saturating_sub(pointer.width() as u16 + widths.iter().sum::<u16>());
        let aligned =
            |[label, figures @ ..]: Cells| Row::new(std::iter::once(label).chain(figures.map(Line::right_aligned)));
        let table = Table::new(self.rows.into_iter().map(aligned), widths)
            .header(aligned(headings).style(MUTED))
            .column_spacing((spare / (widths.len() as u16 - 1)).clamp(1, WIDEST_GAP))
            .highlight_symbol(pointer)
            .highlight_spacing(HighlightSpacing::Always);
        StatefulWidget::render(table, area, buf, &mut TableState::new().with_selected(self.selected));
    }
}

fn figures(label: &'static str, measure: &Distribution, theme: Theme) -> Cells {
    let (mean, margin) = measure.rounded_mean().unwrap_or(("-".into(), None));
    let margin = margin.map(|margin| theme.spell(&format!(" ±{margin}")).into_owned()).unwrap_or_default();
    let whole = |value: Option<u32>| Line::from(value.map_or("-".into(), |value| thousands(value.into())));
    let [fewest, most] = [End::Fewest, End::Most].map(|end| whole(measure.extreme(end).map(|game| game.value)));
    [label.into(), vec![mean.into(), Span::styled(margin, MUTED)].into(), whole(measure.median()), fewest, most]
}
