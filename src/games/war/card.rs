//! Playing cards.

use std::fmt;
use std::str::FromStr;

use crate::games::Chance;
use crate::text::{self, BadItem};

pub const DECK: usize = 52;

/// From 0 for a two up to 12 for an ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(pub u8);

impl Rank {
    pub const KING: Self = Self(11);
    pub const ACE: Self = Self(12);

    pub fn symbol(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][usize::from(self.0)]
    }

    pub fn name(self) -> &'static str {
        const NAMES: [&str; 13] =
            ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace"];
        NAMES[usize::from(self.0)]
    }

    pub fn article(self) -> &'static str {
        if self.name().starts_with(['A', 'E']) { "an" } else { "a" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub fn name(self) -> &'static str {
        ["Clubs", "Diamonds", "Hearts", "Spades"][self as usize]
    }

    pub fn symbol(self) -> char {
        self.spellings()[1]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    fn spellings(self) -> &'static [char] {
        [&['C', '♣', '♧'][..], &['D', '♦', '♢', '◆', '◇'], &['H', '♥', '♡', '❤'], &['S', '♠', '♤']][self as usize]
    }
}

/// A card's place in the unshuffled deck: 2C, 2D, 2H, 2S, 3C and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    pub fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank.0 * 4 + suit as u8)
    }

    #[inline]
    pub fn shuffled_deck(chance: &mut Chance) -> [Self; DECK] {
        let mut deck = std::array::from_fn(|place| Self(place as u8));
        chance.shuffle(&mut deck);
        deck
    }

    pub fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    /// "Ace of Hearts".
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank().symbol(), self.suit().spellings()[0])
    }
}

impl FromStr for Card {
    type Err = BadItem;

    fn from_str(item: &str) -> Result<Self, BadItem> {
        let read = || {
            // Phones follow a suit symbol with an emoji or a text selector.
            let mut text = item.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).to_ascii_uppercase();
            let last = text.pop()?;
            let suit = Suit::ALL.into_iter().find(|suit| suit.spellings().contains(&last))?;
            let symbol = if text == "T" { "10" } else { &text };
            let rank = (0..=Rank::ACE.0).map(Rank).find(|rank| rank.symbol() == symbol)?;
            Some(Self::new(rank, suit))
        };
        read().ok_or_else(|| {
            BadItem::new(item, "is not a card: use a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), as in 10C")
        })
    }
}

/// Reads a hand, in which no card may repeat or be one of the cards `taken` by the other player.
pub fn read_hand(list: &str, taken: &[Card]) -> Result<Vec<Card>, BadItem> {
    let mut hand = Vec::new();
    for item in text::items(list) {
        let card = item.parse()?;
        if hand.contains(&card) || taken.contains(&card) {
            return Err(BadItem::new(item, "appears twice: the deck has one of each card"));
        }
        hand.push(card);
    }
    if hand.is_empty() {
        return Err(BadItem::new(list, "has no cards: a hand holds at least one"));
    }
    Ok(hand)
}

pub fn write_hand<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Stream;
    use crate::games::properties::assert_distribution;

    #[test]
    fn cards_are_read_as_people_type_them() {
        let hand = read_hand("ah, tc;10d\tQ♠ k♥\u{fe0f} 2♧", &[]).unwrap();
        assert_eq!(write_hand(&hand), "AH 10C 10D QS KH 2C");
        for list in ["1H", "11C", "A", "H", "AX", "AHKD", "♥", "\u{fe0f}", "AH a♥", ","] {
            assert!(read_hand(list, &[]).is_err(), "{list}");
        }
    }

    #[test]
    fn a_card_is_as_likely_anywhere_in_the_deck() {
        for card in [Card(0), Card(51)] {
            let mut places = [0; DECK];
            for seed in 0..52_000 {
                let deck = Card::shuffled_deck(&mut Chance::new(seed, Stream::Deal));
                places[deck.iter().position(|&other| other == card).unwrap()] += 1;
            }
            assert_distribution(&places, &[1.0 / 52.0; DECK]);
        }
    }
}
