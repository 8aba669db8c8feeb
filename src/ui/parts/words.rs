//! Wraps text into lines, showing each player by their name and in their colour.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::centred;
use crate::app::Sides;
use crate::games::{Part, Player, Sentence};
use crate::ui::theme::Theme;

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

/// These methods write each player of a sentence as that side's name, in its colour.
impl Sides {
    /// A side's name on its colour.
    pub fn badge(&self, player: Player, theme: Theme) -> Span<'static> {
        Span::styled(
            format!(" {} ", self.name(player)),
            theme.player(player).badge(),
        )
    }

    /// The first of the `wordings` that fits on one line, or else the last.
    pub fn fitting_line(&self, wordings: &[Sentence], width: u16, theme: Theme) -> Line<'static> {
        let mut line = Line::default();
        for wording in wordings {
            line = self.prose(wording, u16::MAX, theme).swap_remove(0);
            if line.width() <= width.into() {
                break;
            }
        }
        line
    }

    /// Wraps `sentence` to `width`.
    pub fn prose(&self, sentence: &Sentence, width: u16, theme: Theme) -> Vec<Line<'static>> {
        self.wrap(sentence, textwrap::Options::new(width.max(1).into()), theme)
    }

    /// Puts as many whole `sentences` on each line as fit. Only one that is too long for a line by
    /// itself is wrapped.
    pub fn paragraph(
        &self,
        sentences: &[Sentence],
        width: u16,
        theme: Theme,
    ) -> Vec<Line<'static>> {
        let mut lines: Vec<Line> = Vec::new();
        for sentence in sentences {
            let wrapped = self.prose(sentence, width, theme);
            match (lines.last_mut(), &wrapped[..]) {
                (Some(last), [whole]) if last.width() + 1 + whole.width() <= width.into() => {
                    last.push_span(" ");
                    last.extend(whole.clone());
                }
                _ => lines.extend(wrapped),
            }
        }
        lines
    }

    /// Like [`Self::prose`], but indented, with the lines after the first indented further.
    pub fn hanging(
        &self,
        sentence: &Sentence,
        indent: usize,
        width: u16,
        theme: Theme,
    ) -> Vec<Line<'static>> {
        let spaces = " ".repeat(indent + 2);
        let options = textwrap::Options::new(width.max(1).into())
            .initial_indent(&spaces[2..])
            .subsequent_indent(&spaces);
        self.wrap(sentence, options, theme)
    }

    /// A span for each part of `sentence`.
    fn spans(&self, sentence: &Sentence, theme: Theme) -> Vec<Span<'static>> {
        let span = |part: &Part| match *part {
            Part::Words(ref words) => Span::raw(theme.spell(words).into_owned()),
            Part::Player(player) => Span::styled(
                self.name(player).replace(' ', UNBROKEN_SPACE),
                theme.name(player),
            ),
        };
        sentence.parts().iter().map(span).collect()
    }

    /// Wraps the plain text, and then cuts the styled spans at the same places.
    fn wrap(
        &self,
        sentence: &Sentence,
        options: textwrap::Options,
        theme: Theme,
    ) -> Vec<Line<'static>> {
        let spans = self.spans(sentence, theme);
        let text: String = spans.iter().map(|span| span.content.as_ref()).collect();
        let mut lines = Vec::new();
        let mut end = 0;
        for wrapped in textwrap::wrap(&text, options) {
            let words = wrapped.trim_start_matches(' ');
            // Wrapping drops the blanks between one line and the next.
            let start = end + text[end..].find(words).unwrap_or(0);
            let mut line = Line::from(" ".repeat(wrapped.len() - words.len()));
            end = start + words.len();
            line.extend(cut(&spans, start..end));
            lines.push(line);
        }
        lines
    }
}

/// The part of `spans` that lies in a `range` of their joined text.
fn cut(spans: &[Span], range: Range<usize>) -> Vec<Span<'static>> {
    let mut pieces = Vec::new();
    let mut offset = 0;
    for span in spans {
        let start = range.start.saturating_sub(offset);
        let end = range.end.saturating_sub(offset).min(span.content.len());
        if start < end {
            let words = span.content[start..end].replace(UNBROKEN_SPACE, " ");
            pieces.push(Span::styled(words, span.style));
        }
        offset += span.content.len();
    }
    pieces
}

/// A player's number on their colour.
pub fn tag(player: Player, theme: Theme) -> Span<'static> {
    Span::styled(
        format!(" {} ", player.number()),
        theme.player(player).badge(),
    )
}

/// [`Sides::prose`], for where the sides have no names.
pub fn prose(sentence: &Sentence, width: u16, theme: Theme) -> Vec<Line<'static>> {
    Sides::default().prose(sentence, width, theme)
}

pub fn styled_prose(
    sentence: &Sentence,
    width: u16,
    style: Style,
    theme: Theme,
) -> Vec<Line<'static>> {
    let lines = prose(sentence, width, theme).into_iter();
    lines.map(|line| line.style(style)).collect()
}

/// Like [`prose`], but on one line, however long it is.
pub fn prose_line(sentence: &Sentence, theme: Theme) -> Line<'static> {
    prose(sentence, u16::MAX, theme).swap_remove(0)
}

/// [`Sides::fitting_line`], for where the sides have no names.
pub fn fitting_line(wordings: &[Sentence], width: u16, theme: Theme) -> Line<'static> {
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
    use crate::games::sentence;
    use crate::ui::parts::testing::RICH;

    #[test]
    fn names_are_wrapped_whole_at_their_own_width_and_never_replaced_twice() {
        let sides = Sides::read(["Player 2", "漢 字"]).unwrap();
        let lines = sides.prose(
            &sentence!("{} beats {} again", Player::One, Player::Two),
            14,
            RICH,
        );
        let texts: Vec<_> = lines.iter().map(Line::to_string).collect();
        assert_eq!(texts, ["Player 2 beats", "漢 字 again"]);
        assert_eq!(lines[0].spans[0].style, RICH.name(Player::One));

        let about_a_name = sides.prose(&"Player 2 is taken".into(), 40, RICH);
        assert_eq!(about_a_name, [Line::from("Player 2 is taken")]);
    }
}
