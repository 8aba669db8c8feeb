//! Words about a game, in which the players are values and not text.
//!
//! A transcript writes them as "Player 1" and "Player 2". A screen gives them their names and
//! colours.

use std::fmt;

use super::Player;

/// Makes a [`Sentence`] as `format!` makes a string. Each `{}` takes the next [`Phrase`].
macro_rules! sentence {
    ($template:literal $(, $phrase:expr)* $(,)?) => {
        $crate::games::Sentence::from_template($template, &[$(&$phrase),*])
    };
}
pub(crate) use sentence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Words(String),
    Player(Player),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(Vec<Part>);

/// Something that can stand in a sentence.
pub trait Phrase {
    fn append_to(&self, sentence: &mut Sentence);
}

impl Sentence {
    /// The function behind [`sentence!`].
    pub fn from_template(template: &str, phrases: &[&dyn Phrase]) -> Self {
        debug_assert_eq!(template.matches("{}").count(), phrases.len(), "{template}");
        let mut sentence = Self::default();
        let mut phrases = phrases.iter();
        for words in template.split("{}") {
            sentence.push(words);
            if let Some(phrase) = phrases.next() {
                phrase.append_to(&mut sentence);
            }
        }
        sentence
    }

    /// The `sentences` one after another, with `separator` between them.
    pub fn joined(sentences: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut whole = Self::default();
        for (index, sentence) in sentences.into_iter().enumerate() {
            if index > 0 {
                whole.push(separator);
            }
            whole.push(sentence);
        }
        whole
    }

    pub fn push(&mut self, phrase: impl Phrase) {
        phrase.append_to(self);
    }

    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many words there are to read. A player counts as one, whatever their name.
    pub fn word_count(&self) -> usize {
        let is_word = |piece: &&str| piece.contains(char::is_alphanumeric);
        let words_in = |part: &Part| match part {
            Part::Words(words) => words.split_whitespace().filter(is_word).count(),
            Part::Player(_) => 1,
        };
        self.0.iter().map(words_in).sum()
    }

    /// The words before the first player, which are all of them if there is no player.
    pub fn opening_words(&self) -> &str {
        match self.0.first() {
            Some(Part::Words(words)) => words,
            _ => "",
        }
    }

    /// The same sentence with `opening` in place of its [`Self::opening_words`].
    pub fn with_opening_words(&self, opening: &str) -> Self {
        let old_opening = usize::from(!self.opening_words().is_empty());
        let mut sentence = Self::from(opening);
        sentence.0.extend_from_slice(&self.0[old_opening..]);
        sentence
    }

    /// Splits the sentence at each line break.
    pub fn lines(self) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut line = Self::default();
        for part in self.0 {
            match part {
                Part::Words(words) if words.contains('\n') => {
                    for (index, piece) in words.split('\n').enumerate() {
                        if index > 0 {
                            lines.push(std::mem::take(&mut line));
                        }
                        line.push(piece);
                    }
                }
                part => line.0.push(part),
            }
        }
        lines.push(line);
        lines
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            Part::Words(words) => f.write_str(words),
            Part::Player(player) => player.fmt(f),
        })
    }
}

impl From<&str> for Sentence {
    fn from(words: &str) -> Self {
        let mut sentence = Self::default();
        sentence.push(words);
        sentence
    }
}

impl From<String> for Sentence {
    fn from(words: String) -> Self {
        words.as_str().into()
    }
}

impl Phrase for str {
    fn append_to(&self, sentence: &mut Sentence) {
        match sentence.0.last_mut() {
            _ if self.is_empty() => {}
            Some(Part::Words(words)) => words.push_str(self),
            _ => sentence.0.push(Part::Words(self.into())),
        }
    }
}

impl Phrase for String {
    fn append_to(&self, sentence: &mut Sentence) {
        sentence.push(self.as_str());
    }
}

impl Phrase for Player {
    fn append_to(&self, sentence: &mut Sentence) {
        sentence.0.push(Part::Player(*self));
    }
}

impl Phrase for Sentence {
    fn append_to(&self, sentence: &mut Sentence) {
        for part in &self.0 {
            match part {
                Part::Words(words) => sentence.push(words),
                Part::Player(player) => sentence.push(player),
            }
        }
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn append_to(&self, sentence: &mut Sentence) {
        (**self).append_to(sentence);
    }
}

/// Lets values of these types stand in a sentence, as they are displayed.
macro_rules! displayed_phrases {
    ($($type:ty),*) => {$(
        impl $crate::games::sentence::Phrase for $type {
            fn append_to(&self, sentence: &mut $crate::games::Sentence) {
                sentence.push(self.to_string());
            }
        }
    )*};
}
pub(super) use displayed_phrases;

displayed_phrases!(u8, u32, usize, i32);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_stay_values_through_nesting_and_splitting() {
        let inner = sentence!("{} wins\n{} cards", Player::Two, 4);
        let outer = sentence!("{}: {}.", "Player 1 {}", inner);
        assert_eq!(outer.to_string(), "Player 1 {}: Player 2 wins\n4 cards.");
        let words = |text: &str| Part::Words(text.into());
        let lines = outer.lines();
        assert_eq!(
            lines[0].parts(),
            [
                words("Player 1 {}: "),
                Part::Player(Player::Two),
                words(" wins")
            ]
        );
        assert_eq!(lines[1].parts(), [words("4 cards.")]);
    }
}
