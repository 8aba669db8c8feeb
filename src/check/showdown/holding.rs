//! Tracks one player's cards, as far as the rules and the output show them. After a fault it
//! continues from what was printed.

use super::hidden_hand::{HiddenHand, Misplay};
use super::written::Written;
use crate::check::referee::{Certainty, Objection};
use crate::check::rule::Rule;
use crate::check::text::{Place, Seen};
use crate::games::Player;
use crate::games::showdown::Card;

#[derive(Clone)]
pub struct Holding {
    player: Player,
    pub hand: HiddenHand,
    /// Whether the cards themselves are still tracked. Once a hand is out of order or has an
    /// impossible card, only its size is.
    is_followed: bool,
    /// How many rounds have been played since the program last showed its size.
    pub rounds_unseen: usize,
}

impl Holding {
    /// Makes a starting hand, and returns it with any objections to its cards.
    pub fn dealt(player: Player, cards: &[Written], at: Place) -> (Self, Vec<Objection>) {
        let mut holding = Self {
            player,
            hand: HiddenHand::unknown(cards.len()),
            is_followed: true,
            rounds_unseen: 0,
        };
        let objections = holding.show(cards, at);
        (holding, objections)
    }

    pub fn size(&self) -> usize {
        self.hand.size()
    }

    /// Accepts the size that the program printed.
    pub fn count(&mut self, size: usize) {
        if size != self.size() {
            self.hand = HiddenHand::unknown(size);
        }
        self.rounds_unseen = 0;
    }

    /// Compares the hand with the cards that the program printed. [`Self::count`] must have been
    /// called first.
    pub fn show(&mut self, written: &[Written], at: Place) -> Vec<Objection> {
        let player = self.player;
        let mut objections = Vec::from_iter(
            written
                .iter()
                .find_map(|&fact| out_of_range(Seen { at, fact })),
        );
        if let Some([ahead, behind]) = written
            .windows(2)
            .find(|pair| pair[0].value < pair[1].value)
        {
            // A card that does not exist has no right place.
            if ahead.exists() && behind.exists() {
                objections.push(Objection::new(
                    Rule::Unsorted,
                    at,
                    format!("{player}'s hand is not sorted: {behind} is behind {ahead}."),
                ));
            }
            self.is_followed = false;
        }
        let cards: Vec<Card> = written.iter().filter_map(|card| card.as_played()).collect();
        self.is_followed &= cards.len() == written.len()
            && cards.iter().all(|&card| HiddenHand::has_a_place_for(card));
        if !self.is_followed {
            return objections;
        }
        let shown = HiddenHand::new(&cards);
        if shown != self.hand
            && let Err((card, misplay)) = self.hand.could_be(&cards)
        {
            objections.push(wrong_cards(
                at,
                match misplay {
                    Misplay::HigherCardHeld(missing) => {
                        format!("{player} should still hold {missing} here.")
                    }
                    Misplay::NotHeld => format!("{player} cannot hold this {card}."),
                },
            ));
        }
        self.hand = shown;
        objections
    }

    /// Plays a card from the hand, which must not be empty.
    pub fn play(&mut self, Seen { at, fact: card }: Seen<Card>) -> Option<Objection> {
        let player = self.player;
        let size_after = self.size() - 1;
        self.is_followed &= HiddenHand::has_a_place_for(card);
        let misplay = if self.is_followed {
            self.hand.play(card).err()
        } else {
            None
        };
        self.is_followed &= misplay.is_none();
        if !self.is_followed {
            self.hand = HiddenHand::unknown(size_after);
        }
        Some(wrong_cards(
            at,
            match misplay? {
                Misplay::HigherCardHeld(higher) => {
                    format!("{player} plays {card}, but still holds {higher}.")
                }
                Misplay::NotHeld => {
                    format!("{player} plays {card}, which cannot be in their hand by now.")
                }
            },
        ))
    }
}

/// Objects to the cards in a hand. Many bugs have this effect, so if another game shows a specific
/// bug, that one is blamed.
pub fn wrong_cards(at: Place, message: String) -> Objection {
    Objection::new(Rule::WrongCards, at, message).with_certainty(Certainty::Symptom)
}

pub fn out_of_range(Seen { at, fact: card }: Seen<Written>) -> Option<Objection> {
    let is_out_of_range = card.action().is_some() && !card.exists();
    is_out_of_range.then(|| {
        Objection::new(
            Rule::CardRange,
            at,
            format!("There is no such card as {card}."),
        )
    })
}
