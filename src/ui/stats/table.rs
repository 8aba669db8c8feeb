//! The table of measures. Each figure of the previous rules stands right by its new one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use crate::app::Lengths;
use crate::games::Measure;
use crate::study::{Batch, Distribution, End};
use crate::text::thousands;
use crate::ui::theme::{CHART, MUTED, SELECTED, STRONG, Theme};

const HEADINGS: [&str; 5] = ["per game", "average", "median", "fewest", "most"];
const WIDEST_GAP: u16 = 7;

type Cells = [Line<'static>; HEADINGS.len()];

pub struct MeasureTable {
    /// For each measure its figures, and then any from before.
    rows: Vec<Vec<Cells>>,
    selected: usize,
}

impl MeasureTable {
    pub fn new(batch: &Batch, lengths: &Lengths, theme: Theme) -> Self {
        let row = |(index, measure): (usize, &Measure)| {
            let mut cells = figures(measure.label, &batch.summary.measures[index], theme);
            if index == lengths.measure {
                let [label, _, _, fewest, most] = &mut cells;
                let extreme = if lengths.end == End::Most {
                    most
                } else {
                    fewest
                };
                extreme
                    .spans
                    .iter_mut()
                    .for_each(|span| span.style = SELECTED);
                label.style = STRONG;
            }
            let before = lengths
                .previous
                .iter()
                .map(|previous| figures("  before", &previous.summary.measures[index], theme));
            std::iter::once(cells)
                .chain(before.map(|cells| cells.map(|cell| cell.style(MUTED))))
                .collect()
        };
        Self {
            rows: batch
                .setup
                .facts()
                .measures
                .iter()
                .enumerate()
                .map(row)
                .collect(),
            selected: lengths.measure,
        }
    }

    /// The heading and as many measures as fit in `room`, but at least one. The others are scrolled to.
    pub fn height_within(&self, room: u16) -> u16 {
        let each = self.rows[0].len() as u16;
        1 + (room.saturating_sub(1) / each).clamp(1, self.rows.len() as u16) * each
    }
}

impl Widget for MeasureTable {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let headings = HEADINGS.map(Line::from);
        let pointer = Span::styled("▶ ", CHART.ink());
        let widest = |column: usize| {
            self.rows
                .iter()
                .flatten()
                .chain([&headings])
                .map(|cells| cells[column].width() as u16)
                .max()
        };
        let widths: [u16; HEADINGS.len()] =
            std::array::from_fn(|column| widest(column).unwrap_or(0));
        let spare = area
            .width
            .saturating_sub(pointer.width() as u16 + widths.iter().sum::<u16>());
        let row = |lines: &[Cells]| {
            let cell =
                |column: usize| Text::from_iter(lines.iter().map(|cells| cells[column].clone()));
            let cells = (0..HEADINGS.len()).map(|column| {
                if column == 0 {
                    cell(0)
                } else {
                    cell(column).right_aligned()
                }
            });
            Row::new(cells).height(lines.len() as u16)
        };
        let table = Table::new(self.rows.iter().map(|lines| row(lines)), widths)
            .header(row(&[headings]).style(MUTED))
            .column_spacing((spare / (widths.len() as u16 - 1)).clamp(1, WIDEST_GAP))
            .highlight_symbol(pointer)
            .highlight_spacing(HighlightSpacing::Always);
        StatefulWidget::render(
            table,
            area,
            buf,
            &mut TableState::new().with_selected(self.selected),
        );
    }
}

fn figures(label: &'static str, measure: &Distribution, theme: Theme) -> Cells {
    let (mean, margin) = measure.rounded_mean().unwrap_or(("-".into(), None));
    let margin = margin
        .map(|margin| theme.spell(&format!(" ±{margin}")).into_owned())
        .unwrap_or_default();
    let whole =
        |value: Option<u32>| Line::from(value.map_or("-".into(), |value| thousands(value.into())));
    let [fewest, most] =
        [End::Fewest, End::Most].map(|end| whole(measure.extreme(end).map(|game| game.value)));
    [
        label.into(),
        vec![mean.into(), Span::styled(margin, MUTED)].into(),
        whole(measure.median()),
        fewest,
        most,
    ]
}
