//! A card as a program writes it.

use std::fmt;

use crate::games::showdown::{Action, Card};

/// A letter and a number, which need not be a card that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Written {
    letter: u8,
    /// The number. One that is too large for the type becomes the largest value.
    pub value: u16,
}

impl Written {
    pub fn all_in(list: &str) -> impl Iterator<Item = Self> {
        let letters = list
            .bytes()
            .enumerate()
            .filter(|(_, byte)| byte.is_ascii_alphabetic());
        letters.map(|(index, letter)| {
            let rest = list[index + 1..].trim_start_matches('-');
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            Self {
                letter: letter.to_ascii_uppercase(),
                value: rest[..digits].parse().unwrap_or(u16::MAX),
            }
        })
    }

    pub fn action(self) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|action| action.name().as_bytes()[0] == self.letter)
    }

    /// The card as the program would play it, even with a value that is out of range.
    pub fn as_played(self) -> Option<Card> {
        Some(Card {
            action: self.action()?,
            value: self.value.try_into().unwrap_or(u8::MAX),
        })
    }

    pub fn exists(self) -> bool {
        self.as_played()
            .is_some_and(|card| card.action.values().contains(&card.value))
    }
}

pub fn are_the_same_cards(one: &[Written], other: &[Written]) -> bool {
    let sorted = |cards: &[Written]| {
        let mut cards = cards.to_vec();
        cards.sort();
        cards
    };
    one.len() == other.len() && sorted(one) == sorted(other)
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(self.letter), self.value)
    }
}
