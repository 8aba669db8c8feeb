//! The rules. Nothing here knows of a terminal, a clock, a thread or a file.

mod any;
mod chance;
mod describe;
mod history;
mod luck;
mod moment;
mod odds;
mod open_deal;
mod player;
pub mod roads;
mod settings;
mod setup;
pub mod showdown;
mod transcript;
pub mod war;

#[cfg(test)]
pub mod properties;
#[cfg(test)]
pub mod samples;

use std::fmt::Debug;

pub(crate) use any::each_game;
pub use any::{AnyHistory, AnySetup, Kind};
pub use chance::{Chance, Stream};
pub use describe::{Describe, Factor, Facts, Ink, Measure, ScriptFacts};
pub use history::{Endless, History};
pub use luck::{Luck, LuckItem};
pub use moment::{Moment, MomentSearch};
pub use odds::{Odds, Precision, Samples, Z_95};
pub use player::{Outcome, Player};
pub use settings::{Allowed, Choice, Preset, Rules, Setting, SettingField, SettingValue};
pub use setup::{HAND_KEYS, Setup};
pub use transcript::{Passage, Role, TranscriptLine};

use crate::text::BadItem;

/// The most measures that any game has.
pub const MEASURES: usize = 4;

/// The most [`Factor`]s that any game has.
pub const FACTORS: usize = 2;

/// What was known before the first turn, in the order of [`Facts::factors`].
pub type FactorValues = [i16; FACTORS];

/// A game under one choice of rules. History, statistics and odds are all built on this.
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

    /// About a third of a second's worth. See [`Odds::sample`].
    const SAMPLED_TURNS: u64 = 16_000_000;

    /// Whether most deals leave nothing to watch, so that railbird should look for one that does.
    const IS_OFTEN_DECIDED_BY_THE_DEAL: bool = false;

    /// The search for a moment to call starts at a turn from 1 to this.
    const LATEST_FIRST_MOMENT: u64 = 20;

    fn rules(&self) -> Self::Rules;

    fn with_rules(&self, rules: Self::Rules) -> Self;

    fn start(&self, luck: &mut Luck<Self::LuckItem>) -> (Self::State, Self::Opening);

    /// Plays one turn of a game that is not over.
    fn step(&self, state: &mut Self::State, luck: &mut Luck<Self::LuckItem>) -> Self::Event;

    /// `None` while the game goes on.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// Is shown every state of a game in order, and speaks up if the game will never end.
    fn watchdog(&self) -> impl FnMut(&Self::State) -> Option<Endless> {
        |_| None
    }

    /// How much happened in a turn. Anything above zero is a highlight.
    fn drama(event: &Self::Event) -> u32;

    /// How often a turn's result hung on one more card or die.
    fn cliffhangers(_event: &Self::Event) -> usize {
        0
    }

    /// Adds a turn to the measures after the first, which is the number of turns.
    fn count(_event: &Self::Event, _measures: &mut [u32; MEASURES]) {}

    /// Plays the game of a seed, keeping only its figures. A game may have a faster way.
    fn tally(&self, seed: u64) -> Tally {
        self.tally_by_steps(seed)
    }

    fn factors(&self, start: &Self::State) -> FactorValues;

    /// [`Self::tally`] and [`Self::factors`] from one deal.
    fn tally_with_factors(&self, seed: u64) -> (Tally, FactorValues) {
        let mut luck = Luck::new(seed, &[]);
        let (state, _) = self.start(&mut luck);
        let factors = self.factors(&state);
        (self.play_out(state, &mut luck), factors)
    }

    fn tally_by_steps(&self, seed: u64) -> Tally {
        let mut luck = Luck::new(seed, &[]);
        let (state, _) = self.start(&mut luck);
        self.play_out(state, &mut luck)
    }

    /// Steps from `state` to the end.
    #[inline]
    fn play_out(&self, mut state: Self::State, luck: &mut Luck<Self::LuckItem>) -> Tally {
        let mut measures = [0; MEASURES];
        let mut watchdog = self.watchdog();
        loop {
            if let Some(outcome) = self
                .outcome(&state)
                .or_else(|| watchdog(&state).map(|_| Outcome::Endless))
            {
                return Tally { outcome, measures };
            }
            measures[0] += 1;
            Self::count(&self.step(&mut state, luck), &mut measures);
        }
    }

    /// The odds of a game that is not over, if they can be worked out.
    fn exact_odds(&self, _state: &Self::State) -> Option<Odds> {
        None
    }

    /// Player 1's chance given that somebody wins, if this position is fit to be called. Matches are kept as
    /// seeds, so this may never change, and may not be sampled.
    fn chance_to_call(&self, state: &Self::State) -> Option<f64>;

    /// The odds before any luck at all, if they can be worked out at once.
    fn odds_of_the_rules(&self) -> Option<Odds> {
        None
    }

    /// Plays on from what a spectator can see of `state`, with the luck of a seed.
    fn sampler(&self, state: &Self::State) -> impl FnMut(u64) -> Tally {
        |seed| self.play_out(state.clone(), &mut Luck::new(seed, &[]))
    }

    fn odds(&self, state: &Self::State, precision: Precision) -> Odds {
        self.exact_odds(state)
            .unwrap_or_else(|| Odds::sample(precision, Self::SAMPLED_TURNS, self.sampler(state)))
    }

    /// The hands that the user gave in place of a deal, as [`Self::with_hands`] reads them.
    fn given_hands(&self) -> Option<[String; 2]> {
        None
    }

    /// Only asked of a game whose [`Facts`] have an example of a hand.
    fn with_hands(&self, _lists: [&str; 2]) -> Result<Self, (Player, BadItem)> {
        Ok(self.clone())
    }

    /// Why these rules have no use for a script, in words that continue "does not apply".
    fn objection_to_script(&self) -> Option<String> {
        None
    }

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
