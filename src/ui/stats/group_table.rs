//! A row for each group of games: a bar for who won how often or for their length, and some figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use super::Clicks;
use super::bars::{WinBar, length_bar};
use super::parts::interval_span;
use crate::app::stats::by_rule::Plot;
use crate::app::stats::{Pick, StatsTarget};
use crate::games::{Facts, Outcome, Player};
use crate::study::Summary;
use crate::text::percent_of;
use crate::ui::parts::{ScrollMark, odd_width};
use crate::ui::theme::{CHART, MUTED, PLAIN, PLAYERS, SELECTED, STRONG, Theme};

const WINS: Outcome = Outcome::Win(Player::One);
const GUTTER: u16 = 2;

/// With less than this for the bars, the intervals go, and with less than the least the last column too.
const NARROW_BAR: u16 = 21;
const LEAST_BAR: u16 = 13;

/// Draws or endless games get a column once they are this share of some row.
const WORTH_A_COLUMN: f64 = 0.001;

/// The most rows that one group takes, gap included.
const TALLEST: u16 = 6;

pub struct GroupTable<'a> {
    pub facts: &'a Facts,
    pub plot: Plot,
    pub name: &'a str,
    /// Of the figures in each row.
    pub headings: Vec<&'a str>,
    pub rows: Vec<GroupRow<'a>>,
    pub selected: usize,
    pub theme: Theme,
}

pub struct GroupRow<'a> {
    pub name: String,
    pub summary: &'a Summary,
    pub figures: Vec<Line<'a>>,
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

impl<'a> GroupTable<'a> {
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
            let bar = match self.plot {
                Plot::Wins => WinBar {
                    summary: row.summary,
                    theme: self.theme,
                }
                .text(bar_width, height),
                Plot::Length => length_bar(row.summary, self.longest_mean(), bar_width, height),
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
        let mut columns = vec![Column::new(
            Span::styled(format!("{} ", self.name), MUTED),
            names,
        )];
        columns.extend(match self.plot {
            Plot::Wins => self.columns_of_wins(),
            Plot::Length => self.columns_of_lengths(),
        });
        for (place, &heading) in self.headings.iter().enumerate() {
            let figures = self.rows.iter().map(|row| row.figures[place].clone());
            columns.push(Column::new(Span::styled(heading, MUTED), figures));
        }

        let left_over = |columns: &[Column]| {
            let used: u16 = columns.iter().map(|column| column.width() + GUTTER).sum();
            width.saturating_sub(used + 2 * GUTTER)
        };
        if left_over(&columns) < NARROW_BAR {
            columns.remove(2);
        }
        if left_over(&columns) < LEAST_BAR && !self.headings.is_empty() {
            columns.pop();
        }
        // An odd width gives the 50% mark a cell of its own.
        let bar_width = odd_width(left_over(&columns));
        (columns, bar_width)
    }

    /// Player 1's wins from the left, Player 2's from the right, and any others between. The middle line
    /// has the interval of Player 1's share, where that is wide enough to see.
    fn column(&self, heading: Span<'a>, cell: impl Fn(&Summary) -> Option<Span<'a>>) -> Column<'a> {
        Column::new(
            heading,
            self.rows
                .iter()
                .map(|row| Line::from_iter(cell(row.summary))),
        )
    }

    fn column_of_shares(&self, outcome: Outcome) -> Column<'a> {
        let heading = match outcome {
            Outcome::Win(player) => Span::styled(player.to_string(), PLAYERS[player].ink().bold()),
            Outcome::Draw => Span::styled(self.facts.draw.trim_start_matches("a "), MUTED),
            Outcome::Endless => Span::styled("endless", MUTED),
        };
        let style = if outcome == WINS { STRONG } else { PLAIN };
        self.column(heading, |summary| {
            let (count, games) = (summary.count(outcome), summary.games());
            (games > 0)
                .then(|| Span::styled(percent_of(count as f64, (games - count) as f64), style))
        })
    }

    /// Player 2's share is simply the rest, unless some games have no winner.
    fn columns_of_wins(&self) -> Vec<Column<'a>> {
        let interval = |summary: &Summary| Some(interval_span(&summary.share(WINS)?, self.theme));
        let mut columns = vec![
            self.column_of_shares(WINS),
            self.column(Span::styled("95%", MUTED), interval),
        ];
        let mut others = vec![Outcome::Draw, Outcome::Endless];
        others.retain(|&outcome| {
            let mut shares = self
                .rows
                .iter()
                .filter_map(|row| row.summary.share(outcome));
            shares.any(|share| share.share >= WORTH_A_COLUMN)
        });
        if !others.is_empty() {
            others.insert(0, Outcome::Win(Player::Two));
        }
        columns.extend(
            others
                .into_iter()
                .map(|outcome| self.column_of_shares(outcome)),
        );
        columns
    }

    fn columns_of_lengths(&self) -> Vec<Column<'a>> {
        let mean = |summary: &Summary| {
            Some(Span::styled(
                format!("{:.1}", summary.lengths().mean()?),
                STRONG,
            ))
        };
        let margin = |summary: &Summary| {
            let (_, margin) = summary.lengths().rounded_mean()?;
            Some(Span::styled(
                self.theme.spell(&format!(" ±{}", margin?)).into_owned(),
                MUTED,
            ))
        };
        vec![
            self.column(Span::styled(self.facts.measures[0].label, STRONG), mean),
            self.column(Span::styled("95%", MUTED), margin),
            self.column_of_shares(WINS),
            self.column_of_shares(Outcome::Win(Player::Two)),
        ]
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
    use crate::games::{Kind, Tally};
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
            headings: Vec::new(),
            rows: rows.collect(),
            selected: 1,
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
