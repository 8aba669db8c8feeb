//! Templates: the part of a line that stays the same each time one `printf` runs.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::cues::words_in;

/// The words of a phrase, with its players, cards and numbers masked. Only a hash of them is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Template(u64);

/// A place in a template where a value goes.
#[derive(Clone, Copy, Hash)]
pub enum Slot {
    Player,
    Number,
}

impl Template {
    /// The template of a phrase's words alone. Numbers and the letters of cards are left out.
    pub fn of(phrase: &str) -> Self {
        let mut template = Self::default();
        template.add_words(phrase);
        template
    }

    pub fn add_words(&mut self, text: &str) {
        for word in words_in(text).filter(|word| word.len() > 1) {
            // "1 card" and "2 cards" come from the same place.
            for byte in word.trim_end_matches(['s', 'S']).bytes() {
                self.add(byte.to_ascii_lowercase());
            }
        }
    }

    pub fn add(&mut self, part: impl Hash) {
        let mut hasher = FxHasher::default();
        (self.0, part, 1u8).hash(&mut hasher);
        self.0 = hasher.finish();
    }

    pub fn is_blank(self) -> bool {
        self == Self::default()
    }
}
