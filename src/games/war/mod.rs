//! War: the higher card takes both, and a tie is a war.

mod analysis;
mod battle;
mod card;
mod describe;
mod fast;
mod fast_pile;
mod hands;
mod lanes;
mod rules;
mod watching;

#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

pub use battle::{Battle, Fortune, Reshuffle, Spoils, Table};
pub use card::{Card, Rank, Suit};
pub use describe::war_name;
pub use rules::{Coin, HouseRules, Pickup, SHORT, Short};

use super::{Chance, Endless, Game, Luck, Outcome, Player};
use crate::text::BadItem;
use card::MOST_CARDS;

/// A game still going after this many battles counts as endless.
pub const MOST_BATTLES: u32 = 100_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct War {
    pub rules: HouseRules,
    /// Given hands, top card first. Neither is empty, and no card is there twice.
    pub hands: Option<[Vec<Card>; 2]>,
}

impl War {
    /// Calls `play` with the starting hands. Passing them as slices saves the fast path an
    /// allocation.
    #[inline]
    fn with_deal<T>(&self, mut deal: Chance, play: impl FnOnce([&[Card]; 2]) -> T) -> T {
        let (deck, size);
        let (first, second) = match &self.hands {
            Some([first, second]) => (first.as_slice(), second.as_slice()),
            None => {
                (deck, size) = Card::shuffled_deck(self.rules.jokers, &mut deal);
                deck[..size].split_at(size / 2)
            }
        };
        play([first, second])
    }
}

impl Game for War {
    type Rules = HouseRules;
    type State = Table;
    type Opening = ();
    type Event = Battle;
    type LuckItem = Coin;

    fn rules(&self) -> HouseRules {
        self.rules
    }

    fn with_rules(&self, rules: HouseRules) -> Self {
        Self {
            rules,
            ..self.clone()
        }
    }

    fn start(&self, luck: &mut Luck<Coin>) -> (Table, ()) {
        (self.with_deal(luck.deal(), Table::new), ())
    }

    fn step(&self, table: &mut Table, luck: &mut Luck<Coin>) -> Battle {
        table.fight(self.rules, luck)
    }

    fn outcome(&self, table: &Table) -> Option<Outcome> {
        table.outcome
    }

    fn watchdog(&self) -> impl FnMut(&Table) -> Option<Endless> {
        let mut seen_before = FxHashMap::default();
        let mut next_battle = 0;
        move |table| {
            next_battle += 1;
            if !self.rules.pickup.uses_luck() {
                let ranks: Box<[Rank]> = table
                    .hands
                    .iter()
                    .flatten()
                    .map(|card| card.rank())
                    .collect();
                let position = (table.hands[0].len(), ranks);
                if let Some(turn) = seen_before.insert(position, next_battle) {
                    return Some(Endless::Repeats { turn });
                }
            }
            (next_battle > MOST_BATTLES as usize).then_some(Endless::TooLong)
        }
    }

    fn given_hands(&self) -> Option<[String; 2]> {
        self.hands
            .as_ref()
            .map(|hands| hands.each_ref().map(card::write_hand))
    }

    fn with_hands(&self, lists: [&str; 2]) -> Result<Self, (Player, BadItem)> {
        Ok(Self {
            rules: self.rules,
            hands: Some(hands::read_hands(lists)?),
        })
    }

    fn objection_to_script(&self) -> Option<String> {
        if self.rules.pickup == Pickup::Coin {
            return None;
        }
        let name = self.rules.pickup.choice().name;
        Some(format!("with --pickup {name}, only with --pickup coin"))
    }

    fn without_hands(&self) -> Self {
        Self {
            rules: self.rules,
            hands: None,
        }
    }
}
