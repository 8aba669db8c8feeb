//! The phrases that a reader looks for, and what can be picked out of them.

use regex_automata::meta::Regex;
use regex_automata::util::syntax;
use regex_automata::{Input, Match};

use crate::games::Player;

/// `Player 1`, `player_2`, `PLAYER ONE` or `P1`. Patterns write it `<P>`.
const PLAYER: &str = r"(?:player[\x20_\#-]*(?:[12]|one|two)|\bp[12]|(?-i:P)[12])";

/// What a space in a pattern stands for. Either may be nothing at all, as where lines were run together.
#[derive(Clone, Copy)]
pub enum Gap {
    WithinALine,
    AcrossLines,
}

/// Patterns with their meanings. Case is ignored, and of two that begin at the same place the first listed wins.
pub struct Cues<C> {
    patterns: Regex,
    meanings: Vec<C>,
}

impl<C: Copy> Cues<C> {
    pub fn new<'a>(gap: Gap, table: impl IntoIterator<Item = (C, &'a str)>) -> Self {
        let gap = match gap {
            Gap::WithinALine => r"\x20*",
            Gap::AcrossLines => r"\s*",
        };
        let spell_out = |(meaning, pattern): (C, &str)| {
            (meaning, pattern.replace(' ', gap).replace("<P>", PLAYER))
        };
        let (meanings, patterns): (Vec<C>, Vec<String>) = table.into_iter().map(spell_out).unzip();
        // Without Unicode a pattern can only match ASCII, so no match splits a character.
        let syntax = syntax::Config::new()
            .unicode(false)
            .case_insensitive(true)
            .multi_line(true);
        Self {
            patterns: Regex::builder()
                .syntax(syntax)
                .build_many(&patterns)
                .expect("cues are valid"),
            meanings,
        }
    }

    pub fn find(&self, text: &str, from: usize) -> Option<(C, Match)> {
        let found = self.patterns.search(&Input::new(text).range(from..))?;
        Some((self.meanings[found.pattern()], found))
    }
}

/// The first player that a phrase names, by digit or word.
pub fn player_in(phrase: &str) -> Option<Player> {
    (0..phrase.len()).find_map(|start| match &phrase.as_bytes()[start..] {
        [b'1', ..] | [b'o' | b'O', b'n' | b'N', b'e' | b'E', ..] => Some(Player::One),
        [b'2', ..] | [b't' | b'T', b'w' | b'W', b'o' | b'O', ..] => Some(Player::Two),
        _ => None,
    })
}

/// One too large to hold counts as the largest there is.
pub fn numbers_in(phrase: &str) -> impl DoubleEndedIterator<Item = usize> {
    let digits = phrase
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    digits.map(|digits| digits.parse().unwrap_or(usize::MAX))
}

pub fn last_number_in(phrase: &str) -> usize {
    numbers_in(phrase).next_back().unwrap_or_default()
}

pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic())
        .filter(|word| !word.is_empty())
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether a word begins with any of `stems`, in any case.
pub fn has_stem(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| {
        word.as_bytes()
            .get(..stem.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(stem.as_bytes()))
    })
}
