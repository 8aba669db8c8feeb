//! The stages, or "beats", of a battle's animation: when each card is laid and turned, and what may
//! be said meanwhile.

use crate::app::{Progress, Timing};
use crate::games::Player;
use crate::games::war::{Battle, Card};

// These are the shares of a war's time at which each of its parts begins.
const CALLED: f32 = 0.2;
const LAYING_DOWN: f32 = 0.28;
const LAYING_UP: f32 = 0.66;
const WAITING: f32 = 0.76;
const TURNING: f32 = 0.87;

/// The pair of cards that is compared.
#[derive(Clone, Copy, Debug)]
pub struct ComparedCards {
    pub cards: [Card; 2],
    /// The progress of the cards on their way from the hands to their places.
    pub slide: Progress,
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
pub enum Beat {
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
pub struct Beats<'a> {
    pub battle: &'a Battle,
    pub timing: Timing,
}

impl Beats<'_> {
    fn opening(self) -> Progress {
        self.timing.turn.phase(0.0, Timing::HOLD)
    }

    fn war(self, index: usize) -> Progress {
        self.timing.suspense.part(index, self.battle.wars.len())
    }

    /// The progress of the cards won, on their way to the winner. They set out after a short look.
    pub fn collection(self) -> Progress {
        self.timing.turn.phase(Timing::HOLD + 0.1, 1.0)
    }

    pub fn now(self) -> Beat {
        if !self.opening().is_done() {
            return Beat::FirstCards;
        }
        match (0..self.battle.wars.len()).find(|&war| !self.war(war).is_done()) {
            Some(war) if self.war(war).phase(0.0, CALLED).is_done() => Beat::War { war },
            Some(war) => Beat::Tie { war },
            None => Beat::Result,
        }
    }

    /// How many wars have been announced so far.
    pub fn wars_called(self) -> usize {
        match self.now() {
            Beat::FirstCards => 0,
            Beat::Tie { war } => war,
            Beat::War { war } => war + 1,
            Beat::Result => self.battle.wars.len(),
        }
    }

    /// The winner of the battle, once their card can be seen.
    pub fn winner(self) -> Option<Player> {
        let spoils = self.battle.spoils.as_ref()?;
        (self.now() == Beat::Result).then_some(spoils.winner)
    }

    /// The two cards being compared. `None` while face-down cards are dealt, and if a war cannot be
    /// finished.
    pub fn duel(self) -> Option<ComparedCards> {
        let Some(war) = self.wars_called().checked_sub(1) else {
            return Some(ComparedCards {
                cards: self.battle.first_up,
                slide: self.opening().phase(0.0, 0.5),
                flip: self.opening().phase(0.4, 1.0),
            });
        };
        let duel = ComparedCards {
            cards: self.battle.wars[war].up?,
            slide: self.war(war).phase(LAYING_UP, WAITING),
            flip: self.war(war).phase(TURNING, 1.0),
        };
        duel.slide.has_begun().then_some(duel)
    }

    /// The cards that `player` has staked so far, in the order in which they were laid.
    pub fn pot(self, player: Player) -> Vec<Staked> {
        let mut pot = Vec::new();
        for war in 0..self.wars_called() {
            pot.push(Staked::Up(self.battle.tied_cards(war)[player]));
            let down = self.battle.wars[war].down[player].len();
            let laying = self.war(war).phase(LAYING_DOWN, LAYING_UP);
            let laid = (0..down).filter(|&card| laying.part(card, down).has_begun());
            pot.extend(laid.map(|_| Staked::Down));
        }
        pot
    }

    /// How many of a player's cards are on the table.
    pub fn laid(self, player: Player) -> usize {
        self.pot(player).len() + usize::from(self.duel().is_some())
    }
}
