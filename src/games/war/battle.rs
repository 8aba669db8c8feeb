//! One battle, played card by card. These are the rules as written; `fast` must agree with them.

use std::collections::VecDeque;

use super::{Card, Coin, HouseRules, Pickup, Rank};
use crate::games::{Luck, LuckItem, Outcome, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Each player's hand, with the top card first.
    pub hands: [VecDeque<Card>; 2],
    /// The cards won and not yet shuffled into the hand, if the rules keep them apart.
    pub side_piles: [Vec<Card>; 2],
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub first_up: [Card; 2],
    /// The wars that were fought, one for each tie.
    pub wars: Vec<Skirmish>,
    /// Who won which cards. `None` if a war could not be finished, which ends the game.
    pub spoils: Option<Spoils>,
    /// Each player's reshuffle, if they had one. There cannot be two, because a side pile stays
    /// empty for the rest of the battle.
    pub reshuffles: [Option<Reshuffle>; 2],
}

/// A side pile becoming the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reshuffle {
    /// How many cards the player had laid in this battle by then.
    pub after: u8,
    pub cards: u8,
}

/// One war within a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skirmish {
    pub down: [Vec<Card>; 2],
    /// The cards that were turned up. `None` if a player had none left.
    pub up: Option<[Card; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spoils {
    pub winner: Player,
    pub coin: Option<Coin>,
    /// The cards, in the order in which they go under the hand or onto the side pile.
    pub cards: Vec<Card>,
}

/// The source of a battle's luck. In play it is a seed, and in a check it is what another program
/// printed.
pub trait Fortune {
    fn coin(&mut self) -> Coin;
    /// A flip that no script dictates.
    fn free_coin(&mut self) -> Coin;
    fn shuffle_pile(&mut self, owner: Player, pile: &mut [Card]);
    fn shuffle_spoils(&mut self, spoils: &mut [Card]);
}

impl Fortune for Luck<'_, Coin> {
    fn coin(&mut self) -> Coin {
        self.take()
    }

    fn free_coin(&mut self) -> Coin {
        Coin::random(self.unscripted())
    }

    fn shuffle_pile(&mut self, _: Player, pile: &mut [Card]) {
        self.unscripted().shuffle(pile);
    }

    fn shuffle_spoils(&mut self, spoils: &mut [Card]) {
        self.unscripted().shuffle(spoils);
    }
}

impl Battle {
    /// The cards that `player` laid, in order.
    pub fn laid_by(&self, player: Player) -> impl Iterator<Item = Card> {
        let in_wars = self.wars.iter().flat_map(move |war| {
            let down = war.down[player].iter().copied();
            down.chain(war.up.map(|up| up[player]))
        });
        std::iter::once(self.first_up[player]).chain(in_wars)
    }

    /// The pair that started one of its wars.
    pub fn tied_cards(&self, war: usize) -> [Card; 2] {
        match self.wars[..war].last() {
            Some(Skirmish { up: Some(up), .. }) => *up,
            _ => self.first_up,
        }
    }

    /// The last pair of cards turned up.
    pub fn last_up(&self) -> [Card; 2] {
        self.wars
            .iter()
            .rev()
            .find_map(|war| war.up)
            .unwrap_or(self.first_up)
    }
}

impl Table {
    pub fn new(hands: [&[Card]; 2]) -> Self {
        Self {
            hands: hands.map(|hand| hand.iter().copied().collect()),
            side_piles: Default::default(),
            outcome: None,
        }
    }

    /// How many cards each player holds, in the hand and the side pile together.
    pub fn held(&self) -> [usize; 2] {
        Player::BOTH.map(|player| self.hands[player].len() + self.side_piles[player].len())
    }

    /// The player who has no cards, if exactly one has none.
    pub fn alone_without_cards(&self) -> Option<Player> {
        Player::with_higher(self.held().map(|held| held == 0))
    }

    pub fn cards_of(&self, player: Player) -> impl Iterator<Item = Card> {
        self.hands[player]
            .iter()
            .chain(&self.side_piles[player])
            .copied()
    }

    /// How many cards of one rank a player holds.
    pub fn count_of(&self, player: Player, rank: Rank) -> usize {
        self.cards_of(player)
            .filter(|card| card.rank() == rank)
            .count()
    }

    pub fn fight(&mut self, rules: HouseRules, luck: &mut impl Fortune) -> Battle {
        let in_hand = self.hands.each_ref().map(VecDeque::len);
        let in_piles = self.side_piles.each_ref().map(Vec::len);
        self.make_ready([1, 1], luck);
        let first_up = self.turn_up().expect("the game is not over");
        let mut battle = Battle {
            first_up,
            wars: Vec::new(),
            spoils: None,
            reshuffles: [None; 2],
        };
        let winner = self.break_ties(&mut battle, rules, luck);
        for player in Player::BOTH {
            if in_piles[player] > 0 && self.side_piles[player].is_empty() {
                battle.reshuffles[player] = Some(Reshuffle {
                    after: in_hand[player] as u8,
                    cards: in_piles[player] as u8,
                });
            }
        }
        if let Some(winner) = winner {
            let spoils = pick_up(&battle, winner, rules.pickup, luck);
            match rules.pickup {
                Pickup::Pile => self.side_piles[winner].extend(&spoils.cards),
                _ => self.hands[winner].extend(&spoils.cards),
            }
            self.outcome = (self.held()[winner.other()] == 0).then_some(Outcome::Win(winner));
            battle.spoils = Some(spoils);
        }
        battle
    }

    /// Fights wars until one card is the higher. `None` if the cards run out, which ends the game.
    fn break_ties(
        &mut self,
        battle: &mut Battle,
        rules: HouseRules,
        luck: &mut impl Fortune,
    ) -> Option<Player> {
        loop {
            if let Some(winner) = Player::with_higher(battle.last_up().map(Card::rank)) {
                return Some(winner);
            }
            let held = self.held();
            let counts = held.map(|held| rules.face_down(held));
            self.make_ready(counts.map(|count| count + 1), luck);
            let down =
                Player::BOTH.map(|player| self.hands[player].drain(..counts[player]).collect());
            let up = self.turn_up();
            battle.wars.push(Skirmish { down, up });
            if up.is_none() {
                self.outcome = Some(rules.unfinished_war(held));
                return None;
            }
        }
    }

    /// Shuffles the side pile under the hand of any player who has fewer than `needed` cards in
    /// hand.
    fn make_ready(&mut self, needed: [usize; 2], luck: &mut impl Fortune) {
        for player in Player::BOTH {
            let hand = &mut self.hands[player];
            let pile = &mut self.side_piles[player];
            if hand.len() < needed[player] {
                luck.shuffle_pile(player, pile);
                hand.extend(pile.drain(..));
            }
        }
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

fn pick_up(battle: &Battle, winner: Player, pickup: Pickup, luck: &mut impl Fortune) -> Spoils {
    let called_by = |coin| {
        if coin == Coin::Heads {
            winner
        } else {
            winner.other()
        }
    };
    let (first, coin) = match pickup {
        Pickup::Coin => {
            let coin = luck.coin();
            (called_by(coin), Some(coin))
        }
        // One flip shuffles two cards perfectly, and costs far less than a random number.
        Pickup::Shuffle => (called_by(luck.free_coin()), None),
        Pickup::WinnerFirst => (winner, None),
        Pickup::LoserFirst => (winner.other(), None),
        Pickup::Player1First | Pickup::Pile => (Player::One, None),
    };
    let mut cards: Vec<Card> = battle
        .laid_by(first)
        .chain(battle.laid_by(first.other()))
        .collect();
    if pickup == Pickup::Shuffle && cards.len() > 2 {
        luck.shuffle_spoils(&mut cards);
    }
    Spoils {
        winner,
        coin,
        cards,
    }
}
