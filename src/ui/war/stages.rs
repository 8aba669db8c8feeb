//! The stages of a battle's animation: when each card is laid and turned, and what may
//! be said meanwhile.

use crate::app::{Progress, Timing};
use crate::games::Player;
use crate::games::war::{Battle, Card, Rank};

// These are the shares of a war's time at which each of its parts begins.
const CALLED: f32 = 0.2;
const LAYING_DOWN: f32 = 0.28;
const LAYING_UP: f32 = 0.6;
const TURNING: f32 = 0.87;

/// The pair of cards that is compared.
#[derive(Clone, Copy, Debug)]
pub struct ComparedCards {
    pub cards: [Card; 2],
    /// The progress of the cards being turned face up.
    pub flip: Progress,
}

/// A card that waits for a war to be decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Staked {
    Up(Card),
    Down,
}

/// How far a battle has been told. Its wars are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    FirstCards,
    /// The cards that lead to a war can be seen.
    Tie {
        war: usize,
    },
    War {
        war: usize,
    },
    Result,
}

#[derive(Clone, Copy)]
pub struct Stages<'a> {
    pub battle: &'a Battle,
    pub timing: Timing,
}

impl Stages<'_> {
    fn opening(self) -> Progress {
        self.timing.turn
    }

    fn war(self, index: usize) -> Progress {
        self.timing.suspense.part(index, self.battle.wars.len())
    }

    pub fn now(self) -> Stage {
        if !self.opening().is_done() {
            return Stage::FirstCards;
        }
        match (0..self.battle.wars.len()).find(|&war| !self.war(war).is_done()) {
            Some(war) if self.war(war).phase(0.0, CALLED).is_done() => Stage::War { war },
            Some(war) => Stage::Tie { war },
            None => Stage::Result,
        }
    }

    /// How many wars have been announced so far.
    pub fn wars_called(self) -> usize {
        match self.now() {
            Stage::FirstCards => 0,
            Stage::Tie { war } => war,
            Stage::War { war } => war + 1,
            Stage::Result => self.battle.wars.len(),
        }
    }

    /// The winner of the battle, once their card can be seen.
    pub fn winner(self) -> Option<Player> {
        let spoils = self.battle.spoils.as_ref()?;
        (self.now() == Stage::Result).then_some(spoils.winner)
    }

    /// The two cards being compared. `None` while face-down cards are dealt, and if a war cannot be
    /// finished.
    pub fn duel(self) -> Option<ComparedCards> {
        let Some(war) = self.wars_called().checked_sub(1) else {
            return Some(ComparedCards {
                cards: self.battle.first_up,
                flip: self.opening().phase(0.5, 1.0),
            });
        };
        let duel = ComparedCards {
            cards: self.battle.wars[war].up?,
            flip: self.war(war).phase(TURNING, 1.0),
        };
        let is_laid = self.war(war).phase(LAYING_UP, TURNING).has_begun();
        is_laid.then_some(duel)
    }

    /// The cards that `player` has staked so far, in the order in which they were laid.
    pub fn pot(self, player: Player) -> Vec<Staked> {
        let mut pot = Vec::new();
        for war in 0..self.wars_called() {
            pot.push(Staked::Up(self.battle.tied_cards(war)[player]));
            let cards = &self.battle.wars[war].down[player];
            let down = cards.len();
            let laying = self.war(war).phase(LAYING_DOWN, LAYING_UP);
            let laid = (0..down).filter(|&card| laying.part(card, down).has_begun());
            pot.extend(laid.map(|index| self.staked_down(player, cards[index])));
        }
        pot
    }

    /// A face-down card stays hidden, unless it is an ace or a joker that has just been lost.
    fn staked_down(self, owner: Player, card: Card) -> Staked {
        let is_lost = self.winner() == Some(owner.other());
        if is_lost && card.rank() >= Rank::ACE {
            Staked::Up(card)
        } else {
            Staked::Down
        }
    }

    /// How many of a player's cards are on the table.
    pub fn laid(self, player: Player) -> usize {
        self.pot(player).len() + usize::from(self.duel().is_some())
    }
}
