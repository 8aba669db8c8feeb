//! The timer that plays turns by itself.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use super::Playback;
use super::keys::StepDirection;
use super::motion::CLIFFHANGER;
use crate::games::AnyHistory;
use crate::text::{self, BadItem};

/// The speeds that the keys step through.
const SPEEDS: [f64; 10] = [0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0];

/// If autoplay is further behind than this, the process was suspended. Catching up would make the
/// viewer lose their place.
const MOST_LAG: Duration = Duration::from_millis(250);

/// A speed in turns per second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

/// How fast autoplay goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// The game's own speed. It rises with each routine turn in a row, and drops back after any
    /// other turn.
    Natural,
    Steady(Speed),
}

impl Pace {
    /// The speed after `routine_turns` routine turns of `game` in a row.
    pub(super) fn after(self, routine_turns: u32, game: &AnyHistory) -> Speed {
        const FASTEST: f64 = 20.0;
        let gathered = game.turns_per_second() + f64::from(routine_turns);
        match self {
            Self::Natural => Speed(gathered.min(FASTEST)),
            Self::Steady(speed) => speed,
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
        let within = |time: Duration| Self((turns.len() as f64 / time.as_secs_f64()).max(0.7));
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

    /// Whether this speed is slow enough to pause for a cliffhanger, such as a war or a penalty.
    pub(super) fn is_leisurely(self) -> bool {
        self.0 <= 3.0
    }

    pub(super) fn interval(self) -> Duration {
        Duration::from_secs_f64(1.0 / self.0)
    }
}

#[derive(Debug, Default)]
pub struct Autoplay {
    /// When the next turn is to be played. `None` while paused.
    due: Option<Instant>,
}

impl Autoplay {
    pub fn is_on(&self) -> bool {
        self.due.is_some()
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn start(&mut self, speed: Speed, now: Instant) {
        self.due = Some(now + speed.interval());
    }

    pub fn stop(&mut self) {
        self.due = None;
    }

    pub fn delay(&mut self, by: Duration) {
        self.due = self.due.map(|due| due + by);
    }

    /// Makes the next turn come by `latest`, unless it is due sooner anyway.
    pub fn hurry_to(&mut self, latest: Instant) {
        self.due = self.due.map(|due| due.min(latest));
    }

    /// Whether a turn is due. Several can be due at once, so a slow frame does not slow the game
    /// down.
    pub fn is_due(&mut self, now: Instant) -> bool {
        let Some(due) = self.due else { return false };
        // After a stall, carry on from now instead of racing to catch up.
        if now.saturating_duration_since(due) > MOST_LAG {
            self.due = Some(now);
        }
        due <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_frame_is_caught_up_with_but_a_stall_is_not() {
        let speed = Speed(100.0);
        let start = Instant::now();
        let steps_after = |milliseconds| {
            let mut autoplay = Autoplay::default();
            autoplay.start(speed, start);
            let mut steps = 0;
            while autoplay.is_due(start + Duration::from_millis(milliseconds)) {
                autoplay.delay(speed.interval());
                steps += 1;
            }
            steps
        };
        assert_eq!([9, 10, 255, 265, 60_000].map(steps_after), [0, 1, 25, 1, 1]);
    }
}
