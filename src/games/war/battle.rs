//! One battle, played card by card. These are the rules as written; `fast` must agree with them.

use std::collections::VecDeque;

use super::{Card, Coin, HouseRules, Pickup};
use crate::games::{Luck, LuckItem, Outcome, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Top card first.
    pub hands: [VecDeque<Card>; 2],
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub first_up: [Card; 2],
    /// One for each tie.
    pub wars: Vec<Skirmish>,
    /// `None` if a war could not be finished, which ends the game.
    pub spoils: Option<Spoils>,
}

/// One war within a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skirmish {
    pub down: [Vec<Card>; 2],
    /// `None` if a player had no card left to turn up.
    pub up: Option<[Card; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spoils {
    pub winner: Player,
    pub coin: Option<Coin>,
    /// In the order in which they go under the hand.
    pub cards: Vec<Card>,
}

impl Battle {
    /// The cards that `player` laid, in order.
    pub fn pile(&self, player: Player) -> impl Iterator<Item = Card> {
        let in_wars =
            self.wars.iter().flat_map(move |war| war.down[player].iter().copied().chain(war.up.map(|up| up[player])));
        std::iter::once(self.first_up[player]).chain(in_wars)
    }

    /// The pair that started one of its wars.
    pub fn tied_cards(&self, war: usize) -> [Card; 2] {
        self.wars[..war].last().and_then(|before| before.up).unwrap_or(self.first_up)
    }

    /// The last pair of cards turned up.
    pub fn last_up(&self) -> [Card; 2] {
        self.wars.iter().rev().find_map(|war| war.up).unwrap_or(self.first_up)
    }
}

impl Table {
    pub fn held(&self) -> [usize; 2] {
        self.hands.each_ref().map(VecDeque::len)
    }

    pub fn fight(&mut self, rules: HouseRules, luck: &mut Luck<Coin>) -> Battle {
        let first_up = self.turn_up().expect("the game is not over");
        let mut battle = Battle { first_up, wars: Vec::new(), spoils: None };
        let winner = loop {
            if let Some(winner) = Player::with_higher(battle.last_up().map(Card::rank)) {
                break winner;
            }
            let held = self.held();
            let down = self.hands.each_mut().map(|hand| hand.drain(..rules.face_down(hand.len())).collect());
            let up = self.turn_up();
            battle.wars.push(Skirmish { down, up });
            if up.is_none() {
                self.outcome = Some(Outcome::by_cards_held(held));
                return battle;
            }
        };
        let spoils = pick_up(&battle, winner, rules.pickup, luck);
        self.hands[winner].extend(&spoils.cards);
        self.outcome = self.hands[winner.other()].is_empty().then_some(Outcome::Win(winner));
        battle.spoils = Some(spoils);
        battle
    }

    /// Takes both top cards, or neither if one is missing.
    fn turn_up(&mut self) -> Option<[Card; 2]> {
        let cards = [*self.hands[0].front()?, *self.hands[1].front()?];
        for hand in &mut self.hands {
            hand.pop_front();
        }
        Some(cards)
    }
}

fn pick_up(battle: &Battle, winner: Player, pickup: Pickup, luck: &mut Luck<Coin>) -> Spoils {
    let called_by = |coin| if coin == Coin::Heads { winner } else { winner.other() };
    let (first, coin) = match pickup {
        Pickup::Coin => {
            let coin = luck.take();
            (called_by(coin), Some(coin))
        }
        // One flip is a perfect shuffle of two cards, and far cheaper than a draw.
        Pickup::Shuffle => (called_by(Coin::random(luck.unscripted())), None),
        Pickup::WinnerFirst => (winner, None),
        Pickup::LoserFirst => (winner.other(), None),
        Pickup::Player1First => (Player::One, None),
    };
    let mut cards: Vec<Card> = battle.pile(first).chain(battle.pile(first.other())).collect();
    if pickup == Pickup::Shuffle && cards.len() > 2 {
        luck.unscripted().shuffle(&mut cards);
    }
    Spoils { winner, coin, cards }
}
