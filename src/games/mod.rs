//! The rules of the three games. Nothing here uses a terminal, a clock, a thread or a file.

mod any;
mod chance;
mod describe;
mod factor;
mod history;
mod luck;
mod moment;
mod odds;
mod open_deal;
mod player;
pub mod roads;
mod sentence;
mod settings;
mod setup;
pub mod showdown;
mod tally;
mod transcript;
pub mod war;
mod watching;

#[cfg(test)]
mod endings;
#[cfg(test)]
pub mod properties;
#[cfg(test)]
mod reasons;
#[cfg(test)]
pub mod samples;

use std::fmt::Debug;

pub(crate) use any::each_game;
pub use any::{AnyHistory, AnySetup, Kind};
pub use chance::{Chance, Stream};
pub use describe::{Describe, Facts, Ink, Measure, Recap, ScriptFacts};
pub use factor::{DealValues, FACTORS, Factor, FactorSource, FactorValues, LONGEST_STREAK};
pub use history::{Endless, History};
pub use luck::{Luck, LuckItem};
pub use moment::{ForMatches, Moment, MomentSearch};
pub use odds::{ExactFigures, Fairness, ForOdds, Odds, Precision, Samples, Z_95};
pub use player::{Outcome, Player};
pub(crate) use sentence::sentence;
pub use sentence::{Part, Sentence};
pub use settings::{Allowed, Choice, Preset, Rules, Setting, SettingField, SettingValue};
pub use setup::{Flag, HAND_KEYS, Setup};
pub use tally::{ForStatistics, MEASURES, Tally};
pub use transcript::{Passage, Role, TranscriptLine};
pub use watching::{ForWatching, Pacing};

use crate::text::BadItem;

/// A game under one choice of rules: how it starts, how a turn is played and how it ends.
///
/// What the rest of railbird asks of a game is in [`ForWatching`], [`ForStatistics`], [`ForOdds`],
/// [`ForMatches`] and [`Describe`].
pub trait Game: Clone + Debug + Default + PartialEq {
    /// The options, declared with [`settings::rules!`].
    type Rules: Rules;
    /// Everything on the table between two turns.
    type State: Clone + Debug + PartialEq;
    /// What happened before the first turn.
    type Opening: Debug + PartialEq;
    /// What happened in one turn.
    type Event: Debug + PartialEq;
    /// One piece of luck: a card, a coin or a die.
    type LuckItem: LuckItem;

    fn rules(&self) -> Self::Rules;

    fn with_rules(&self, rules: Self::Rules) -> Self;

    fn start(&self, luck: &mut Luck<Self::LuckItem>) -> (Self::State, Self::Opening);

    /// Plays one turn of a game that is not over.
    fn step(&self, state: &mut Self::State, luck: &mut Luck<Self::LuckItem>) -> Self::Event;

    /// How the game ended. `None` while it goes on.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// Returns a function that is called with every state of a game in order, and reports if the
    /// game will never end.
    fn watchdog(&self) -> impl FnMut(&Self::State) -> Option<Endless> {
        |_| None
    }

    /// The hands that the user gave in place of a deal, as [`Self::with_hands`] reads them.
    fn given_hands(&self) -> Option<[String; 2]> {
        None
    }

    /// The same rules with the given hands. It is called only for games whose [`Facts`] have an
    /// example of a hand.
    fn with_hands(&self, _lists: [&str; 2]) -> Result<Self, (Player, BadItem)> {
        Ok(self.clone())
    }

    /// The same rules with a random deal in place of any given hands.
    fn without_hands(&self) -> Self {
        self.clone()
    }

    /// Why these rules have no use for a script, in words that can follow "does not apply".
    fn objection_to_script(&self) -> Option<String> {
        None
    }
}
