//! Text with the players in their colours, broken into lines.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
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

/// The same, indented, and with any further lines indented more.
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
    let mut spans = vec![Span::raw(pieces.next().unwrap_or_default().to_owned())];
    for piece in pieces {
        let named = |player: Player| {
            Some((
                player,
                piece.strip_prefix(char::from(b'0' + player.number()))?,
            ))
        };
        match Player::BOTH.into_iter().find_map(named) {
            Some((player, rest)) => {
                spans.extend([
                    Span::styled(player.to_string(), PLAYERS[player].ink().bold()),
                    rest.to_owned().into(),
                ]);
            }
            None => spans.push(format!("Player {piece}").into()),
        }
    }
    spans.into()
}

/// Adds `words` to the last of `lines` with a space before each, and goes on in indented lines.
pub fn flow<'t>(
    lines: &mut Vec<Line<'t>>,
    words: impl IntoIterator<Item = Span<'t>>,
    indent: usize,
    width: u16,
) {
    for word in words {
        match lines
            .last_mut()
            .filter(|line| line.width() + 1 + word.width() <= width.into())
        {
            Some(line) => line.extend([" ".into(), word]),
            None => lines.push(vec![" ".repeat(indent).into(), word].into()),
        }
    }
}
