//! Text with the players in their colours, broken into lines.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::centred;
use crate::games::Player;
use crate::ui::theme::PLAYERS;

/// Holds "Player 1" together while its sentence is wrapped.
const UNBROKEN_PLAYER: &str = "Player\u{a0}";

/// Lines in the middle of their area, both ways.
pub struct Centred<'a>(pub Vec<Line<'a>>);

impl Widget for Centred<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let middle = centred(area, Size::new(area.width, self.0.len() as u16));
        Text::from(self.0).centered().render(middle, buf);
    }
}

/// A player's name on their colour.
pub fn badge(player: Player) -> Span<'static> {
    Span::styled(format!(" {player} "), PLAYERS[player].badge())
}

/// A player's number on their colour.
pub fn tag(player: Player) -> Span<'static> {
    Span::styled(format!(" {} ", player.number()), PLAYERS[player].badge())
}

/// Wraps `text` to `width`, and colours each player's name.
pub fn prose(text: &str, width: u16) -> Vec<Line<'static>> {
    let text = text.replace("Player ", UNBROKEN_PLAYER);
    textwrap::wrap(&text, usize::from(width.max(1)))
        .iter()
        .map(|line| colour_names(line))
        .collect()
}

pub fn styled_prose(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = prose(text, width).into_iter();
    lines.map(|line| line.style(style)).collect()
}

/// One line, however long, with each player's name in their colour.
pub fn prose_line(text: &str) -> Line<'static> {
    colour_names(&text.replace("Player ", UNBROKEN_PLAYER))
}

/// Like [`prose`], but indented, and with any further lines indented more.
pub fn hanging(text: &str, indent: usize, width: u16) -> Vec<Line<'static>> {
    let text = text.replace("Player ", UNBROKEN_PLAYER);
    let spaces = " ".repeat(indent + 2);
    let options = textwrap::Options::new(width.max(1).into())
        .initial_indent(&spaces[2..])
        .subsequent_indent(&spaces);
    textwrap::wrap(&text, options)
        .iter()
        .map(|line| colour_names(line))
        .collect()
}

fn colour_names(line: &str) -> Line<'static> {
    let mut pieces = line.split(UNBROKEN_PLAYER);
    let before_any_name = pieces.next().unwrap_or_default();
    let mut line = Line::from(Span::raw(before_any_name.to_owned()));
    for piece in pieces {
        let (player, rest) = match piece.split_at_checked(1) {
            Some(("1", rest)) => (Player::One, rest),
            Some(("2", rest)) => (Player::Two, rest),
            _ => {
                line.push_span(format!("Player {piece}"));
                continue;
            }
        };
        line.push_span(Span::styled(
            player.to_string(),
            PLAYERS[player].ink().bold(),
        ));
        line.push_span(rest.to_owned());
    }
    line
}

/// Adds `words` to the last of `lines` with a space before each, and goes on in indented lines.
pub fn flow<'t>(
    lines: &mut Vec<Line<'t>>,
    words: impl IntoIterator<Item = Span<'t>>,
    indent: usize,
    width: u16,
) {
    for word in words {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width.into() => {
                line.extend([" ".into(), word])
            }
            _ => lines.push(Line::from(vec![" ".repeat(indent).into(), word])),
        }
    }
}
