//! How fast autoplay goes, and how many turns it plays at once.
//!
//! Autoplay moves in *beats*. At a high speed a beat has several turns, so that the table changes
//! only a few times a second and never strobes.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::keys::StepDirection;
use super::motion::CLIFFHANGER;
use super::{Motion, Playback};
use crate::games::{AnyHistory, Tempo};
use crate::text::{self, BadItem};

/// The speeds that the keys step through.
const SPEEDS: [f64; 10] = [0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0];

/// Up to this speed, each turn is shown by itself.
const FASTEST_LEISURELY: f64 = 3.0;

/// The rest of a game in a match is never played more slowly than this.
const SLOWEST_IN_A_MATCH: f64 = 0.7;

/// The shortest time for a beat of several turns.
const QUICK_BEAT: Duration = Duration::from_millis(400);

/// The number of routine turns in each beat, as a game gathers speed at its own pace.
const GATHERING: [usize; 4] = [1, 4, 6, 8];

/// The extra time for which a result that was waited for stays still.
const HOLD: Duration = Duration::from_millis(1000);

/// A speed in turns per second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

/// How fast autoplay goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// The game's own speed. It hurries through routine turns, and lingers on those that matter.
    Natural,
    Steady(Speed),
}

impl Pace {
    /// How many turns the next beat plays, after `calm_beats` beats of routine turns in a row.
    pub(super) fn turns_in_beat(self, playback: &Playback, calm_beats: usize) -> usize {
        let history = playback.history();
        let turns_left = history.last_turn() - playback.turn();
        match self {
            Self::Steady(speed) => speed.turns_in_beat().min(turns_left),
            Self::Natural => {
                let most = GATHERING[calm_beats.min(GATHERING.len() - 1)].min(turns_left);
                // The beat ends on a turn that matters, because a pause just before that turn would
                // give away that it is coming.
                let matters =
                    |&ahead: &usize| history.tempo(playback.turn() + ahead) != Tempo::Routine;
                (1..most).find(matters).unwrap_or(most)
            }
        }
    }

    /// How long the beat that ended on `turn` stays on screen, besides any cliffhangers.
    pub(super) fn time_on_screen(
        self,
        history: &AnyHistory,
        turn: usize,
        motion: Motion,
    ) -> Duration {
        let tempo = history.tempo(turn);
        let usual = self.beat(history);
        match (self, tempo) {
            (Self::Natural, Tempo::Quiet) => usual / 2,
            (Self::Natural, Tempo::Tense) => usual.mul_f32(1.5),
            (Self::Natural, Tempo::Payoff) => usual + HOLD,
            (_, Tempo::Payoff) if self.plays_cliffhangers() && motion == Motion::On => usual + HOLD,
            _ => usual,
        }
    }

    /// The usual time from one beat to the next.
    pub(super) fn beat(self, history: &AnyHistory) -> Duration {
        match self {
            Self::Natural => Speed::natural(history, 1).beat(),
            Self::Steady(speed) => speed.beat(),
        }
    }

    /// Whether autoplay waits for a cliffhanger, such as a war or a penalty, to be played out.
    pub(super) fn plays_cliffhangers(self) -> bool {
        match self {
            Self::Natural => true,
            Self::Steady(speed) => speed.is_leisurely(),
        }
    }
}

impl FromStr for Speed {
    type Err = BadItem;

    fn from_str(text: &str) -> Result<Self, BadItem> {
        text::decimal(text, SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1]).map(Self)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} a second", (self.0 * 100.0).round() / 100.0)
    }
}

impl Speed {
    /// A game's own speed, when each of its beats has this many turns.
    pub(super) fn natural(history: &AnyHistory, turns_in_beat: usize) -> Self {
        Self(history.turns_per_second() * turns_in_beat as f64)
    }

    pub(super) fn changed(self, direction: StepDirection) -> Self {
        let speed = match direction {
            StepDirection::Forward => SPEEDS.into_iter().find(|&speed| speed > self.0),
            StepDirection::Backward => SPEEDS.into_iter().rfind(|&speed| speed < self.0),
        };
        speed.map_or(self, Self)
    }

    /// The speed that plays the rest of a game in `time`, or in less if that would be tediously
    /// slow.
    pub(super) fn to_play(playback: &Playback, time: Duration) -> Self {
        let history = playback.history();
        let turns = playback.turn() + 1..history.last_turn() + 1;
        let within = |time: Duration| {
            Self((turns.len() as f64 / time.as_secs_f64()).max(SLOWEST_IN_A_MATCH))
        };
        if !within(time).is_leisurely() {
            return within(time);
        }
        // At a leisurely speed the cliffhangers are played out, which takes part of the time.
        let cliffhangers: usize = turns.clone().map(|turn| history.cliffhangers(turn)).sum();
        within(
            time.saturating_sub(CLIFFHANGER * cliffhangers as u32)
                .max(time / 2),
        )
    }

    /// Whether this speed is slow enough to show each turn by itself.
    fn is_leisurely(self) -> bool {
        self.0 <= FASTEST_LEISURELY
    }

    fn turns_in_beat(self) -> usize {
        if self.is_leisurely() {
            1
        } else {
            (self.0 * QUICK_BEAT.as_secs_f64()).ceil() as usize
        }
    }

    fn beat(self) -> Duration {
        Duration::from_secs_f64(self.turns_in_beat() as f64 / self.0)
    }
}
