//! The top of a game's screen: its name, any changed rules, the score and where it has got to.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{Pace, Session, Sides, WatchScreen};
use crate::games::Player;
use crate::text::{capitalised, thousands};
use crate::ui::parts::{Header, row};
use crate::ui::theme::{STRONG, Theme};

/// The widest that the first row gets in an ordinary game, not counting the game's name, rules and
/// seed.
const BUSIEST: &str = " ·  score 0-0 · Battle 100 · seed  · > 20 a second";

pub struct GameHeader {
    first_row: Header<'static>,
    /// The changed rules, which get their own row if the first might not always have room for them.
    second_row: Option<String>,
    theme: Theme,
}

impl GameHeader {
    pub fn new(watch: &WatchScreen, session: &Session, width: u16, theme: Theme) -> Self {
        let setup = watch.live.playback.history().setup();
        let facts = setup.facts();
        let seed = setup.seed().to_string();
        let rules = setup.changed_rules();
        let needed = facts.title.len() + rules.len() + seed.len() + BUSIEST.chars().count();
        let (note, second_row) = if rules.is_empty() {
            (None, None)
        } else if needed <= width.into() {
            (Some(rules), None)
        } else {
            (None, Some(rules))
        };

        let turn = thousands(watch.live.playback.turn() as u64);
        let mut status = vec![
            Span::styled(format!("{} {turn}", capitalised(facts.turn)), STRONG).into(),
            format!("seed {seed}").into(),
        ];
        status.extend(state(watch, session, theme).map(Line::from));
        if let Some(wins) = session.score.wins() {
            let left = facts.title.len() + note.as_ref().map_or(0, |note| note.len() + 3);
            let room = usize::from(width).saturating_sub(left + 1);
            status.insert(0, score(wins, &session.sides, theme));
            if Header::status_width(&status, theme) > room {
                status[0] = score(wins, &Sides::default(), theme);
            }
            if Header::status_width(&status, theme) > width.into() {
                status.pop();
            }
        }
        Self {
            first_row: Header {
                name: facts.title,
                note,
                status,
                theme,
            },
            second_row,
            theme,
        }
    }

    pub fn height(&self) -> u16 {
        if self.second_row.is_some() { 2 } else { 1 }
    }
}

impl Widget for GameHeader {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.first_row.render(row(area, 0), buf);
        if let Some(rules) = self.second_row {
            Span::styled(rules, self.theme.palette.marked.ink()).render(row(area, 1), buf);
        }
    }
}

fn state(watch: &WatchScreen, session: &Session, theme: Theme) -> Option<Span<'static>> {
    let pace = session.pace;
    if watch.is_autoplaying() && pace == Pace::OWN {
        Some(Span::styled("▶ autoplay", theme.accent().ink().bold()))
    } else if watch.is_autoplaying() {
        Some(Span::styled(
            format!("▶ {pace}"),
            theme.accent().ink().bold(),
        ))
    } else if watch.shows_speed_until.is_some() {
        Some(Span::styled(pace.to_string(), theme.accent().ink()))
    } else if watch.live.has_ended() {
        Some(Span::styled("game over", theme.muted()))
    } else {
        None
    }
}

/// The score, such as "Left 2–1 Right". Without names it is "score 2–1", because "Player 1 2" would
/// be hard to read.
fn score(wins: [u32; 2], sides: &Sides, theme: Theme) -> Line<'static> {
    let [first, second] = Player::BOTH.map(|player| sides.name(player));
    let in_colour = |player: Player, text: String| Span::styled(text, theme.name(player));
    let mut line = Line::from(vec![
        in_colour(Player::One, wins[0].to_string()),
        Span::styled("–", theme.muted()),
        in_colour(Player::Two, wins[1].to_string()),
    ]);
    if sides.has_names() {
        line.spans
            .insert(0, in_colour(Player::One, format!("{first} ")));
        line.push_span(in_colour(Player::Two, format!(" {second}")));
    } else {
        line.spans.insert(0, Span::styled("score ", theme.muted()));
    }
    line
}
