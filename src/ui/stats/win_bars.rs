//! A row for each group of games: who won how often as a bar, with its interval, and some figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use super::Clicks;
use super::parts::interval_span;
use crate::app::stats::{Pick, StatsTarget};
use crate::games::{Outcome, Player};
use crate::study::Summary;
use crate::ui::parts::{ScrollMark, odd_width};
use crate::ui::theme::{CHART, Hue, MUTED, NEUTRAL, PLAIN, PLAYERS, SELECTED, STRONG, Theme};

const GUTTER: u16 = 2;

/// With less than this for the bars, the figures of the intervals go.
const NARROWEST_BAR: u16 = 21;

/// The most rows that one group takes, gap included.
const TALLEST: u16 = 6;

pub struct WinBars<'a> {
    pub name: &'a str,
    /// Of the figures in each row.
    pub headings: Vec<&'a str>,
    pub rows: Vec<WinRow<'a>>,
    pub selected: usize,
    pub theme: Theme,
}

pub struct WinRow<'a> {
    pub name: String,
    pub summary: &'a Summary,
    pub figures: Vec<Line<'a>>,
}

impl StatefulWidget for WinBars<'_> {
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
        }
        .render(body, buf);
        for (line, place) in (0..).zip(body.rows()) {
            let row = usize::from(offset + line / pitch);
            targets.add(place, StatsTarget::OnTab(Pick::Row(row)));
        }
    }
}

/// Words stand beside the middle of a thick bar.
fn beside_bar(line: Line, bar_height: u16) -> Text {
    let mut lines = vec![Line::default(); usize::from((bar_height - 1) / 2)];
    lines.push(line);
    lines.into()
}

struct Column<'a> {
    heading: Line<'a>,
    cells: Vec<Line<'a>>,
}

impl<'a> Column<'a> {
    fn new(heading: Span<'a>, cells: impl Iterator<Item = Line<'a>>) -> Self {
        Self {
            heading: Line::from(heading).right_aligned(),
            cells: cells.map(Line::right_aligned).collect(),
        }
    }

    fn width(&self) -> u16 {
        let lines = self.cells.iter().chain([&self.heading]);
        lines.map(Line::width).max().unwrap_or(0) as u16
    }
}

impl<'a> WinBars<'a> {
    /// Each group takes `pitch` rows. The bars are the second column.
    fn table(&self, width: u16, pitch: u16) -> Table<'a> {
        let gap = u16::from(pitch > 1);
        let height = pitch - gap;
        let (columns, bar_width) = self.columns(width);
        let mut rows = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let mut cells: Vec<Text> = columns
                .iter()
                .map(|column| beside_bar(column.cells[index].clone(), height))
                .collect();
            cells.insert(1, self.bar(row.summary, bar_width, height));
            rows.push(Row::new(cells).height(height).top_margin(gap));
        }

        let between_ends = usize::from(bar_width.saturating_sub(6));
        let scale = format!("0%{:^between_ends$}100%", " 50%");
        let mut headings: Vec<Line> = columns
            .iter()
            .map(|column| column.heading.clone())
            .collect();
        headings.insert(1, Line::styled(scale, MUTED));
        let mut widths: Vec<_> = columns
            .iter()
            .map(|column| Length(column.width()))
            .collect();
        widths.insert(1, Fill(1));
        Table::new(rows, widths)
            .header(Row::new(headings))
            .column_spacing(GUTTER)
            .highlight_symbol(beside_bar(Line::styled("▶ ", CHART.ink()), height))
            .highlight_spacing(HighlightSpacing::Always)
    }

    /// Every column but the bars', and the width that they leave for those.
    fn columns(&self, width: u16) -> (Vec<Column<'a>>, u16) {
        let names = self.rows.iter().enumerate().map(|(index, row)| {
            let style = if index == self.selected {
                SELECTED
            } else {
                PLAIN
            };
            Span::styled(format!(" {} ", row.name), style).into()
        });
        let shares = self
            .rows
            .iter()
            .map(|row| row.summary.share(Outcome::Win(Player::One)));
        let percents = shares
            .clone()
            .map(|share| Line::from_iter(share.map(|share| share.percent())).style(STRONG));
        let intervals = shares
            .map(|share| Line::from_iter(share.map(|share| interval_span(&share, self.theme))));
        let mut columns = vec![
            Column::new(Span::styled(format!("{} ", self.name), MUTED), names),
            Column::new(Span::styled("Player 1", PLAYERS[0].ink().bold()), percents),
            Column::new(Span::styled("95%", MUTED), intervals),
        ];
        for (place, &heading) in self.headings.iter().enumerate() {
            let figures = self.rows.iter().map(|row| row.figures[place].clone());
            columns.push(Column::new(Span::styled(heading, MUTED), figures));
        }

        let left_over = |columns: &[Column]| {
            let used: u16 = columns.iter().map(|column| column.width() + GUTTER).sum();
            width.saturating_sub(used + 2 * GUTTER)
        };
        if left_over(&columns) < NARROWEST_BAR {
            columns.remove(2);
        }
        // An odd width gives the 50% mark a cell of its own.
        let bar_width = odd_width(left_over(&columns));
        (columns, bar_width)
    }

    /// Player 1's wins from the left, Player 2's from the right, and any others between. The middle line
    /// has the interval of Player 1's share, where that is wide enough to see.
    fn bar(&self, summary: &Summary, width: u16, height: u16) -> Text<'static> {
        let [Some(first), Some(second)] =
            Player::BOTH.map(|player| summary.share(Outcome::Win(player)))
        else {
            return Text::default();
        };
        let place = |share: f64| (share * f64::from(width)).round() as u16;
        let low = place(first.low);
        let high = place(first.high).saturating_sub(1);
        let cell = |x: u16, has_interval: bool| {
            let (hue, shade) = if x < place(first.share) {
                (PLAYERS[0], "█")
            } else if x >= place(1.0 - second.share) {
                (PLAYERS[1], "░")
            } else {
                (NEUTRAL, " ")
            };
            let is_in_interval = has_interval && high > low && (low..=high).contains(&x);
            let mark = if !is_in_interval {
                (x == width / 2).then_some("│")
            } else if x == low {
                Some("├")
            } else if x == high {
                Some("┤")
            } else {
                Some("─")
            };
            self.cell(hue, shade, mark)
        };
        let middle = (height - 1) / 2;
        let line = |y| (0..width).map(|x| cell(x, y == middle)).collect::<Line>();
        (0..height).map(line).collect()
    }

    fn cell(&self, hue: Hue, shade: &'static str, mark: Option<&'static str>) -> Span<'static> {
        if self.theme.has_solids() {
            Span::styled(mark.unwrap_or(" "), hue.badge())
        } else {
            Span::styled(mark.unwrap_or(shade), hue.shape())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Tally;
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
            .map(|(summary, name)| WinRow {
                name: name.into(),
                summary,
                figures: Vec::new(),
            });
        let bars = WinBars {
            name: "x",
            headings: Vec::new(),
            rows: rows.collect(),
            selected: 1,
            theme: COLOURLESS,
        };
        let lines = lines(&cells_of(56, 3, |area, buf| {
            bars.render(area, buf, &mut Clicks::default())
        }));
        assert!(
            lines[1].starts_with("   a   ████    ░░│░░░░░░░░░░") && lines[1].ends_with("±0.8"),
            "{lines:#?}"
        );
        assert!(
            lines[2].starts_with("▶  b   ██████████├────────┤░")
                && lines[2].ends_with("49.0 to 94.3"),
            "{lines:#?}"
        );
    }
}
