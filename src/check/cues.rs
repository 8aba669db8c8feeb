//! Searches a line for known phrases, called cues, and picks players and numbers out of them.

use std::ops::Range;

use regex_automata::Input;
use regex_automata::meta::Regex;
use regex_automata::util::syntax;

use super::text::Line;
use crate::games::Player;

/// Matches a player's name, such as `Player 1`, `player_2`, `PLAYER ONE`, `P1` or `the first
/// player`. Other patterns write `<P>` for it.
const PLAYER: &str = r"(?:player[\x20_\#-]*(?:[12]|one|two)|\bp-?[12]|(?-i:P)[12]|\b(?:first|second|1st|2nd|[12]\.)\x20player\b|player\x20(?-i:[AB])\b)";

/// What a space in a pattern matches. It may also match nothing at all, because some programs leave
/// out their newlines.
#[derive(Clone, Copy)]
pub enum Gap {
    WithinALine,
    AcrossLines,
}

/// A table of patterns, each with a meaning. Case is ignored. If two patterns match at the same
/// place, the one that is listed first wins.
pub struct Cues<C> {
    patterns: Regex,
    meanings: Vec<C>,
}

impl<C: Copy> Cues<C> {
    pub fn new<P: AsRef<str>>(gap: Gap, table: impl IntoIterator<Item = (C, P)>) -> Self {
        let gap = match gap {
            Gap::WithinALine => r"[\x20\t]*",
            Gap::AcrossLines => r"\s*",
        };
        let spell_out = |(meaning, pattern): (C, P)| {
            (
                meaning,
                pattern.as_ref().replace(' ', gap).replace("<P>", PLAYER),
            )
        };
        let (meanings, patterns): (Vec<C>, Vec<String>) = table.into_iter().map(spell_out).unzip();
        // Without Unicode a pattern matches only ASCII, or whole characters, so no match splits
        // one.
        let syntax = syntax::Config::new()
            .unicode(false)
            .case_insensitive(true)
            .multi_line(true);
        let patterns = Regex::builder()
            .syntax(syntax)
            .build_many(&patterns)
            .expect("cues are valid");
        Self { patterns, meanings }
    }

    /// The first cue that lies within a part of `text`.
    pub fn find(&self, text: &str, part: Range<usize>) -> Option<(C, Range<usize>)> {
        let end = part.end.min(text.len());
        let found = self
            .patterns
            .search(&Input::new(text).range(part.start.min(end)..end))?;
        Some((self.meanings[found.pattern()], found.range()))
    }

    /// Finds the next cue that begins in the line, and returns it with the text from `from` up to
    /// it. The cue may end up to `overhang` bytes past the line.
    pub fn next_in<'a>(
        &self,
        line: Line<'a>,
        from: usize,
        overhang: usize,
    ) -> (&'a str, Option<(C, Range<usize>)>) {
        match self.find(line.onwards, from..line.length + overhang) {
            Some((cue, span)) if span.start < line.length => {
                (&line.onwards[from..span.start], Some((cue, span)))
            }
            _ => (&line.text()[from..], None),
        }
    }

    pub fn find_all(&self, text: &str) -> impl Iterator<Item = (C, Range<usize>)> {
        self.patterns
            .find_iter(text)
            .map(|found| (self.meanings[found.pattern()], found.range()))
    }
}

/// The first player that a phrase names, by digit, word or letter.
pub fn player_in(phrase: &str) -> Option<Player> {
    let bytes = phrase.as_bytes();
    (0..bytes.len()).find_map(|start| {
        let rest = &bytes[start..];
        let is_lettered = |name: &str| {
            begins_with(rest, name) && !rest.get(name.len()).is_some_and(u8::is_ascii_alphabetic)
        };
        match rest[0].to_ascii_lowercase() {
            b'1' => Some(Player::One),
            b'2' => Some(Player::Two),
            b'o' | b'f' if begins_with(rest, "one") || begins_with(rest, "first player") => {
                Some(Player::One)
            }
            b't' | b's' if begins_with(rest, "two") || begins_with(rest, "second player") => {
                Some(Player::Two)
            }
            b'p' if is_lettered("player a") => Some(Player::One),
            b'p' if is_lettered("player b") => Some(Player::Two),
            _ => None,
        }
    })
}

fn begins_with(text: &[u8], start: &str) -> bool {
    text.get(..start.len())
        .is_some_and(|it| it.eq_ignore_ascii_case(start.as_bytes()))
}

/// The numbers in a phrase. One that is too large for the type becomes the largest value.
pub fn numbers_in(phrase: &str) -> impl DoubleEndedIterator<Item = usize> {
    let digits = phrase
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    digits.map(|digits| digits.parse().unwrap_or(usize::MAX))
}

pub fn last_number_in(phrase: &str) -> usize {
    numbers_in(phrase).next_back().unwrap_or_default()
}

pub fn words_in(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic())
        .filter(|word| !word.is_empty())
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether a word begins with any of `stems`, in any case.
pub fn has_stem(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| begins_with(word.as_bytes(), stem))
}

pub fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}
