//! What the statistics need from a game: the figures of one whole game, computed as fast as
//! possible.

use super::{DealValues, Game, Luck, Outcome};

/// The most measures that any game has.
pub const MEASURES: usize = 4;

/// The figures of one whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub outcome: Outcome,
    /// The value of each measure, in the order of [`super::Facts::measures`]. The first is always
    /// the number of turns.
    pub measures: [u32; MEASURES],
}

impl Tally {
    pub fn turns(&self) -> u32 {
        self.measures[0]
    }
}

pub trait ForStatistics: Game {
    /// Adds a turn to the measures after the first, which is the number of turns.
    fn count(_event: &Self::Event, _measures: &mut [u32; MEASURES]) {}

    fn deal_values(&self, start: &Self::State) -> DealValues;

    /// How far Player 1 is ahead, rounded so that many games share each value. It is negative if
    /// they are behind.
    fn lead(&self, state: &Self::State) -> i16;

    /// [`Self::lead`] after `turn` in the game of a seed. `None` if the game is over by then,
    /// because nobody can come back in such a game.
    fn lead_after(&self, turn: usize, seed: u64) -> Option<i16> {
        let mut luck = Luck::new(seed, &[]);
        let (mut state, _) = self.start(&mut luck);
        let mut watchdog = self.watchdog();
        let mut is_over =
            |state: &Self::State| self.outcome(state).is_some() || watchdog(state).is_some();
        for _ in 0..turn {
            if is_over(&state) {
                return None;
            }
            self.step(&mut state, &mut luck);
        }
        (!is_over(&state)).then(|| self.lead(&state))
    }

    /// The hands as `--hand1` and `--hand2` take them, if the game has any.
    fn write_hands(_start: &Self::State) -> Option<[String; 2]> {
        None
    }

    /// Plays the game of a seed, keeping only its figures. A game may have a faster way.
    fn tally(&self, seed: u64) -> Tally {
        self.tally_by_steps(seed)
    }

    /// [`Self::tally`] and [`Self::deal_values`] from one deal.
    fn tally_with_deal(&self, seed: u64) -> (Tally, DealValues) {
        let mut luck = Luck::new(seed, &[]);
        let (state, _) = self.start(&mut luck);
        let factors = self.deal_values(&state);
        (self.play_out(state, &mut luck), factors)
    }

    /// Plays the game of a seed one step at a time. Any faster way must agree with this.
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
        let outcome = loop {
            if let Some(outcome) = self.outcome(&state) {
                break outcome;
            }
            if watchdog(&state).is_some() {
                break Outcome::Endless;
            }
            let event = self.step(&mut state, luck);
            measures[0] += 1;
            Self::count(&event, &mut measures);
        };
        Tally { outcome, measures }
    }
}
