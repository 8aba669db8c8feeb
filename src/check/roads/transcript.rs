//! The facts that a Roads program prints.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::picture::Picture;
use crate::check::claim::Claim;
use crate::check::source::Offset;
use crate::games::Player;

#[derive(Debug, Default)]
pub struct Transcript {
    pub entries: Vec<Entry>,
    /// The words after the last fact, and where they begin.
    pub tail: Option<(Words, Offset)>,
}

#[derive(Debug)]
pub struct Entry {
    pub at: Offset,
    pub end: Offset,
    pub fact: Fact,
    /// What stood between the fact before and this one, such as a prompt.
    pub lead_in: Option<Words>,
}

#[derive(Debug)]
pub enum Fact {
    Roll(Roll),
    Starts(Player),
    HeadStart(usize),
    /// A notice, and whom it names.
    Penalty(Option<Player>),
    Board(Box<Picture>),
    TornBoard,
    Claim(Claim),
}

#[derive(Debug)]
pub struct Roll {
    /// `None` if the prompt names no player in English.
    pub player: Option<Player>,
    pub pips: i64,
    pub account: Option<Box<Account>>,
}

/// What `print` says of a roll besides the die.
#[derive(Debug)]
pub struct Account {
    pub turn: usize,
    pub result: String,
}

/// Text that was not understood, kept only to tell whether it is the same as other such text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Words(u64);

impl Words {
    /// Numbers change from turn to turn, so it counts only that there is one: alone on a line, or before any word.
    pub fn of(text: &str) -> Option<Self> {
        let lone = text
            .split('\n')
            .map(str::trim)
            .filter(|&line| line == "1" || line == "2")
            .count();
        let leading = text
            .chars()
            .take_while(|symbol| !symbol.is_alphabetic())
            .filter(char::is_ascii_digit)
            .count();
        let numbers = std::iter::repeat_n('#', lone + leading);
        let mut letters = text
            .chars()
            .filter(|symbol| symbol.is_alphabetic())
            .chain(numbers)
            .peekable();
        letters.peek()?;
        let mut hasher = FxHasher::default();
        letters.for_each(|letter| letter.hash(&mut hasher));
        Some(Self(hasher.finish()))
    }
}

impl Entry {
    pub fn roll(&self) -> Option<&Roll> {
        if let Fact::Roll(roll) = &self.fact {
            Some(roll)
        } else {
            None
        }
    }

    pub fn is_a_board(&self) -> bool {
        matches!(self.fact, Fact::Board(_) | Fact::TornBoard)
    }
}

impl Transcript {
    pub fn rolls(&self) -> impl Iterator<Item = &Roll> {
        self.entries.iter().filter_map(Entry::roll)
    }
}
