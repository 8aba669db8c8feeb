//! A match of Call it: the game's own table, over the line on which the calls are made.

mod line;
mod names;
mod panels;
mod plot;
mod scoreboard;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

pub use names::NamesView;

use super::game::{OddsPanel, TableAndLog};
use super::parts::{Centred, Header};
use super::theme::{Hue, MUTED, NEUTRAL, SERIES, STRONG, Theme};
use crate::app::{CallScreen, Match, NAME_COLUMNS, Phase, Session, Sides, Standing};
use crate::games::Player;
use crate::text::truncated;
use panels::{CallPanel, RevealPanel};
use scoreboard::Scoreboard;

const TABLE_HEIGHT: u16 = 15;
const PANEL_HEIGHT: u16 = 3;

/// From this height on, there are blank rows between the parts.
const ROOMY: u16 = 31;

pub struct CallView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for CallView<'_> {
    type State = CallScreen;

    fn render(self, area: Rect, buf: &mut Buffer, screen: &mut CallScreen) {
        let Self { session, theme } = self;
        let gap = u16::from(area.height >= ROOMY);
        let [top, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(gap));
        header(screen, area.width).render(top, buf);

        let CallScreen {
            contest,
            game,
            phase,
            live,
            targets,
        } = screen;
        targets.clear();
        let Some(live) = live else {
            return match phase {
                Phase::Scoreboard => Scoreboard {
                    contest,
                    selected: *game,
                }
                .render(body, buf, targets),
                _ => Centred(vec![Line::styled(theme.spell("Dealing…"), MUTED)]).render(body, buf),
            };
        };
        // The table keeps its size from the call to the result.
        let below =
            (PANEL_HEIGHT + gap + (area.height / 4).max(4)).min(body.height - TABLE_HEIGHT - gap);
        let [table, below] = body.layout(&Layout::vertical([Fill(1), Length(below)]).spacing(gap));
        TableAndLog {
            session,
            sides: &Sides::default(),
            is_to_be_called: true,
            theme,
        }
        .render(table, buf, live);
        if let Phase::Calling { caller, marker } = *phase {
            return CallPanel {
                contest,
                caller,
                marker,
                theme,
            }
            .render(below, buf, targets);
        }
        let [panel, graph] =
            below.layout(&Layout::vertical([Length(PANEL_HEIGHT), Fill(1)]).spacing(gap));
        RevealPanel {
            contest,
            game: *game,
            history: live.playback.history(),
            theme,
        }
        .render(panel, buf);
        if graph.height >= 2 {
            OddsPanel {
                sides: &Sides::default(),
                theme,
            }
            .render(graph, buf, live);
        }
    }
}

/// The running score is always there. If it must, it takes the room of the title and then of the names.
fn header(screen: &CallScreen, width: u16) -> Header<'static> {
    let game = screen.game + 1;
    let games = screen.contest.plan.games;
    let (long_place, short_place) = match screen.phase {
        Phase::Scoreboard => ("Final score".into(), "End".into()),
        _ => (format!("Game {game} of {games}"), format!("{game}/{games}")),
    };
    let standings = screen.contest.standings();
    let mut status = running_score(&long_place, &standings, NAME_COLUMNS);
    for columns in (2..=NAME_COLUMNS).rev() {
        if Header::status_width(&status) <= width.into() {
            break;
        }
        status = running_score(&short_place, &standings, columns);
    }
    let rules = screen.contest.plan.rules.as_ref();
    Header {
        name: "Call it",
        note: rules.map(|rules| rules.rules_in_brief()),
        status,
    }
}

fn running_score(place: &str, standings: &[Standing], columns: usize) -> Vec<Line<'static>> {
    let mut spans = vec![Span::styled(place.to_owned(), STRONG).into()];
    for standing in standings {
        let [points, ..] = standing.card.rounded();
        let score = format!("{} {points}", short_name(standing, columns));
        spans.push(Span::styled(score, hue(standing).ink().bold()).into());
    }
    spans
}

/// Neither player's colour, so that a caller is not taken for one.
fn hue(standing: &Standing) -> Hue {
    standing.place.map_or(NEUTRAL, |place| SERIES[place])
}

fn short_name<'a>(standing: &Standing<'a>, columns: usize) -> &'a str {
    let is_cut_bird = standing.place.is_none() && standing.name.len() > columns;
    truncated(if is_cut_bird { "bird" } else { standing.name }, columns)
}

/// Who a chance for Player 1 favours, and their chance in percent. `None` if it rounds to even.
fn favourite(chance: f64) -> Option<(Player, u32)> {
    let first = (100.0 * chance).round() as u32;
    let percents = [first, 100 - first];
    let player = Player::with_higher(percents)?;
    Some((player, percents[player]))
}

/// "70% Player 1".
fn leaning(chance: f64) -> String {
    favourite(chance).map_or("50% each".into(), |(player, percent)| {
        format!("{percent}% {player}")
    })
}

/// What stands for a caller on the line and in the plot. Among several it is a letter, as digits are the players'.
fn symbol(standing: &Standing, contest: &Match) -> String {
    match standing.place {
        None => "◆".into(),
        Some(_) if contest.callers.len() == 1 => "●".into(),
        Some(place) => char::from(b'A' + place as u8).into(),
    }
}
