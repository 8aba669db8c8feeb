//! A game's transcript, as lines that know their turn.

use super::{Describe, History, Sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TranscriptLine {
    pub role: Role,
    /// The line with its indentation, but without a line ending.
    pub text: Sentence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A banner, a turn's number or a blank line.
    Heading,
    Sentence,
    /// One row of a drawing, such as a board.
    Picture,
}

/// The lines of one turn, while they are being written. One piece of text may add several lines.
#[derive(Debug, Default)]
pub struct Passage(Vec<TranscriptLine>);

impl Passage {
    pub fn heading(&mut self, text: impl Into<Sentence>) {
        self.push(Role::Heading, text.into());
    }

    pub fn say(&mut self, text: impl Into<Sentence>) {
        self.push(Role::Sentence, text.into());
    }

    pub fn picture(&mut self, text: impl Into<Sentence>) {
        self.push(Role::Picture, text.into());
    }

    fn push(&mut self, role: Role, text: Sentence) {
        for text in text.lines() {
            let role = if text.is_empty() { Role::Heading } else { role };
            self.0.push(TranscriptLine { role, text });
        }
    }
}

impl<G: Describe> History<G> {
    /// The lines of one turn. Turn 0 has the opening, and the last turn includes the ending.
    pub fn transcript_of(&self, turn: usize) -> Vec<TranscriptLine> {
        let mut passage = Passage::default();
        match self.event(turn) {
            None => G::write_opening(self, &mut passage),
            Some(event) => G::write_turn(self, turn, event, &mut passage),
        }
        if turn == self.last_turn() {
            G::write_ending(self, &mut passage);
        }
        passage.0
    }

    /// Every line, with its turn.
    pub fn transcript(&self) -> impl Iterator<Item = (usize, TranscriptLine)> {
        (0..=self.last_turn()).flat_map(|turn| {
            self.transcript_of(turn)
                .into_iter()
                .map(move |line| (turn, line))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{AnyHistory, Kind, each_game};

    #[test]
    fn a_line_belongs_to_the_turn_that_it_names() {
        for (kind, name) in Kind::ALL
            .into_iter()
            .zip(["----- ROUND ", "Battle ", "Turn "])
        {
            let history = kind.setup(7).play();
            let lines: Vec<_> =
                each_game!(AnyHistory, &history, history => history.transcript().collect());
            let named = |(turn, line): &(usize, TranscriptLine)| {
                Some((
                    *turn,
                    line.text
                        .opening_words()
                        .strip_prefix(name)?
                        .split([' ', ':'])
                        .next()?
                        .parse()
                        .ok()?,
                ))
            };
            let expected = (1..=history.last_turn()).map(|turn| (turn, turn));
            assert!(
                lines
                    .iter()
                    .filter_map(named)
                    .take(history.last_turn())
                    .eq(expected),
                "{kind:?}"
            );
            assert_eq!(
                [&lines[0], &lines[lines.len() - 1]].map(|line| line.0),
                [0, history.last_turn()]
            );

            let pictures = lines
                .iter()
                .filter(|(_, line)| line.role == Role::Picture)
                .count();
            assert_eq!(
                pictures,
                if kind == Kind::Roads {
                    15 * (history.last_turn() + 1)
                } else {
                    0
                }
            );
        }
    }
}
