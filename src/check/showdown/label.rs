//! Guesses from a clause's English words what it is about. This is only a hint, and the clause's
//! position in the game counts for more.

use crate::check::cues::{has_stem, is_one_of, words_in};

const HOLDING: &[&str] = &[
    "cards", "hand", "deck", "list", "queue", "hold", "left", "remain", "current", "count",
    "updated", "sorted", "empty", "none", "null",
];
const PLAYING: &[&str] = &[
    "play", "top", "front", "reveal", "use", "show", "flip", "action", "move", "cho",
];
const STARTING: &[&str] = &["start", "initial", "dealt", "opening", "begin"];
const ENDING: &[&str] = &["end", "final", "finish", "winn"];
const COUNTING_ROUNDS: &[&str] = &[
    "round", "turn", "battle", "duel", "fight", "clash", "bout", "step",
];
const COUNTING_GAMES: &[&str] = &["game", "run", "test", "seed", "trial"];
const JOINING: &[&str] = &[
    "s", "a", "p", "player", "one", "two", "first", "second", "has", "had", "is", "are", "with",
    "the", "of", "for", "in", "and", "now", "over", "still",
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Label {
    pub is_of_a_hand: bool,
    pub is_of_a_play: bool,
    pub is_of_a_size: bool,
    pub is_of_a_round: bool,
    pub is_of_a_game: bool,
    pub is_starting: bool,
    pub is_ending: bool,
    /// Whether it has a word of narration, such as "loses" or "added", that does not describe a
    /// hand.
    pub tells_a_story: bool,
}

impl Label {
    pub fn read(text: &str) -> Self {
        let mut label = Self::default();
        for word in words_in(text).filter(|word| !is_one_of(word, JOINING)) {
            label.is_of_a_round |= has_stem(word, COUNTING_ROUNDS);
            label.is_of_a_game |= is_one_of(word, COUNTING_GAMES);
            match word {
                _ if has_stem(word, &["size"]) => label.is_of_a_size = true,
                _ if has_stem(word, HOLDING) => label.is_of_a_hand = true,
                _ if has_stem(word, PLAYING) => label.is_of_a_play = true,
                _ if has_stem(word, STARTING) => label.is_starting = true,
                _ if has_stem(word, ENDING) => label.is_ending = true,
                _ if word.eq_ignore_ascii_case("card") => {}
                _ => label.tells_a_story = true,
            }
        }
        label
    }

    /// Whether every word could describe a hand, even if none clearly does.
    pub fn could_be_of_a_hand(&self) -> bool {
        !self.tells_a_story && !self.is_of_a_play
    }

    pub fn names_a_hand(&self) -> bool {
        self.could_be_of_a_hand() && (self.is_of_a_hand || self.is_of_a_size)
    }
}
