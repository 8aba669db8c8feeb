//! Learns the word for "player" in a program that is not in English, as in "Spieler 1" or "1.
//! oyuncu".

use std::collections::BTreeMap;
use std::ops::Range;

use crate::games::Player;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlayerWord {
    BeforeTheNumber(String),
    AfterTheNumber(String),
}

impl PlayerWord {
    /// Finds the word that stands most often beside both a 1 and a 2.
    pub fn learn(sample: &str) -> Option<Self> {
        let mut counts: BTreeMap<Self, [usize; 2]> = BTreeMap::new();
        for line in sample.lines() {
            for (at, _) in line.match_indices(['1', '2']) {
                for (word, player, _) in Self::beside(line, at) {
                    counts.entry(word).or_default()[player] += 1;
                }
            }
        }
        let (word, _) = counts
            .into_iter()
            .max_by_key(|(_, [first, second])| *first.min(second))?;
        Some(word)
    }

    /// The span of the whole name, if the digit at `at` is a player's.
    pub fn name_at(&self, line: &str, at: usize) -> Option<Range<usize>> {
        let (_, _, span) = Self::beside(line, at)
            .into_iter()
            .find(|(word, ..)| word == self)?;
        Some(span)
    }

    /// The words on either side of a lone 1 or 2. A card's letter does not count as a word.
    fn beside(line: &str, at: usize) -> Vec<(Self, Player, Range<usize>)> {
        let player = match line.as_bytes()[at] {
            b'1' => Player::One,
            b'2' => Player::Two,
            _ => return Vec::new(),
        };
        let (before, after) = (&line[..at], &line[at + 1..]);
        if before.ends_with(|it: char| it.is_ascii_digit())
            || after.starts_with(|it: char| it.is_ascii_digit())
        {
            return Vec::new();
        }
        let before = before.trim_end_matches([' ', '#']);
        let start = before.trim_end_matches(char::is_alphabetic).len();
        let after = after.trim_start_matches([' ', '.']);
        let length = after.len() - after.trim_start_matches(char::is_alphabetic).len();
        let is_a_word =
            |word: &str| !word.is_empty() && !["A", "D", "R", "a", "d", "r"].contains(&word);

        let mut words = Vec::new();
        if is_a_word(&before[start..]) {
            words.push((
                Self::BeforeTheNumber(before[start..].to_lowercase()),
                player,
                start..at + 1,
            ));
        }
        if is_a_word(&after[..length]) {
            let end = line.len() - after.len() + length;
            words.push((
                Self::AfterTheNumber(after[..length].to_lowercase()),
                player,
                at..end,
            ));
        }
        words
    }
}
