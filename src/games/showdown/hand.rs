//! A hand of action cards, which is always sorted.

use std::fmt;
use std::str::FromStr;

use super::{Action, Card, Equals};
use crate::games::{Chance, LuckItem};
use crate::text::{BadItem, thousands};

pub const MOST_CARDS: u16 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    /// The front card comes last, where it is cheap to remove.
    back_to_front: Vec<Card>,
}

impl Hand {
    /// Sorts `cards` by value, highest first. Equals keep their order.
    pub fn new(cards: &[Card]) -> Self {
        Self::sorted(cards.to_vec())
    }

    /// Sorts `cards` through a copy at the end of the same vector, so it does not allocate if there
    /// is room for that.
    fn sorted(mut cards: Vec<Card>) -> Self {
        // This is a counting sort, because comparing random cards would waste time on mispredicted
        // branches.
        let mut ends = [0; 9];
        for card in &cards {
            ends[usize::from(card.value)] += 1;
        }
        for value in 1..ends.len() {
            ends[value] += ends[value - 1];
        }
        let size = cards.len();
        cards.extend_from_within(..);
        let (back_to_front, unsorted) = cards.split_at_mut(size);
        for &mut card in unsorted {
            let end = &mut ends[usize::from(card.value)];
            *end -= 1;
            back_to_front[*end] = card;
        }
        cards.truncate(size);
        Self {
            back_to_front: cards,
        }
    }

    /// Deals a hand. The result is the same as inserting the cards one by one.
    pub fn deal(size: usize, equals: Equals, chance: &mut Chance) -> Self {
        let mut cards = Vec::with_capacity(2 * size);
        cards.extend((0..size).map(|_| Card::random(chance)));
        if equals == Equals::Ahead {
            cards.reverse();
        }
        Self::sorted(cards)
    }

    pub fn len(&self) -> usize {
        self.back_to_front.len()
    }

    /// How many of its cards are of one kind.
    pub fn count(&self, action: Action) -> usize {
        self.cards().filter(|card| card.action == action).count()
    }

    /// The cards, starting at the front.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = Card> {
        self.back_to_front.iter().rev().copied()
    }

    pub fn take_front(&mut self) -> Option<Card> {
        self.back_to_front.pop()
    }

    /// Puts `card` in its place, and returns how many cards are in front of it.
    pub fn insert(&mut self, card: Card, equals: Equals) -> usize {
        let behind = self
            .back_to_front
            .partition_point(|&held| !equals.keeps_in_front(held, card));
        self.back_to_front.insert(behind, card);
        self.len() - 1 - behind
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Card::write_script(&self.cards().collect::<Vec<_>>()))
    }
}

impl FromStr for Hand {
    type Err = BadItem;

    fn from_str(list: &str) -> Result<Self, BadItem> {
        let cards = Card::read_script(list)?;
        if !(1..=MOST_CARDS.into()).contains(&cards.len()) {
            let found = thousands(cards.len() as u64);
            let most = thousands(MOST_CARDS.into());
            return Err(BadItem::new(
                list,
                format!("has {found} cards: a hand holds 1 to {most}"),
            ));
        }
        Ok(Self::new(&cards))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_keep_their_order_and_a_new_card_goes_behind_or_ahead_of_them() {
        let mut hand: Hand = "A1 R4 D8 A4 D4".parse().unwrap();
        assert_eq!(hand.to_string(), "D8 R4 A4 D4 A1");
        assert_eq!(hand.insert("R4".parse().unwrap(), Equals::Behind), 4);
        assert_eq!(hand.to_string(), "D8 R4 A4 D4 R4 A1");
        assert_eq!(hand.insert("D4".parse().unwrap(), Equals::Ahead), 1);
        assert_eq!(hand.to_string(), "D8 D4 R4 A4 D4 R4 A1");
    }

    #[test]
    fn a_deal_is_its_cards_inserted_one_by_one() {
        for equals in [Equals::Behind, Equals::Ahead] {
            let mut chance = Chance::new(1, crate::games::Stream::Deal);
            let mut hand = Hand::new(&[]);
            let dealt = Hand::deal(40, equals, &mut chance.clone());
            for _ in 0..40 {
                hand.insert(Card::random(&mut chance), equals);
            }
            assert_eq!(dealt, hand);
        }
    }
}
