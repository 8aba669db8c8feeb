//! Tracks what can be known about a hand whose drawn cards are not shown.
//!
//! A drawn card can be anything that is no higher than the cards played since. So it can replace
//! any known card up to that limit, and it is always at least as good to assume that a known card
//! was played and the drawn one kept. That leaves a single possibility to follow, where trying them
//! all would take exponential time.

use crate::games::showdown::{Action, Card};

/// Arrays indexed by value have an unused entry for 0.
const VALUES: usize = 9;

/// A placeholder for a card that has not been shown. It is low enough to stay at the back of a
/// hand.
const STAND_IN: Card = Card {
    action: Action::Attack,
    value: 1,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HiddenHand {
    known: [EqualCards; VALUES],
    /// How many cards were drawn, by the highest value that each can have.
    drawn: [u32; VALUES],
    /// Whether a card has been lost from the front. Only the next card played shows whether it was
    /// a known card or a drawn one.
    owes_a_card: bool,
    size: usize,
}

/// The known cards of one value. They may be in any order, so only how many are left is certain,
/// and not which.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct EqualCards {
    by_action: [u32; 3],
    left: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Misplay {
    HigherCardHeld(Card),
    NotHeld,
}

impl HiddenHand {
    pub fn new(cards: &[Card]) -> Self {
        let mut hand = Self {
            size: cards.len(),
            ..Self::default()
        };
        for card in cards {
            let equals = &mut hand.known[usize::from(card.value)];
            equals.by_action[card.action as usize] += 1;
            equals.left += 1;
        }
        hand
    }

    /// A hand of which only the size is known.
    pub fn unknown(size: usize) -> Self {
        let mut hand = Self {
            size,
            ..Self::default()
        };
        hand.drawn[VALUES - 1] = size.min(u32::MAX as usize / 2) as u32;
        hand
    }

    pub fn has_a_place_for(card: Card) -> bool {
        usize::from(card.value) < VALUES
    }

    /// Checks that the hand could be exactly these cards, by trying to play them all from it.
    pub fn could_be(&self, cards: &[Card]) -> Result<(), (Card, Misplay)> {
        let mut hand = self.clone();
        cards
            .iter()
            .try_for_each(|&card| hand.play(card).map_err(|misplay| (card, misplay)))
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Takes `card` from the front, if it can be there.
    pub fn play(&mut self, card: Card) -> Result<(), Misplay> {
        let value = usize::from(card.value);
        if std::mem::take(&mut self.owes_a_card) {
            match self.known[value..]
                .iter_mut()
                .rfind(|equals| equals.left > 0)
            {
                Some(highest) => highest.left -= 1,
                None => self.take_drawn(value)?,
            }
        }
        if let Some(higher) = self
            .known_cards()
            .next()
            .filter(|highest| highest.value > card.value)
        {
            return Err(Misplay::HigherCardHeld(higher));
        }
        match &mut self.known[value] {
            EqualCards {
                by_action,
                left: left @ 1..,
            } if by_action[card.action as usize] > 0 => {
                by_action[card.action as usize] -= 1;
                *left -= 1;
            }
            _ => self.take_drawn(value)?,
        }
        self.drawn[value] += self.drawn[value + 1..]
            .iter_mut()
            .map(std::mem::take)
            .sum::<u32>();
        self.size -= 1;
        Ok(())
    }

    fn take_drawn(&mut self, least_value: usize) -> Result<(), Misplay> {
        let count = self.drawn[least_value..]
            .iter_mut()
            .rfind(|count| **count > 0)
            .ok_or(Misplay::NotHeld)?;
        *count -= 1;
        Ok(())
    }

    pub fn draw(&mut self) {
        self.drawn[VALUES - 1] += 1;
        self.size = self.size.saturating_add(1);
    }

    pub fn lose_front(&mut self) {
        (self.owes_a_card, self.size) = (self.size > 0, self.size.saturating_sub(1));
    }

    /// The known cards, highest first.
    fn known_cards(&self) -> impl Iterator<Item = Card> {
        (0..VALUES)
            .rev()
            .filter(|&value| self.known[value].left > 0)
            .flat_map(|value| {
                let EqualCards { by_action, left } = self.known[value];
                let copies = move |action| {
                    std::iter::repeat_n(
                        Card {
                            action,
                            value: value as u8,
                        },
                        by_action[action as usize] as usize,
                    )
                };
                Action::ALL.into_iter().flat_map(copies).take(left as usize)
            })
    }

    /// One list of cards that the hand could hold. This is valid only just after a card was played.
    pub fn example(&self) -> impl Iterator<Item = Card> {
        self.known_cards()
            .chain(std::iter::repeat(STAND_IN))
            .take(self.size)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::vec;
    use proptest::sample::select;

    use super::*;
    use crate::games::properties::check;

    /// These are few enough to try every possible hand, and include equal values.
    const CARDS: [&str; 6] = ["A3", "D3", "A4", "D4", "A5", "D5"];

    /// Each hand is a sorted list of indexes into [`CARDS`].
    type Hands = BTreeSet<Vec<usize>>;

    fn without_front(hands: &Hands, played: Option<usize>) -> Hands {
        let mut after = Hands::new();
        for hand in hands {
            let is_front = |&place: &usize| hand[place] / 2 == hand[hand.len() - 1] / 2;
            for place in (0..hand.len())
                .filter(is_front)
                .filter(|&it| played.is_none_or(|card| card == hand[it]))
            {
                after.insert([&hand[..place], &hand[place + 1..]].concat());
            }
        }
        after
    }

    #[test]
    fn a_card_can_be_played_exactly_when_some_hand_that_could_be_has_it_in_front() {
        let card = |place: usize| CARDS[place].parse::<Card>().unwrap();
        let rounds = vec(
            (0..60usize, select(&["draw", "draw", "lose", "keep"][..])),
            1..14,
        );
        check((vec(0..CARDS.len(), 7), rounds), |(mut dealt, rounds)| {
            let mut hidden = HiddenHand::new(&dealt.iter().copied().map(card).collect::<Vec<_>>());
            dealt.sort();
            let mut hands = Hands::from([dealt]);
            for (choice, fate) in rounds {
                let legal: Vec<_> = (0..CARDS.len())
                    .filter(|&it| !without_front(&hands, Some(it)).is_empty())
                    .collect();
                assert_eq!(
                    (0..CARDS.len())
                        .filter(|&it| hidden.clone().play(card(it)).is_ok())
                        .collect::<Vec<_>>(),
                    legal
                );
                let played = legal[choice % legal.len()];
                hidden.play(card(played)).unwrap();
                hands = without_front(&hands, Some(played));
                if fate == "draw" {
                    hidden.draw();
                    let with = |hand: &Vec<usize>, new| {
                        let place = hand.partition_point(|&held| held < new);
                        [&hand[..place], &[new], &hand[place..]].concat()
                    };
                    hands = hands
                        .iter()
                        .flat_map(|hand| (0..CARDS.len()).map(move |new| with(hand, new)))
                        .collect();
                } else if fate == "lose" {
                    hidden.lose_front();
                    hands = without_front(&hands, None);
                }
                assert_eq!(hidden.size(), hands.first().map_or(0, Vec::len));
                if hidden.size() == 0 {
                    break;
                }
            }
        });
    }
}
