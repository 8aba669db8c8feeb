//! A match of Call it: the game's own table, and beside it a panel with the calls.

mod backers;
mod calling;
mod chances;
mod column;
mod grid;
mod header;
mod names;
mod podium;
mod remarks;
mod slider;
mod verdict;

#[cfg(test)]
mod made_up;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

pub use names::NamesView;

use super::game::TableAndLog;
use super::parts::{Centred, split_bottom, split_top};
use super::theme::{Hue, Theme};
use crate::app::{
    Leaning, LogStyle, MOST_CALLERS, MatchScreen, Phase, Session, Sides, Standing, Who,
};
use crate::games::{Sentence, sentence};
use crate::text::listed;
use backers::BackersPanel;
use calling::CallingPanel;
use podium::PodiumPage;

/// The least room in which a whole page has its bird and its letters at twice their size.
const LARGE_PAGE: Size = Size::new(120, 38);

/// A panel beside the table needs room for the longest name and its points.
const NARROWEST_PANEL: u16 = 17;

/// The height of the panel where it must go under the table.
const PANEL_ROWS: u16 = 3;

const ORDINALS: [&str; MOST_CALLERS] = ["1st", "2nd", "3rd", "4th"];

/// Where the panel is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    /// It stands beside the table, where the log is when a game is watched.
    Column,
    /// It is a few rows under the table.
    Rows,
}

/// How many times their usual size the bird and the large letters are, on a page of this size.
fn scale_of(page: Rect) -> u16 {
    let is_large = page.width >= LARGE_PAGE.width && page.height >= LARGE_PAGE.height;
    if is_large { 2 } else { 1 }
}

pub struct MatchView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for MatchView<'_> {
    type State = MatchScreen;

    fn render(self, area: Rect, buf: &mut Buffer, screen: &mut MatchScreen) {
        let Self { session, theme } = self;
        let [top, body] = split_top(area, 1);
        screen.targets.clear();
        let mut shape = None;
        if screen.is_over() {
            let page = PodiumPage {
                ceremony: screen.ceremony(session.now),
                the_match: &screen.the_match,
                selected: screen.index,
                theme,
            };
            page.render(body, buf, &mut screen.targets);
        } else if screen.live.is_some() {
            shape = self.render_game(body, buf, screen);
        } else {
            let is_last = screen.index >= screen.the_match.plan.games;
            let waiting = if is_last {
                "Adding up…"
            } else {
                "Dealing…"
            };
            Centred(vec![Line::styled(theme.spell(waiting), theme.muted())]).render(body, buf);
        }
        header::of(screen, shape, area.width, theme).render(top, buf);
    }
}

impl MatchView<'_> {
    /// Draws the table, with the panel or the log. Returns the panel's shape, if it was drawn.
    fn render_game(&self, area: Rect, buf: &mut Buffer, screen: &mut MatchScreen) -> Option<Shape> {
        let &Self { session, theme } = self;
        let (the_match, index) = (&screen.the_match, screen.index);
        let (game, view) = screen.live.as_mut()?.begin_frame();
        let table_and_log = TableAndLog {
            game,
            session,
            sides: &Sides::default(),
            is_to_be_called: game.playback.turn() == the_match.games[index].moment.turn,
            shows_result: screen.phase == Phase::Result,
            offers_fair_game: false,
            theme,
        };
        let (shape, [table, panel]) = match table_and_log.split(area, LogStyle::Brief) {
            (_, Some(log)) => {
                let columns = [Fill(1), Length(log.width.max(NARROWEST_PANEL))];
                (
                    Shape::Column,
                    area.layout(&Layout::horizontal(columns).spacing(1)),
                )
            }
            (_, None) => (Shape::Rows, split_bottom(area, PANEL_ROWS)),
        };
        table_and_log.render_table(table, buf, view);

        if screen.shows_log {
            table_and_log.render_log(LogStyle::Brief, panel, buf, view);
            return None;
        }
        if let Phase::Calling(pick) = screen.phase {
            CallingPanel {
                the_match,
                index,
                pick,
                shape,
                theme,
            }
            .render(panel, buf, &mut screen.targets);
        } else {
            BackersPanel {
                on_show: game,
                the_match,
                index,
                shape,
                theme,
            }
            .render(panel, buf);
        }
        Some(shape)
    }
}

/// A caller's colour. It is neither player's colour, so that a caller is not mistaken for a player.
fn hue(who: Who, theme: Theme) -> Hue {
    match who {
        Who::Caller(place) => theme.palette.series[place],
        Who::Bird => theme.palette.neutral,
    }
}

/// A name in its owner's colour.
fn name_of(standing: &Standing, theme: Theme) -> Span<'static> {
    Span::styled(
        standing.name.to_owned(),
        hue(standing.who, theme).ink().bold(),
    )
}

/// A chance in words, such as "70% Player 1".
fn leaning(chance: f64) -> Sentence {
    match Leaning::of(chance) {
        Some(Leaning { player, percent }) => sentence!("{}% {}", percent, player),
        None => "50% each".into(),
    }
}

/// Points won or lost, with their sign and their colour.
fn gain(points: i32, theme: Theme) -> Line<'static> {
    let style: Style = match points {
        0 => return Line::styled("0", theme.muted()),
        1.. => theme.palette.good.ink().bold(),
        _ => theme.problem(),
    };
    Line::from(Span::styled(format!("{points:+}"), style))
}

fn names_of(standings: &[Standing]) -> String {
    let names: Vec<_> = standings.iter().map(|standing| standing.name).collect();
    listed(&names)
}

fn widest_name(standings: &[Standing]) -> u16 {
    let widths = standings.iter().map(|standing| standing.name.width());
    widths.max().unwrap_or(0) as u16
}
