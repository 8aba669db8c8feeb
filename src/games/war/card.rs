//! Playing cards.

use std::fmt;

use crate::games::Chance;

/// The size of the deck with both jokers.
pub const MOST_CARDS: usize = 54;
const SUITED_CARDS: usize = 52;

/// A rank, from 0 for a two up to 12 for an ace, and 13 for a joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(pub u8);

impl Rank {
    pub const JACK: Self = Self(9);
    pub const KING: Self = Self(11);
    pub const ACE: Self = Self(12);
    pub const JOKER: Self = Self(13);

    /// Every rank, starting with the lowest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::JOKER.0).map(Self)
    }

    /// Every card of this rank, in the order of the deck.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let first = 4 * self.0;
        let end = (first + 4).min(MOST_CARDS as u8);
        (first..end).map(Card)
    }

    pub fn symbol(self) -> &'static str {
        [
            "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "JK",
        ][usize::from(self.0)]
    }

    pub fn name(self) -> &'static str {
        const NAMES: [&str; 14] = [
            "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack",
            "Queen", "King", "Ace", "Joker",
        ];
        NAMES[usize::from(self.0)]
    }

    pub fn article(self) -> &'static str {
        if self.name().starts_with(['A', 'E']) {
            "an"
        } else {
            "a"
        }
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
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub fn name(self) -> &'static str {
        ["Clubs", "Diamonds", "Hearts", "Spades"][self as usize]
    }

    pub fn symbol(self) -> char {
        self.spellings()[1]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    /// The suit's letter, its symbol, and the other symbols that people type for it.
    pub(super) fn spellings(self) -> &'static [char] {
        match self {
            Self::Clubs => &['C', '♣', '♧'],
            Self::Diamonds => &['D', '♦', '♢', '◆', '◇'],
            Self::Hearts => &['H', '♥', '♡', '❤'],
            Self::Spades => &['S', '♠', '♤'],
        }
    }
}

/// A card's place in the unshuffled deck: 2C, 2D, 2H, 2S, 3C and so on, and then the jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank.0 * 4 + suit as u8)
    }

    /// A shuffled deck, and how many of its cards are in play. It is an array so that the fast path
    /// need not allocate.
    #[inline]
    pub fn shuffled_deck(jokers: u8, chance: &mut Chance) -> ([Self; MOST_CARDS], usize) {
        let mut deck = std::array::from_fn(|place| Self(place as u8));
        let size = SUITED_CARDS + usize::from(jokers);
        // The usual deck gets its own branch, because a loop of a known length is faster.
        match jokers {
            0 => chance.shuffle(&mut deck[..SUITED_CARDS]),
            _ => chance.shuffle(&mut deck[..size]),
        }
        (deck, size)
    }

    pub fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    /// The card's suit. A joker has none.
    pub fn suit(self) -> Option<Suit> {
        (self.rank() != Rank::JOKER).then(|| Suit::ALL[usize::from(self.0 % 4)])
    }

    /// The card's full name, such as "Ace of Hearts".
    pub fn name(self) -> String {
        let rank = self.rank().name();
        match self.suit() {
            Some(suit) => format!("{rank} of {}", suit.name()),
            None => rank.into(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.rank().symbol())?;
        match self.suit() {
            Some(suit) => suit.spellings()[0].fmt(f),
            None => Ok(()),
        }
    }
}

pub fn write_hand<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards
        .into_iter()
        .map(Card::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Stream;
    use crate::games::properties::assert_distribution;

    #[test]
    fn a_card_is_as_likely_anywhere_in_the_deck() {
        for (card, jokers) in [(Card(0), 0), (Card(51), 0), (Card(53), 2)] {
            let mut places = vec![0; SUITED_CARDS + usize::from(jokers)];
            for seed in 0..52_000 {
                let (deck, _) = Card::shuffled_deck(jokers, &mut Chance::new(seed, Stream::Deal));
                places[deck.iter().position(|&other| other == card).unwrap()] += 1;
            }
            assert_distribution(&places, &vec![1.0 / places.len() as f64; places.len()]);
        }
    }
}
