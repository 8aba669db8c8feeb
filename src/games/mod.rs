//! The rules. Nothing here knows of a terminal, a clock, a thread or a file.

mod any;
mod chance;
mod describe;
mod history;
mod luck;
mod odds;
mod player;
pub mod roads;
mod setup;
pub mod showdown;
pub mod war;

#[cfg(test)]
pub mod properties;
#[cfg(test)]
pub mod samples;

use std::fmt::Debug;

pub(crate) use any::each_game;
pub use any::{AnyHistory, AnySetup, Kind};
pub use chance::{Chance, Stream};
pub use describe::{Describe, Facts, Flag, Ink, Measure, Paint};
pub use history::{Endless, History};
pub use luck::{Luck, LuckItem};
pub use odds::{Odds, Precision, Z_95, margin_of_share};
pub use player::{Outcome, Player};
pub use setup::Setup;

/// The most measures that any game has.
pub const MEASURES: usize = 4;

/// A game under one choice of rules. History, statistics and odds are all built on this.
pub trait Game: Clone + Debug + Default + PartialEq {
    /// Everything on the table between two turns.
    type State: Clone + Debug + PartialEq;
    /// What happened before the first turn.
    type Opening: Debug + PartialEq;
    /// What happened in one turn, fully enough to describe it without the rules.
    type Event: Debug + PartialEq;
    /// One piece of luck: a card, a coin or a die.
    type LuckItem: LuckItem;

    fn start(&self, luck: &mut Luck<Self::LuckItem>) -> (Self::State, Self::Opening);

    /// Plays one turn of a game that is not over.
    fn step(&self, state: &mut Self::State, luck: &mut Luck<Self::LuckItem>) -> Self::Event;

    /// `None` while the game goes on.
    fn outcome(state: &Self::State) -> Option<Outcome>;

    /// Is shown every state of a game in order, and speaks up if the game will never end.
    fn watchdog(&self) -> impl FnMut(&Self::State) -> Option<Endless> {
        |_| None
    }

    /// How much happened in a turn. Anything above zero is a highlight.
    fn drama(event: &Self::Event) -> u32;

    /// Plays the game of a seed at full speed, keeping only its figures.
    fn tally(&self, seed: u64) -> Tally;

    /// The odds of a game that is not over, from what a spectator can see.
    fn odds(&self, state: &Self::State, precision: Precision) -> Odds;

    /// The same rules with a random deal in place of any given hands.
    fn without_hands(&self) -> Self {
        self.clone()
    }
}

/// The figures of one whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub outcome: Outcome,
    /// In the order of [`Facts::measures`]. The first is always the number of turns played.
    pub measures: [u32; MEASURES],
}

impl Tally {
    pub fn turns(&self) -> u32 {
        self.measures[0]
    }
}
