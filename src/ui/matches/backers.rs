//! The panel once everyone has called: the chances now, and who has backed which side.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::chances::Chances;
use super::column::Column;
use super::{Shape, gain, name_of, remarks, widest_name};
use crate::app::{GameOnShow, Leaning, Match, MatchGame, Standing, Targets};
use crate::games::{Player, sentence};
use crate::study::{points, whole};
use crate::ui::game::OddsGraph;
use crate::ui::parts::{prose_line, row};
use crate::ui::theme::{STRONG, Theme};

/// The columns for a caller's points, and for their call in front of those.
const POINTS_WIDTH: u16 = " +25".len() as u16;
const CALL_WIDTH: u16 = " 100% ".len() as u16;

const GRAPH_HEIGHT: u16 = 7;

/// The rows that the graph must leave for the bird and its words.
const BIRDS_ROOM: u16 = 12;

pub struct BackersPanel<'a> {
    pub on_show: GameOnShow<'a>,
    pub the_match: &'a Match,
    /// The game's index in the match.
    pub index: usize,
    pub shape: Shape,
    pub theme: Theme,
}

/// Someone who has made a call in this game.
struct Backer<'a> {
    standing: Standing<'a>,
    /// The side that they backed, and how much. `None` for a call of 50%.
    leaning: Option<Leaning>,
    /// The points that they hope for, or once the game is over those that they got.
    points: i32,
}

impl Widget for BackersPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.shape {
            Shape::Column => self.render_column(Column::new(area, buf, self.theme)),
            Shape::Rows => self.render_rows(area, buf),
        }
    }
}

impl<'a> BackersPanel<'a> {
    fn game(&self) -> &MatchGame {
        &self.the_match.games[self.index]
    }

    fn is_over(&self) -> bool {
        self.game().outcome.is_some()
    }

    fn backers(&self) -> Vec<Backer<'a>> {
        let game = self.game();
        let backer = |standing: Standing<'a>| {
            let call = game.call_of(standing.who)?;
            let leaning = Leaning::of(call);
            let hope = leaning.map_or(0, |leaning| whole(points(call, leaning.player)));
            let points = game.points_of(standing.who).unwrap_or(hope);
            Some(Backer {
                standing,
                leaning,
                points,
            })
        };
        self.the_match
            .standings()
            .into_iter()
            .filter_map(backer)
            .collect()
    }

    fn render_column(&self, mut column: Column) {
        let history = self.on_show.playback.history();
        if !self.is_over() {
            self.render_chances(&mut column);
        }
        for side in [Some(Player::One), Some(Player::Two), None] {
            self.render_side(side, &mut column);
        }
        if self.is_over() && self.the_match.is_scored() {
            column.gap();
            column.standings(self.the_match);
        }
        if column.is_tall && column.rows_left() > GRAPH_HEIGHT + BIRDS_ROOM {
            column.gap();
            column.add(1, Span::styled("Who has been ahead", self.theme.muted()));
            let graph = OddsGraph {
                game: self.on_show,
                theme: self.theme,
            };
            graph.render(
                column.take(GRAPH_HEIGHT),
                column.buf,
                &mut Targets::default(),
            );
        }
        let remark = if self.is_over() {
            remarks::on_the_result(self.the_match, self.index, history)
        } else {
            remarks::on_its_own_call(self.game(), history)
        };
        column.finish_with(&remark);
    }

    fn render_chances(&self, column: &mut Column) {
        let chances = Chances::of(self.game(), self.on_show, self.theme);
        // A third chance keeps its row after it has gone, so that the callers under it stay put.
        let has_third = [self.game().odds, chances.map(|chances| chances.odds)]
            .iter()
            .flatten()
            .any(|odds| odds.likeliest_without_winner().is_some());
        let area = column.take(4 + u16::from(has_third));
        let mut block = Column::new(area, column.buf, self.theme);
        block.add(1, Span::styled("Chances now", STRONG));
        if let Some(chances) = chances {
            block.add(1, chances);
            for (name, chance) in chances.figures() {
                block.figure(name, Line::styled(chance, STRONG));
            }
        }
    }

    /// Lists those who backed `side`, or neither side, under a heading.
    fn render_side(&self, side: Option<Player>, column: &mut Column) {
        let theme = self.theme;
        let mut backers = self.backers();
        backers.retain(|backer| backer.leaning.map(|leaning| leaning.player) == side);
        if backers.is_empty() {
            return;
        }
        let heading = match side {
            Some(player) if self.is_over() => format!("Picked {player}"),
            Some(player) => format!("If {player} wins"),
            None => "Picked no side".into(),
        };
        let hue = side.map_or(theme.palette.neutral, |player| theme.player(player));
        column.gap();
        column.band(vec![heading.into()], hue.badge());

        let widest = widest_name(&self.the_match.standings());
        let has_room_for_calls = widest + CALL_WIDTH + POINTS_WIDTH <= column.width();
        for backer in backers {
            let mut figures = Line::default();
            if has_room_for_calls {
                let percent = backer.leaning.map_or(50, |leaning| leaning.percent);
                figures.push_span(Span::styled(format!("{percent}% "), theme.muted()));
            }
            figures.extend(self.points_in_line(backer.points));
            column.figure(name_of(&backer.standing, theme), figures);
        }
    }

    /// Points with room for their widest figure. They have a colour only once they are won or lost.
    fn points_in_line(&self, points: i32) -> Line<'static> {
        let mut line = gain(points, self.theme);
        if !self.is_over() {
            line = Span::styled(line.to_string(), STRONG).into();
        }
        let padding = " ".repeat(usize::from(POINTS_WIDTH) - line.width());
        line.spans.insert(0, padding.into());
        line
    }

    /// Draws one row about the game, and under it the callers, two to a row.
    fn render_rows(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        self.headline().render(row(area, 0), buf);
        let halves = Layout::horizontal([Fill(1); 2]).spacing(2);
        let name_width = widest_name(&self.the_match.standings()) + 1;
        // The bird is last, so it is the one to be left out if there are four callers.
        for (place, backer) in (0..).zip(self.backers()) {
            let half = row(area, 1 + place / 2).layout::<2>(&halves)[usize::from(place % 2)];
            let columns = [
                Length(name_width),
                Length("on Player 1".len() as u16),
                Length(POINTS_WIDTH),
            ];
            let [name, side, points] = half.layout(&Layout::horizontal(columns));
            name_of(&backer.standing, theme).render(name, buf);
            let words = match backer.leaning {
                Some(leaning) => sentence!("on {}", leaning.player),
                None => "no side".into(),
            };
            prose_line(&words, theme).render(side, buf);
            self.points_in_line(backer.points).render(points, buf);
        }
    }

    fn headline(&self) -> Line<'static> {
        if self.is_over() {
            return Line::styled("Points in this game", STRONG);
        }
        let mut line = Line::styled("Chances:", STRONG);
        let chances = Chances::of(self.game(), self.on_show, self.theme);
        for (name, chance) in chances.map(Chances::figures).unwrap_or_default() {
            line.extend(["  ".into(), name, format!(" {chance}").into()]);
        }
        line
    }
}
