//! The figures beside the bars in a table of groups, as many as matter and fit.

use ratatui::text::{Line, Span};

use super::parts::interval_span;
use crate::app::stats::by_rule::Plot;
use crate::games::{Facts, Outcome, Player};
use crate::study::Summary;
use crate::text::{percent_among, thousands};
use crate::ui::parts::odd_width;
use crate::ui::theme::{PLAIN, SELECTED, STRONG, Theme};

pub const GUTTER: u16 = 2;

/// Columns are dropped from the right until the bars have this much room.
pub const LEAST_BAR: u16 = 13;

/// Draws or endless games get a column once they are this share of some row.
const WORTH_A_COLUMN: f64 = 0.001;

/// Whether the rows have different numbers of games, which then need a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowSizes {
    Equal,
    Different,
}

pub struct Column<'a> {
    pub heading: Line<'a>,
    pub cells: Vec<Line<'a>>,
}

impl<'a> Column<'a> {
    fn new(heading: Span<'a>, cells: impl Iterator<Item = Line<'a>>) -> Self {
        Self {
            heading: Line::from(heading).right_aligned(),
            cells: cells.map(Line::right_aligned).collect(),
        }
    }

    pub fn width(&self) -> u16 {
        let lines = self.cells.iter().chain([&self.heading]);
        lines.map(Line::width).max().unwrap_or(0) as u16
    }
}

pub struct GroupRow<'a> {
    pub name: String,
    pub summary: &'a Summary,
    /// Further figures, one for each of the table's `headings`.
    pub figures: Vec<Line<'a>>,
}

/// What the columns are made from. The fields are those of the table.
pub struct Columns<'table, 'a> {
    pub facts: &'a Facts,
    pub plot: Plot,
    pub name: &'a str,
    pub sizes: RowSizes,
    pub headings: &'table [&'a str],
    pub rows: &'table [GroupRow<'a>],
    pub selected: usize,
    pub theme: Theme,
}

impl<'a> Columns<'_, 'a> {
    /// Every column except the bars, and the width that is left for the bars.
    pub fn fitting(&self, width: u16) -> (Vec<Column<'a>>, u16) {
        let names = self.rows.iter().enumerate().map(|(index, row)| {
            let style = if index == self.selected {
                SELECTED
            } else {
                PLAIN
            };
            Span::styled(format!(" {} ", row.name), style).into()
        });
        let mut columns = vec![Column::new(
            Span::styled(format!("{} ", self.name), self.theme.muted()),
            names,
        )];
        columns.extend(match self.plot {
            Plot::Wins => self.columns_of_wins(),
            Plot::Length => self.columns_of_lengths(),
        });
        // The name, the main figure and its margin are always kept, and so are the games. Without
        // the last two, a gap that is only chance would look real.
        let mut always_kept = 3;
        if self.sizes == RowSizes::Different {
            let games = |summary: &Summary| Some(thousands(summary.games()).into());
            let heading = Span::styled("games", self.theme.muted());
            columns.insert(always_kept, self.column(heading, games));
            always_kept += 1;
        }
        for (place, &heading) in self.headings.iter().enumerate() {
            let figures = self.rows.iter().map(|row| row.figures[place].clone());
            columns.push(Column::new(
                Span::styled(heading, self.theme.muted()),
                figures,
            ));
        }

        let left_over = |columns: &[Column]| {
            let used: u16 = columns.iter().map(|column| column.width() + GUTTER).sum();
            width.saturating_sub(used + 2 * GUTTER)
        };
        while left_over(&columns) < LEAST_BAR && columns.len() > always_kept {
            columns.pop();
        }
        // An odd width gives the 50% mark a cell of its own.
        let bar_width = odd_width(left_over(&columns));
        (columns, bar_width)
    }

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
            Outcome::Win(player) => Span::styled(player.to_string(), self.theme.name(player)),
            Outcome::Draw => {
                Span::styled(self.facts.draw.trim_start_matches("a "), self.theme.muted())
            }
            Outcome::Endless => Span::styled("endless", self.theme.muted()),
        };
        self.column(heading, |summary| {
            let share = summary.share(outcome)?;
            Some(if outcome == Outcome::PLAYER_1_WINS {
                // This share stands beside its interval, so it has as many decimals.
                Span::styled(share.percent(), STRONG)
            } else {
                percent_among(summary.count(outcome), summary.games()).into()
            })
        })
    }

    /// The 95% interval of Player 1's share.
    fn column_of_margins(&self) -> Column<'a> {
        self.column(Span::styled("95%", self.theme.muted()), |summary| {
            Some(interval_span(
                &summary.share(Outcome::PLAYER_1_WINS)?,
                self.theme,
            ))
        })
    }

    /// The columns for who won. Player 2's share is left out if it is simply the rest.
    fn columns_of_wins(&self) -> Vec<Column<'a>> {
        let mut columns = vec![
            self.column_of_shares(Outcome::PLAYER_1_WINS),
            self.column_of_margins(),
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
            let (mean, _) = summary.lengths().rounded_mean()?;
            Some(Span::styled(mean, STRONG))
        };
        let margin = |summary: &Summary| {
            let (_, margin) = summary.lengths().rounded_mean()?;
            Some(Span::styled(
                self.theme.spell(&format!(" ±{}", margin?)).into_owned(),
                self.theme.muted(),
            ))
        };
        vec![
            self.column(Span::styled(self.facts.measures[0].label, STRONG), mean),
            self.column(Span::styled("95%", self.theme.muted()), margin),
            self.column_of_shares(Outcome::PLAYER_1_WINS),
            self.column_of_margins(),
        ]
    }
}
