//! The facts that a Showdown program prints.

use std::fmt;

use crate::check::claim::Claim;
use crate::check::source::{Offset, Seen};
use crate::games::Player;
use crate::games::showdown::{Action, Card};

#[derive(Debug, Default)]
pub struct Transcript {
    pub start_size: Option<Seen<usize>>,
    pub dealt: [Option<List>; 2],
    pub rounds: Vec<Round>,
    pub ending: Ending,
    /// The last fact.
    pub last: Offset,
}

#[derive(Debug, Default)]
pub struct Round {
    pub at: Offset,
    pub number: usize,
    pub sizes: [Option<Seen<usize>>; 2],
    pub plays: [Option<Seen<Written>>; 2],
    /// The hands shown before both cards are played, and after.
    pub before: Vec<List>,
    pub after: Vec<List>,
}

/// What is said after the last cards are played.
#[derive(Debug, Default)]
pub struct Ending {
    /// A banner or an ending hand. Before it, "Player 1 wins" may be only about the round.
    pub mark: Option<Offset>,
    pub claims: Vec<Seen<Claim>>,
    /// A whole verdict has come after the mark.
    pub is_settled: bool,
    /// A line that may be a verdict in other words.
    pub unknown: Option<Offset>,
}

#[derive(Clone, Debug)]
pub struct List {
    /// Where its label begins.
    pub at: Offset,
    pub owner: Option<Player>,
    pub cards: Vec<Written>,
    pub is_ending_hand: bool,
}

/// A letter and a number, which need not be a card that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Written {
    pub letter: char,
    pub value: i32,
}

impl Transcript {
    /// A program that shows the hands in every round need not show them before the first as well.
    pub fn starting_hand(&self, player: Player) -> Option<&List> {
        self.dealt[player].as_ref().or_else(|| {
            self.rounds
                .first()?
                .before
                .iter()
                .find(|it| it.owner == Some(player))
        })
    }
}

impl List {
    /// A hand with no name can only be the winner's.
    pub fn is_final(&self) -> bool {
        self.is_ending_hand || self.owner.is_none()
    }
}

impl Round {
    pub fn is_played(&self) -> bool {
        self.plays.iter().all(Option::is_some)
    }
}

impl Written {
    pub fn all_in(list: &str) -> Vec<Self> {
        let read = |(start, letter): (usize, &str)| {
            let rest = &list[start + 1..];
            let sign = usize::from(rest.starts_with('-'));
            let length = sign + rest[sign..].bytes().take_while(u8::is_ascii_digit).count();
            let letter = char::from(letter.as_bytes()[0].to_ascii_uppercase());
            Self {
                letter,
                value: rest[..length].parse().unwrap_or(i32::MAX),
            }
        };
        list.match_indices(|symbol: char| symbol.is_ascii_alphabetic())
            .map(read)
            .collect()
    }

    pub fn action(self) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|action| action.name().starts_with(self.letter))
    }

    pub fn card(self) -> Option<Card> {
        let (action, value) = (self.action()?, u8::try_from(self.value).ok()?);
        action
            .values()
            .contains(&value)
            .then_some(Card { action, value })
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter, self.value)
    }
}
