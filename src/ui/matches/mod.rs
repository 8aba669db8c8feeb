//! A match of Call it: the game's own table, and under it the calls.

mod calling;
mod calls;
mod grid;
mod header;
mod names;
mod needle;
mod podium;
mod remarks;
mod reveal;
mod slider;
mod verdict;

#[cfg(test)]
mod made_up;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

pub use names::NamesView;

use super::game::{TABLE_HEIGHT, TableAndLog};
use super::parts::{Centred, split_bottom, split_top};
use super::theme::{Hue, Theme};
use crate::app::{Leaning, MOST_CALLERS, MatchScreen, Phase, Session, Sides, Standing, Who};
use crate::games::{Sentence, sentence};
use crate::text::listed;
use calling::CallingPanel;
use podium::PodiumPage;
use reveal::RevealPanel;

/// The least room that gets the large panel.
const LARGE_BODY: Size = Size::new(120, 38);

const ORDINALS: [&str; MOST_CALLERS] = ["1st", "2nd", "3rd", "4th"];

/// How much can be shown besides the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Room {
    Tight,
    Usual,
    Large,
}

impl Room {
    fn of(body: Rect) -> Self {
        if body.height >= LARGE_BODY.height && body.width >= LARGE_BODY.width {
            Self::Large
        } else if body.height >= TABLE_HEIGHT + Self::Usual.height() {
            Self::Usual
        } else {
            Self::Tight
        }
    }

    /// The height of the panel under the table.
    fn height(self) -> u16 {
        match self {
            Self::Tight => 3,
            Self::Usual => 7,
            Self::Large => 13,
        }
    }

    /// How many times their usual size the bird and the large letters are.
    fn scale(self) -> u16 {
        if self == Self::Large { 2 } else { 1 }
    }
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
        header::of(screen, area.width, theme).render(top, buf);

        let MatchScreen {
            the_match,
            index,
            phase,
            live,
            targets,
        } = screen;
        let (index, room) = (*index, Room::of(body));
        targets.clear();
        let Some(live) = live else {
            if *phase == Phase::Podium && the_match.is_scored() {
                return PodiumPage {
                    the_match,
                    selected: index,
                    room,
                    theme,
                }
                .render(body, buf, targets);
            }
            let waiting = if *phase == Phase::Podium {
                "Adding up…"
            } else {
                "Dealing…"
            };
            return Centred(vec![Line::styled(theme.spell(waiting), theme.muted())])
                .render(body, buf);
        };

        let (game, view) = live.begin_frame();
        let reveal = RevealPanel {
            on_show: game,
            the_match,
            index,
            room,
            theme,
        };
        if *phase == Phase::Result && room == Room::Tight {
            return reveal.render_page(body, buf);
        }
        let [table, below] = split_bottom(body, room.height());
        let sides = &Sides::default();
        TableAndLog {
            game,
            session,
            sides,
            is_to_be_called: true,
            shows_result: *phase == Phase::Result,
            offers_fair_game: false,
            theme,
        }
        .render(table, buf, view);
        match *phase {
            Phase::Calling(position) => CallingPanel {
                the_match,
                index,
                position,
                room,
                theme,
            }
            .render(below, buf, targets),
            _ => reveal.render(below, buf, &mut view.graph),
        }
    }
}

/// A caller's colour. It is neither player's colour, so that a caller is not mistaken for a player.
fn hue(who: Who, theme: Theme) -> Hue {
    match who {
        Who::Caller(place) => theme.palette.series[place],
        Who::Bird => theme.palette.neutral,
    }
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
