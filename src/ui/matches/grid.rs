//! Each caller's points in each game of a match.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::{gain, leaning, name_of, widest_name};
use crate::app::{Match, MatchTarget, Standing, Targets, Who};
use crate::games::{Sentence, sentence};
use crate::ui::parts::{fitting_line, section};
use crate::ui::theme::{SELECTED, STRONG, Theme};

const NARROWEST_GAME: u16 = 5;
const TITLED_GAME: u16 = 14;
const WIDEST_GAME: u16 = 18;
const TOTAL: &str = "  total";
const LEAD: &str = "  vs bird";

pub struct PointsGrid<'a> {
    pub the_match: &'a Match,
    /// The index of the selected game in the match.
    pub selected: usize,
    /// Whether each row has a blank one after it.
    pub is_spread_out: bool,
    pub theme: Theme,
}

impl StatefulWidget for PointsGrid<'_> {
    type State = Targets<MatchTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let block = section(
            fitting_line(&self.titles(), area.width, self.theme).style(STRONG),
            self.theme,
        );
        let inside = block.inner(area);
        block.render(area, buf);

        let ranking = self.the_match.ranking();
        let name_width = widest_name(&ranking);
        let room = inside
            .width
            .saturating_sub(name_width + (TOTAL.len() + LEAD.len()) as u16);
        let page = self.page(usize::from(room / NARROWEST_GAME).max(1));
        let game_width = (room / page.len() as u16).min(WIDEST_GAME);
        let mut widths = vec![Length(name_width)];
        widths.extend(page.clone().map(|_| Length(game_width)));
        widths.extend([TOTAL, LEAD].map(|heading| Length(heading.len() as u16)));

        let columns = Layout::horizontal(&widths).flex(Flex::Start).split(inside);
        for (&column, index) in columns[1..].iter().zip(page.clone()) {
            targets.add(column, MatchTarget::Game(index));
        }
        let margin = u16::from(self.is_spread_out);
        let rows = ranking
            .iter()
            .map(|it| self.row(it, page.clone()).top_margin(margin));
        let table = Table::new(rows, widths)
            .header(self.header(page.clone(), game_width))
            .column_spacing(0);
        Widget::render(table, inside, buf);
    }
}

impl PointsGrid<'_> {
    pub fn height(&self) -> u16 {
        let rows = self.the_match.callers.len() as u16 + 1;
        2 + rows * (1 + u16::from(self.is_spread_out))
    }

    /// The games that are in view, which include the selected one.
    fn page(&self, most: usize) -> Range<usize> {
        let games = self.the_match.games.len();
        let end = (self.selected / most * most + most).min(games);
        end.saturating_sub(most)..end
    }

    /// Several titles about the selected game, with the longest first.
    fn titles(&self) -> Vec<Sentence> {
        let game = &self.the_match.games[self.selected];
        let facts = game.moment.setup.facts();
        let (Some(true_odds), Some(outcome)) = (game.true_odds(), game.outcome) else {
            return Vec::new();
        };
        let name = sentence!("Game {}, {}", self.selected + 1, facts.title);
        let result = facts.heading(outcome);
        let odds = leaning(true_odds);
        vec![
            sentence!("{}: {}. The bird said {}.", name, result, odds),
            sentence!("{}: {}", name, result),
        ]
    }

    fn header(&self, page: Range<usize>, game_width: u16) -> Row<'static> {
        let mut cells = vec![Line::styled("game", self.theme.muted())];
        for index in page {
            let title = self.the_match.games[index].moment.setup.facts().title;
            let label = match game_width {
                TITLED_GAME.. => format!(" {} {title}", index + 1),
                _ => format!(" {}", index + 1),
            };
            let style = if index == self.selected {
                SELECTED
            } else {
                self.theme.muted()
            };
            cells.push(Line::from(Span::styled(label, style)).right_aligned());
        }
        cells.extend([TOTAL, LEAD].map(|heading| Line::styled(heading, self.theme.muted())));
        Row::new(cells)
    }

    fn row(&self, standing: &Standing, page: Range<usize>) -> Row<'static> {
        let mut figures = Vec::new();
        for game in &self.the_match.games[page] {
            figures.push(
                game.points_of(standing.who)
                    .map_or(Line::styled("·", self.theme.muted()), |points| {
                        gain(points, self.theme)
                    }),
            );
        }
        figures.push(Line::styled(standing.points().to_string(), STRONG));
        if standing.who != Who::Bird {
            figures.push(gain(standing.lead_over_the_bird(), self.theme));
        }
        let name = Line::from(name_of(standing, self.theme));
        Row::new(
            [name]
                .into_iter()
                .chain(figures.into_iter().map(Line::right_aligned)),
        )
    }
}
