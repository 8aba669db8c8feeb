//! The table of measures. When rules are compared, each earlier figure is right under its new one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use crate::app::stats::lengths::Lengths;
use crate::study::{Batch, Distribution, End};
use crate::text::thousands;
use crate::ui::theme::{SELECTED, STRONG, Theme};

const HEADINGS: [&str; 5] = ["per game", "average", "median", "fewest", "most"];
const WIDEST_GAP: u16 = 7;

type Cells = [Line<'static>; HEADINGS.len()];

pub struct MeasureTable {
    /// For each measure, a line of its figures, followed by a line for the previous rules if there
    /// are any.
    rows: Vec<Vec<Cells>>,
    selected: usize,
    theme: Theme,
}

impl MeasureTable {
    pub fn new(batch: &Batch, lengths: &Lengths, theme: Theme) -> Self {
        let mut rows = Vec::new();
        for (index, measure) in batch.setup.facts().measures.iter().enumerate() {
            let mut cells = figures(
                &measure.title().to_string(),
                &batch.summary.measures[index],
                theme,
            );
            if index == lengths.measure {
                select(&mut cells, lengths.end);
            }
            let mut lines = vec![cells];
            if let Some(previous) = &lengths.previous {
                let before = figures("  before", &previous.summary.measures[index], theme);
                lines.push(before.map(|cell| cell.style(theme.muted())));
            }
            rows.push(lines);
        }
        Self {
            rows,
            selected: lengths.measure,
            theme,
        }
    }

    /// The height for the heading and as many measures as fit in `room`. At least one is shown, and
    /// the others can be scrolled to.
    pub fn height_within(&self, room: u16) -> u16 {
        let each = self.rows[0].len() as u16;
        1 + (room.saturating_sub(1) / each).clamp(1, self.rows.len() as u16) * each
    }
}

impl Widget for MeasureTable {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let headings = HEADINGS.map(Line::from);
        let mut widths = [0; HEADINGS.len()];
        for cells in self.rows.iter().flatten().chain([&headings]) {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = (cell.width() as u16).max(*width);
            }
        }
        let pointer = Span::styled("▶ ", self.theme.accent().ink());
        let used = pointer.width() as u16 + widths.iter().sum::<u16>();
        let gap = area.width.saturating_sub(used) / (widths.len() as u16 - 1);

        let table = Table::new(self.rows.iter().map(|lines| table_row(lines)), widths)
            .header(table_row(&[headings]).style(self.theme.muted()))
            .column_spacing(gap.clamp(1, WIDEST_GAP))
            .highlight_symbol(pointer)
            .highlight_spacing(HighlightSpacing::Always);
        let mut state = TableState::new().with_selected(self.selected);
        StatefulWidget::render(table, area, buf, &mut state);
    }
}

/// Several lines as one row, so that they scroll together.
fn table_row(lines: &[Cells]) -> Row<'static> {
    let cell = |column: usize| {
        let text = Text::from_iter(lines.iter().map(|cells| cells[column].clone()));
        if column == 0 {
            text
        } else {
            text.right_aligned()
        }
    };
    Row::new((0..HEADINGS.len()).map(cell)).height(lines.len() as u16)
}

fn select([label, _, _, fewest, most]: &mut Cells, end: End) {
    label.style = STRONG;
    let extreme = match end {
        End::Fewest => fewest,
        End::Most => most,
    };
    for span in &mut extreme.spans {
        span.style = SELECTED;
    }
}

fn figures(label: &str, measure: &Distribution, theme: Theme) -> Cells {
    let (mean, margin) = measure.rounded_mean().unwrap_or(("-".into(), None));
    let margin = margin
        .map(|margin| theme.spell(&format!(" ±{margin}")).into_owned())
        .unwrap_or_default();
    let whole =
        |value: Option<u32>| Line::from(value.map_or("-".into(), |value| thousands(value.into())));
    let [fewest, most] =
        [End::Fewest, End::Most].map(|end| whole(measure.extreme(end).map(|game| game.value)));
    [
        label.to_owned().into(),
        vec![mean.into(), Span::styled(margin, theme.muted())].into(),
        measure.written_median().unwrap_or("-".into()).into(),
        fewest,
        most,
    ]
}
