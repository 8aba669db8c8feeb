//! Showdown's exact odds: a memoised search through every card that could be drawn.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Card, Clash, Hand};
use crate::games::{Odds, Outcome, Player};

/// The most positions that one search visits.
const BUDGET: usize = 200_000;

/// The chances of Player 1 winning, of Player 2 winning, and of a draw.
type Chances = [f64; 3];

/// `None` if the search runs out of budget.
pub fn exact_odds(hands: &[Hand; 2]) -> Option<Odds> {
    let mut search = Search { cards: Card::all().collect(), hands: Hands::default(), known: FxHashMap::default() };
    let position = hands.each_ref().map(|hand| search.hands.id(hand.clone()));
    let [first, second, draw] = search.chances(position)?;
    Some(Odds::exact([first, second], draw))
}

struct Search {
    cards: Vec<(Card, f64)>,
    hands: Hands,
    known: FxHashMap<[HandId; 2], Chances>,
}

impl Search {
    /// Every round shrinks a hand, so this recurses at most 2,000 deep.
    fn chances(&mut self, position: [HandId; 2]) -> Option<Chances> {
        let mut chances = [0.0; 3];
        let fronts = position.map(|hand| self.hands.split(hand));
        let [Some((first_card, first_rest)), Some((second_card, second_rest))] = fronts else {
            chances[Outcome::by_cards_held(fronts.map(|front| front.iter().len())).index()] = 1.0;
            return Some(chances);
        };
        if let Some(&known) = self.known.get(&position) {
            return Some(known);
        }
        if self.known.len() >= BUDGET {
            return None;
        }

        let clash = Clash::between([first_card, second_card]);
        let mut next = [first_rest, second_rest];
        for player in Player::BOTH.into_iter().filter(|&player| clash.penalises(player)) {
            next[player] = self.hands.split(next[player]).map_or(next[player], |(_, rest)| rest);
        }
        if let Some(drawer) = clash.rewarded() {
            let hand = next[drawer];
            for kind in 0..Card::KINDS {
                let (card, weight) = self.cards[kind];
                next[drawer] = self.hands.with(hand, card);
                for (sum, chance) in chances.iter_mut().zip(self.chances(next)?) {
                    *sum += weight * chance;
                }
            }
        } else {
            chances = self.chances(next)?;
        }
        self.known.insert(position, chances);
        Some(chances)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct HandId(u32);

/// Every hand met so far, stored once, so that a position is just two numbers.
#[derive(Default)]
struct Hands {
    ids: FxHashMap<Rc<Hand>, HandId>,
    entries: Vec<Entry>,
}

struct Entry {
    hand: Rc<Hand>,
    /// The hand without its front card, once that has been asked for.
    rest: Option<HandId>,
}

impl Hands {
    fn id(&mut self, hand: Hand) -> HandId {
        if let Some(&id) = self.ids.get(&hand) {
            return id;
        }
        let (id, hand) = (HandId(self.entries.len() as u32), Rc::new(hand));
        self.ids.insert(hand.clone(), id);
        self.entries.push(Entry { hand, rest: None });
        id
    }

    /// The front card and the rest, unless the hand is empty.
    fn split(&mut self, HandId(index): HandId) -> Option<(Card, HandId)> {
        let entry = &self.entries[index as usize];
        let front = entry.hand.cards().next()?;
        let rest = entry.rest.unwrap_or_else(|| self.changed(HandId(index), Hand::take_front));
        self.entries[index as usize].rest = Some(rest);
        Some((front, rest))
    }

    fn with(&mut self, id: HandId, card: Card) -> HandId {
        self.changed(id, |hand| hand.insert(card))
    }

    fn changed<T>(&mut self, HandId(index): HandId, change: impl FnOnce(&mut Hand) -> T) -> HandId {
        let mut hand = Hand::clone(&self.entries[index as usize].hand);
        change(&mut hand);
        self.id(hand)
    }
}
