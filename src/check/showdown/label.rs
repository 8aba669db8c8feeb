//! What the words in front of some cards say that they are.

use crate::check::source::cues::{has_stem, numbers_in, words_in};

const HOLDING: &[&str] = &["cards", "hand", "deck", "pile", "list", "queue", "hold"];
const PLAYING: &[&str] = &[
    "play", "top", "front", "reveal", "use", "show", "flip", "turn", "action", "move", "cho",
];
const STARTING: &[&str] = &["start", "initial", "dealt", "opening", "begin"];
const ENDING: &[&str] = &["end", "final", "finish", "winn"];
const REMAINING: &[&str] = &[
    "left", "remain", "current", "size", "count", "updated", "sorted", "empty", "none", "null",
];
const JOINING: &[&str] = &[
    "s", "a", "has", "had", "is", "are", "with", "the", "of", "for", "in", "and", "now", "over",
    "still",
];

#[derive(Debug, Default)]
pub struct Label {
    pub is_of_a_hand: bool,
    pub is_of_a_play: bool,
    pub is_starting: bool,
    pub is_ending: bool,
    /// It has a word that is none of these, as narration has: "loses", "discards".
    pub tells_a_story: bool,
    /// How many cards it says that the player holds.
    pub size: Option<usize>,
}

impl Label {
    pub fn read(text: &str) -> Self {
        let (mut label, mut names_one_card) = (Self::default(), false);
        for word in words_in(text) {
            match word {
                _ if has_stem(word, HOLDING) || has_stem(word, REMAINING) => {
                    label.is_of_a_hand = true
                }
                _ if has_stem(word, PLAYING) => label.is_of_a_play = true,
                _ if has_stem(word, STARTING) => label.is_starting = true,
                _ if has_stem(word, ENDING) => label.is_ending = true,
                _ if word.eq_ignore_ascii_case("card") => names_one_card = true,
                _ => label.tells_a_story |= !JOINING.iter().any(|it| it.eq_ignore_ascii_case(word)),
            }
        }
        // The game before may have ended in mid-line, and so in mid-word.
        label.is_starting |= text
            .as_bytes()
            .windows(8)
            .any(|word| word.eq_ignore_ascii_case(b"starting"));
        // "Card 3" and "score 3" are no sizes, though "1 card" is.
        let mut numbers = numbers_in(text);
        let is_size = |&number: &usize| {
            !label.tells_a_story && (!names_one_card || number == 1 || text.contains('('))
        };
        label.size = numbers
            .next()
            .filter(is_size)
            .filter(|_| numbers.next().is_none());
        label
    }

    /// The first label in "hand: Cards left:", where two lines were run together.
    pub fn empty_hand_before_another(text: &str) -> Option<&str> {
        let (first, second) = text.split_at(text.find(':')? + 1);
        let is_a_hands = |text: &str| Self::read(text).is_of_a_hand;
        (second.contains(':') && is_a_hands(first) && is_a_hands(second)).then_some(first)
    }
}
