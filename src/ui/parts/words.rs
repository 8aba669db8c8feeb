//! Wraps text into lines, showing each player by their name and in their colour.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::centred;
use crate::app::Sides;
use crate::games::Player;
use crate::ui::theme::{PLAIN, Theme};

/// These marks are put around a name while its sentence is wrapped. They take no room, and cannot
/// occur in a name.
const NAME_STARTS: [char; 2] = ['\u{1}', '\u{2}'];
const NAME_ENDS: char = '\u{3}';

/// This replaces the spaces in a name during wrapping, so that the name stays on one line.
const UNBROKEN_SPACE: &str = "\u{a0}";

/// Lines that are centred in their area, both horizontally and vertically.
pub struct Centred<'a>(pub Vec<Line<'a>>);

impl Widget for Centred<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let middle = centred(area, Size::new(area.width, self.0.len() as u16));
        Text::from(self.0).centered().render(middle, buf);
    }
}

/// All of railbird's sentences say "Player 1" and "Player 2". These methods replace those with the
/// sides' names.
impl Sides {
    /// A side's name on its colour.
    pub fn badge(&self, player: Player, theme: Theme) -> Span<'static> {
        Span::styled(
            format!(" {} ", self.name(player)),
            theme.player(player).badge(),
        )
    }

    /// The first of the `wordings` that fits on one line, or else the last.
    pub fn fitting_line(&self, wordings: &[String], width: u16, theme: Theme) -> Line<'static> {
        let mut line = Line::default();
        for wording in wordings {
            line = self.prose(wording, u16::MAX, theme).swap_remove(0);
            if line.width() <= width.into() {
                break;
            }
        }
        line
    }

    /// Wraps `text` to `width`.
    pub fn prose(&self, text: &str, width: u16, theme: Theme) -> Vec<Line<'static>> {
        self.wrap(text, textwrap::Options::new(width.max(1).into()), theme)
    }

    /// Like [`Self::prose`], but indented, with the lines after the first indented further.
    pub fn hanging(
        &self,
        text: &str,
        indent: usize,
        width: u16,
        theme: Theme,
    ) -> Vec<Line<'static>> {
        let spaces = " ".repeat(indent + 2);
        let options = textwrap::Options::new(width.max(1).into())
            .initial_indent(&spaces[2..])
            .subsequent_indent(&spaces);
        self.wrap(text, options, theme)
    }

    fn wrap(&self, text: &str, options: textwrap::Options, theme: Theme) -> Vec<Line<'static>> {
        // Put in the marks before the names, because one side may be called "Player 2".
        let mut marked = text.to_owned();
        for player in Player::BOTH {
            marked = marked.replace(&player.to_string(), &NAME_STARTS[player].to_string());
        }
        for player in Player::BOTH {
            let start = NAME_STARTS[player];
            let name = self.name(player).replace(' ', UNBROKEN_SPACE);
            marked = marked.replace(start, &format!("{start}{name}{NAME_ENDS}"));
        }
        let mut style = PLAIN;
        let lines = textwrap::wrap(&marked, options);
        lines
            .iter()
            .map(|line| colour_names(line, &mut style, theme))
            .collect()
    }
}

/// Colours the marked names in one line. `style` carries over to the next line, because a long name
/// can too.
fn colour_names(marked: &str, style: &mut Style, theme: Theme) -> Line<'static> {
    let is_mark = |c| NAME_STARTS.contains(&c) || c == NAME_ENDS;
    let mut line = Line::default();
    for piece in marked.split_inclusive(is_mark) {
        let words = piece.trim_end_matches(is_mark).replace(UNBROKEN_SPACE, " ");
        line.push_span(Span::styled(words, *style));
        if let Some(player) = Player::BOTH
            .into_iter()
            .find(|&player| piece.ends_with(NAME_STARTS[player]))
        {
            *style = theme.name(player);
        } else if piece.ends_with(NAME_ENDS) {
            *style = PLAIN;
        }
    }
    line
}

/// The words "Player 1" or "Player 2" on that player's colour.
pub fn badge(player: Player, theme: Theme) -> Span<'static> {
    Sides::default().badge(player, theme)
}

/// A player's number on their colour.
pub fn tag(player: Player, theme: Theme) -> Span<'static> {
    Span::styled(
        format!(" {} ", player.number()),
        theme.player(player).badge(),
    )
}

/// [`Sides::prose`], for where the sides have no names.
pub fn prose(text: &str, width: u16, theme: Theme) -> Vec<Line<'static>> {
    Sides::default().prose(text, width, theme)
}

pub fn styled_prose(text: &str, width: u16, style: Style, theme: Theme) -> Vec<Line<'static>> {
    let lines = prose(text, width, theme).into_iter();
    lines.map(|line| line.style(style)).collect()
}

/// Like [`prose`], but on one line, however long it is.
pub fn prose_line(text: &str, theme: Theme) -> Line<'static> {
    prose(text, u16::MAX, theme).swap_remove(0)
}

/// [`Sides::fitting_line`], for where the sides have no names.
pub fn fitting_line(wordings: &[String], width: u16, theme: Theme) -> Line<'static> {
    Sides::default().fitting_line(wordings, width, theme)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::RICH;

    #[test]
    fn names_are_wrapped_whole_at_their_own_width_and_never_replaced_twice() {
        let sides = Sides::read(["Player 2", "漢 字"]).unwrap();
        let lines = sides.prose("Player 1 beats Player 2 again", 14, RICH);
        let texts: Vec<_> = lines.iter().map(Line::to_string).collect();
        assert_eq!(texts, ["Player 2 beats", "漢 字 again"]);
        assert_eq!(lines[0].spans[1].style, RICH.name(Player::One));
    }
}
