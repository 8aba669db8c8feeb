//! A row for each group of games: a bar for who won how often or for their length, and some
//! figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use super::Clicks;
use super::bars::{WinBar, length_bar};
use super::group_columns::{Columns, GUTTER, GroupRow, LEAST_BAR, RowSizes};
use crate::app::stats::Action;
use crate::app::stats::by_rule::Plot;
use crate::games::Facts;
use crate::ui::parts::ScrollMark;
use crate::ui::theme::Theme;

/// The most rows that one group takes, gap included.
const TALLEST: u16 = 6;

pub struct GroupTable<'a> {
    pub facts: &'a Facts,
    pub plot: Plot,
    pub name: &'a str,
    pub sizes: RowSizes,
    /// The headings of the extra figures in each row.
    pub headings: Vec<&'a str>,
    pub rows: Vec<GroupRow<'a>>,
    pub selected: usize,
    /// The action for a click on the row at an index.
    pub pick: fn(usize) -> Action,
    pub theme: Theme,
}

impl StatefulWidget for GroupTable<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let count = self.rows.len() as u16;
        let room = area.height.saturating_sub(1);
        let pitch = (room / count.max(1)).clamp(1, TALLEST);
        let shown = (room / pitch).min(count);
        // A list too long for its room shows its middle, where most of the games are.
        let selected = self.selected as u16;
        let least_offset = (selected + 1).saturating_sub(shown);
        let offset = ((count - shown) / 2).max(least_offset).min(selected);

        let mut state = TableState::new()
            .with_offset(offset.into())
            .with_selected(self.selected);
        let beside_scrollbar = Rect {
            width: area.width.saturating_sub(GUTTER),
            ..area
        };
        StatefulWidget::render(
            self.table(area.width, pitch),
            beside_scrollbar,
            buf,
            &mut state,
        );

        let body = Rect {
            y: area.y + 1,
            height: shown * pitch,
            ..area
        };
        ScrollMark {
            above: offset.into(),
            hidden: (count - shown).into(),
            theme: self.theme,
        }
        .render(body, buf);
        for (line, place) in (0..).zip(body.rows()) {
            let row = usize::from(offset + line / pitch);
            targets.add(place, (self.pick)(row));
        }
    }
}

/// Pads a line so that it is level with the middle of a thick bar.
fn beside_bar(line: Line, bar_height: u16) -> Text {
    let mut lines = vec![Line::default(); usize::from((bar_height - 1) / 2)];
    lines.push(line);
    lines.into()
}

impl<'a> GroupTable<'a> {
    /// Builds the table, with the bars in its second column. Each group takes `pitch` rows.
    fn table(&self, width: u16, pitch: u16) -> Table<'a> {
        let gap = u16::from(pitch > 1);
        let height = pitch - gap;
        let Self {
            facts,
            plot,
            name,
            selected,
            theme,
            ..
        } = *self;
        let columns = Columns {
            facts,
            plot,
            name,
            sizes: self.sizes,
            headings: &self.headings,
            rows: &self.rows,
            selected,
            theme,
        };
        let (columns, bar_width) = columns.fitting(width);
        let mut rows = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let mut cells: Vec<Text> = columns
                .iter()
                .map(|column| beside_bar(column.cells[index].clone(), height))
                .collect();
            let bar = match self.plot {
                Plot::Wins => WinBar {
                    summary: row.summary,
                    theme: self.theme,
                }
                .text(bar_width, height),
                Plot::Length => {
                    length_bar(row.summary, self.longest_mean(), bar_width, height, theme)
                }
            };
            cells.insert(1, bar);
            rows.push(Row::new(cells).height(height).top_margin(gap));
        }

        let between_ends = usize::from(bar_width.saturating_sub(6));
        let scale = match self.plot {
            Plot::Wins if bar_width < LEAST_BAR => format!("0%{:between_ends$}100%", ""),
            Plot::Wins => format!("0%{:^between_ends$}100%", " 50%"),
            Plot::Length => "average length".into(),
        };
        let mut headings: Vec<Line> = columns
            .iter()
            .map(|column| column.heading.clone())
            .collect();
        headings.insert(1, Line::styled(scale, theme.muted()));
        let mut widths: Vec<_> = columns
            .iter()
            .map(|column| Length(column.width()))
            .collect();
        widths.insert(1, Fill(1));
        Table::new(rows, widths)
            .header(Row::new(headings))
            .column_spacing(GUTTER)
            .highlight_symbol(beside_bar(
                Line::from(Span::styled("▶ ", theme.accent().ink())),
                height,
            ))
            .highlight_spacing(HighlightSpacing::Always)
    }

    fn longest_mean(&self) -> f64 {
        let means = self
            .rows
            .iter()
            .filter_map(|row| row.summary.lengths().mean());
        means.fold(0.0, f64::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, Outcome, Tally};
    use crate::study::Summary;
    use crate::ui::parts::testing::{COLOURLESS, cells_of, lines};

    #[test]
    fn a_bar_has_each_players_wins_the_draws_between_and_a_wide_interval() {
        let of = |counts: [u64; 3]| {
            let mut summary = Summary::default();
            for (outcome, count) in Outcome::ALL.into_iter().zip(counts) {
                (0..count).for_each(|seed| {
                    summary.add(
                        &Tally {
                            outcome,
                            measures: [1; 4],
                        },
                        seed,
                    )
                });
            }
            summary
        };
        let summaries = [of([2000, 6000, 2000]), of([8, 2, 0])];
        let rows = summaries
            .iter()
            .zip(["a", "b"])
            .map(|(summary, name)| GroupRow {
                name: name.into(),
                summary,
                figures: Vec::new(),
            });
        let bars = GroupTable {
            facts: Kind::War.facts(),
            plot: Plot::Wins,
            name: "x",
            sizes: RowSizes::Equal,
            headings: Vec::new(),
            rows: rows.collect(),
            selected: 1,
            pick: Action::PickTab,
            theme: COLOURLESS,
        };
        let lines = lines(&cells_of(73, 3, |area, buf| {
            bars.render(area, buf, &mut Clicks::default())
        }));
        assert!(
            lines[1].starts_with("   a   ████    ░░│░░░░░░░░░░")
                && lines[1].ends_with("±0.8     60.0%  20.0%"),
            "{lines:#?}"
        );
        assert!(
            lines[2].starts_with("▶  b   ██████████├────────┤░")
                && lines[2].contains("49.0 to 94.3"),
            "{lines:#?}"
        );
    }
}
