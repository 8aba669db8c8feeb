//! A row for each group of games: who won how often as a bar, with its interval, and some figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use super::share_spans;
use crate::app::{StatsTarget, Targets};
use crate::games::{Outcome, Player};
use crate::study::Summary;
use crate::ui::parts::ScrollMark;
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

impl<'a> StatefulWidget for WinBars<'a> {
    type State = Targets<StatsTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let count = self.rows.len() as u16;
        let room = area.height.saturating_sub(1);
        let pitch = (room / count.max(1)).clamp(1, TALLEST);
        let gap = u16::from(pitch > 1);
        let shown = (room / pitch).min(count);
        // A list too long for its room shows its middle, where most of the games are.
        let selected = self.selected as u16;
        let offset = ((count - shown) / 2)
            .max((selected + 1).saturating_sub(shown))
            .min(selected);

        let (columns, bar_width) = self.columns(area.width);
        let cells = |index: usize| {
            // Words stand beside the middle of a thick bar.
            let beside = |column: &Column<'a>| {
                Text::from(
                    [
                        vec![Line::default(); usize::from((pitch - gap - 1) / 2)],
                        vec![column.cells[index].clone()],
                    ]
                    .concat(),
                )
            };
            let mut cells: Vec<Text> = columns.iter().map(beside).collect();
            cells.insert(
                1,
                self.bar(self.rows[index].summary, bar_width, pitch - gap),
            );
            Row::new(cells).height(pitch - gap).top_margin(gap)
        };
        let mut headings: Vec<Line> = columns
            .iter()
            .map(|column| column.heading.clone())
            .collect();
        headings.insert(
            1,
            Line::styled(
                format!(
                    "0%{:^1$}100%",
                    " 50%",
                    usize::from(bar_width.saturating_sub(6))
                ),
                MUTED,
            ),
        );
        let mut widths: Vec<_> = columns
            .iter()
            .map(|column| Length(column.width()))
            .collect();
        widths.insert(1, Fill(1));
        let pointer = [
            vec![Line::default(); usize::from((pitch - gap - 1) / 2)],
            vec![Line::styled("▶ ", CHART.ink())],
        ]
        .concat();
        let table = Table::new((0..self.rows.len()).map(cells), widths)
            .header(Row::new(headings))
            .column_spacing(GUTTER)
            .highlight_symbol(pointer)
            .highlight_spacing(HighlightSpacing::Always);
        let mut state = TableState::new()
            .with_offset(offset.into())
            .with_selected(self.selected);
        StatefulWidget::render(
            table,
            Rect {
                width: area.width.saturating_sub(GUTTER),
                ..area
            },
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
            targets.add(place, StatsTarget::Row(usize::from(offset + line / pitch)));
        }
    }
}

struct Column<'a> {
    heading: Line<'a>,
    cells: Vec<Line<'a>>,
}

impl Column<'_> {
    fn width(&self) -> u16 {
        self.cells
            .iter()
            .chain([&self.heading])
            .map(Line::width)
            .max()
            .unwrap_or(0) as u16
    }
}

impl<'a> WinBars<'a> {
    /// Every column but the bars', and the width that they leave for those.
    fn columns(&self, width: u16) -> (Vec<Column<'a>>, u16) {
        let column = |heading: Span<'a>, cell: &dyn Fn(usize, &WinRow<'a>) -> Line<'a>| Column {
            heading: Line::from(heading).right_aligned(),
            cells: self
                .rows
                .iter()
                .enumerate()
                .map(|(index, row)| cell(index, row).right_aligned())
                .collect(),
        };
        let share = |part: usize, row: &WinRow| {
            row.summary
                .share(Outcome::Win(Player::One))
                .map(|share| share_spans(&share, self.theme)[part].clone())
                .into_iter()
                .collect::<Line>()
        };
        let name = |index, row: &WinRow| {
            Span::styled(
                format!(" {} ", row.name),
                if index == self.selected {
                    SELECTED
                } else {
                    PLAIN
                },
            )
            .into()
        };
        let mut columns = vec![
            column(Span::styled(format!("{} ", self.name), MUTED), &name),
            column(
                Span::styled("Player 1", PLAYERS[0].ink().bold()),
                &|_, row| share(0, row).style(STRONG),
            ),
            column(Span::styled("95%", MUTED), &|_, row| share(1, row)),
        ];
        columns.extend(self.headings.iter().enumerate().map(|(place, &it)| {
            column(Span::styled(it, MUTED), &|_, row| {
                row.figures[place].clone()
            })
        }));
        let left = |columns: &[Column]| {
            width.saturating_sub(
                2 * GUTTER + columns.iter().map(|it| it.width() + GUTTER).sum::<u16>(),
            )
        };
        if left(&columns) < NARROWEST_BAR {
            columns.remove(2);
        }
        // An odd width gives the 50% mark a cell of its own.
        let bar_width = left(&columns).saturating_sub(1) | 1;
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
            let (hue, shade) = match x {
                _ if x < place(first.share) => (PLAYERS[0], "█"),
                _ if x >= place(1.0 - second.share) => (PLAYERS[1], "░"),
                _ => (NEUTRAL, " "),
            };
            let mark = match x {
                _ if has_interval && high > low && (low..=high).contains(&x) => Some(if x == low {
                    "├"
                } else if x == high {
                    "┤"
                } else {
                    "─"
                }),
                _ => (x == width / 2).then_some("│"),
            };
            self.cell(hue, shade, mark)
        };
        (0..height)
            .map(|y| {
                (0..width)
                    .map(|x| cell(x, y == (height - 1) / 2))
                    .collect::<Line>()
            })
            .collect()
    }

    fn cell(&self, hue: Hue, shade: &'static str, mark: Option<&'static str>) -> Span<'static> {
        match self.theme.has_solids() {
            true => Span::styled(mark.unwrap_or(" "), hue.badge()),
            false => Span::styled(mark.unwrap_or(shade), hue.shape()),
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
            bars.render(area, buf, &mut Targets::default())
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
