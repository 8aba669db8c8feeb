//! Showdown's exact odds: a memoised search through every card that could be drawn.

use rustc_hash::FxHashMap;

use super::{Card, Clash, Equals, Hand};
use crate::games::{Odds, Outcome, Player};

/// The most positions that one search remembers. It passes through several times as many.
const BUDGET: usize = 200_000;

/// While nobody draws, each position leads to only one other. So only one in this many is
/// remembered, which is enough to avoid playing a long stretch again and again.
const STRETCH: u16 = 16;

/// The chances of Player 1 winning, of Player 2 winning, and of a draw.
type Chances = [f64; 3];

/// The exact odds. `None` if the search runs out of budget.
pub fn exact_odds(hands: &[Hand; 2], equals: Equals) -> Option<Odds> {
    let mut search = Search {
        equals,
        kinds: Card::all().collect(),
        originals: hands.each_ref().map(|hand| hand.cards().rev().collect()),
        known: FxHashMap::default(),
    };
    let start = hands.each_ref().map(|hand| Held::new(hand.len() as u16, 0));
    let [first, second, draw] = search.chances(start)?;
    Some(Odds::exact([first, second], draw))
}

/// A hand in eight bytes: how many of its original cards are left, and the drawn cards in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Held(u64);

/// Drawn cards packed from front to back, starting at the lowest bits. Each is stored as its index
/// in `kinds`, plus 1.
type Drawn = u64;

const CARD_BITS: u32 = 5;

/// There is room for ten drawn cards in a hand. Eleven can come in more ways than the budget allows
/// anyway.
const DRAWN_BITS: u32 = 10 * CARD_BITS;

impl Held {
    fn new(originals: u16, drawn: Drawn) -> Self {
        Self(u64::from(originals) << DRAWN_BITS | drawn)
    }

    fn originals(self) -> u16 {
        (self.0 >> DRAWN_BITS) as u16
    }

    fn drawn(self) -> Drawn {
        self.0 % (1 << DRAWN_BITS)
    }
}

struct Search {
    equals: Equals,
    /// Every card there is, with the chance of drawing it.
    kinds: Vec<(Card, f64)>,
    /// Each player's starting cards, from back to front.
    originals: [Vec<Card>; 2],
    known: FxHashMap<[Held; 2], Chances>,
}

impl Search {
    fn chances(&mut self, mut position: [Held; 2]) -> Option<Chances> {
        loop {
            let fronts = [
                self.split(Player::One, position[0]),
                self.split(Player::Two, position[1]),
            ];
            let [
                Some((first_card, first_rest)),
                Some((second_card, second_rest)),
            ] = fronts
            else {
                // The pair is spelt out because `map` is not inlined in the build for the tests.
                let has_cards = [fronts[0].is_some().into(), fronts[1].is_some().into()];
                let mut chances = [0.0; 3];
                chances[Outcome::by_cards_held(has_cards).index()] = 1.0;
                return Some(chances);
            };
            let clash = Clash::between([first_card, second_card]);
            let mut next = [first_rest, second_rest];
            for player in Player::BOTH {
                if clash.penalises(player)
                    && let Some((_lost, rest)) = self.split(player, next[player])
                {
                    next[player] = rest;
                }
            }
            let ends_a_stretch = position[0].originals() / STRETCH != next[0].originals() / STRETCH;
            if clash.rewarded().is_some() || ends_a_stretch {
                return self.remembered(position, next, clash.rewarded());
            }
            position = next;
        }
    }

    /// Computes and caches the chances of `position`. Its round leaves the hands as `next`, and
    /// then the `drawer`, if there is one, draws a card.
    fn remembered(
        &mut self,
        position: [Held; 2],
        mut next: [Held; 2],
        drawer: Option<Player>,
    ) -> Option<Chances> {
        if let Some(&known) = self.known.get(&position) {
            return Some(known);
        }
        if self.known.len() >= BUDGET {
            return None;
        }
        let mut chances = [0.0; 3];
        if let Some(drawer) = drawer {
            let hand = next[drawer];
            for kind in 0..self.kinds.len() {
                next[drawer] = self.with(hand, kind)?;
                for (sum, chance) in chances.iter_mut().zip(self.chances(next)?) {
                    *sum += self.kinds[kind].1 * chance;
                }
            }
        } else {
            chances = self.chances(next)?;
        }
        self.known.insert(position, chances);
        Some(chances)
    }

    fn front_of(&self, drawn: Drawn) -> Option<Card> {
        let code = (drawn % (1 << CARD_BITS)) as usize;
        let (card, _) = self.kinds[code.checked_sub(1)?];
        Some(card)
    }

    /// The front card and the rest, unless the hand is empty.
    fn split(&self, player: Player, hand: Held) -> Option<(Card, Held)> {
        let left = hand.originals();
        let drawn = hand.drawn();
        let original = self.originals[player][..left.into()].last().copied();
        if let Some(card) = self.front_of(drawn)
            && original.is_none_or(|held| !self.equals.keeps_in_front(held, card))
        {
            return Some((card, Held::new(left, drawn >> CARD_BITS)));
        }
        Some((original?, Held::new(left - 1, drawn)))
    }

    /// The hand with one more card, in its place. `None` if it has no room.
    fn with(&self, hand: Held, kind: usize) -> Option<Held> {
        let drawn = hand.drawn();
        let new = self.kinds[kind].0;
        let mut shift = 0;
        while self
            .front_of(drawn >> shift)
            .is_some_and(|held| self.equals.keeps_in_front(held, new))
        {
            shift += CARD_BITS;
        }
        let ahead = drawn % (1 << shift);
        let behind = drawn >> shift;
        let drawn = (behind << CARD_BITS | (kind as u64 + 1)) << shift | ahead;
        (drawn >> DRAWN_BITS == 0).then(|| Held::new(hand.originals(), drawn))
    }
}
