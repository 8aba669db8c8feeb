//! War: the higher card takes both, and a tie is a war.

mod battle;
mod card;
mod describe;
mod fast;
mod fast_pile;
mod hands;
mod lanes;
mod rules;

#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

pub use battle::{Battle, Fortune, Reshuffle, Spoils, Table};
pub use card::{Card, Rank, Suit};
pub use describe::war_name;
pub use rules::{Coin, HouseRules, Pickup, Short};

use super::{Chance, Endless, FactorValues, Game, Luck, MEASURES, Outcome, Player, Stream, Tally};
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
    /// Calls `play` with the starting hands, which spares the fast path an allocation.
    #[inline]
    fn with_deal<T>(&self, mut deal: Chance, play: impl FnOnce([&[Card]; 2]) -> T) -> T {
        let deck;
        let (first, second) = match &self.hands {
            Some([first, second]) => (first.as_slice(), second.as_slice()),
            None => {
                let size;
                (deck, size) = Card::shuffled_deck(self.rules.jokers, &mut deal);
                deck[..size].split_at(size / 2)
            }
        };
        play([first, second])
    }

    /// Plays to the end by the fast path, if that knows the rules.
    #[inline]
    fn play_from(&self, hands: [&[Card]; 2], side_piles: [&[Card]; 2], seed: u64) -> Tally {
        if fast::supports(self.rules) {
            return fast::play_out(self.rules, hands, side_piles, seed);
        }
        self.play_out(
            Table {
                side_piles: side_piles.map(Vec::from),
                ..Table::new(hands)
            },
            &mut Luck::new(seed, &[]),
        )
    }
}

/// Player 1's aces, and their lead in ranks from 2 to 15, to the nearest 20.
fn factors_of(hands: [&[Card]; 2]) -> FactorValues {
    let [first, second] = hands.map(|hand| {
        hand.iter()
            .map(|card| i16::from(card.rank().0) + 2)
            .sum::<i16>()
    });
    let aces = hands[0]
        .iter()
        .map(|card| i16::from(card.rank() == Rank::ACE))
        .sum();
    [
        aces,
        (first - second).signum() * (((first - second).abs() + 10) / 20 * 20),
    ]
}

impl Game for War {
    type Rules = HouseRules;
    type State = Table;
    type Opening = ();
    type Event = Battle;
    type LuckItem = Coin;

    const SAMPLED_TURNS: u64 = 100_000_000;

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
                if let Some(turn) = seen_before.insert((table.hands[0].len(), ranks), next_battle) {
                    return Some(Endless::Repeats { turn });
                }
            }
            (next_battle > MOST_BATTLES as usize).then_some(Endless::TooLong)
        }
    }

    /// A war is as dramatic as the cards that change hands are strong.
    fn drama(battle: &Battle) -> u32 {
        match &battle.spoils {
            _ if battle.wars.is_empty() => 0,
            Some(spoils) => battle
                .laid_by(spoils.winner.other())
                .map(|card| u32::from(card.rank().0 + 1).pow(3))
                .sum(),
            None => u32::MAX,
        }
    }

    fn cliffhangers(battle: &Battle) -> usize {
        battle.wars.len()
    }

    fn count(battle: &Battle, [_, wars_by_ties @ ..]: &mut [u32; MEASURES]) {
        if let Some(extra_ties) = battle.wars.len().checked_sub(1) {
            wars_by_ties[extra_ties.min(2)] += 1;
        }
    }

    fn tally(&self, seed: u64) -> Tally {
        self.with_deal(Chance::new(seed, Stream::Deal), |hands| {
            self.play_from(hands, [&[], &[]], seed)
        })
    }

    /// The share of the deck's worth that Player 1 holds, which under the usual rules is within a few points
    /// of their odds. If a war that cannot be finished is a draw, about half of all games are.
    fn chance_to_call(&self, table: &Table) -> Option<f64> {
        const WORTH: [u32; 14] = [0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 5, 11, 27, 40];
        let worth = |player| {
            table
                .cards_of(player)
                .map(|card| WORTH[usize::from(card.rank().0)])
                .sum::<u32>()
        };
        let [first, second] = Player::BOTH.map(worth).map(f64::from);
        (self.rules.short != Short::Draw).then(|| first / (first + second))
    }

    fn factors(&self, table: &Table) -> FactorValues {
        factors_of(
            table
                .hands
                .clone()
                .map(Vec::from)
                .each_ref()
                .map(Vec::as_slice),
        )
    }

    fn tally_with_factors(&self, seed: u64) -> (Tally, FactorValues) {
        self.with_deal(Chance::new(seed, Stream::Deal), |hands| {
            (self.play_from(hands, [&[], &[]], seed), factors_of(hands))
        })
    }

    fn sampler(&self, table: &Table) -> impl FnMut(u64) -> Tally {
        // Sorting forgets the order, which a spectator does not know.
        let (mut hands, mut side_piles) =
            (table.hands.clone().map(Vec::from), table.side_piles.clone());
        hands
            .iter_mut()
            .chain(&mut side_piles)
            .for_each(|cards| cards.sort());
        move |seed| {
            let mut deal = Chance::new(seed, Stream::Deal);
            hands.iter_mut().for_each(|hand| deal.shuffle(hand));
            self.play_from(
                hands.each_ref().map(Vec::as_slice),
                side_piles.each_ref().map(Vec::as_slice),
                seed,
            )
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
        let name = self.rules.pickup.choice().name;
        (self.rules.pickup != Pickup::Coin)
            .then(|| format!("with --pickup {name}, only with --pickup coin"))
    }

    fn without_hands(&self) -> Self {
        Self {
            rules: self.rules,
            hands: None,
        }
    }
}
