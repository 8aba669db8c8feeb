//! The timer that plays turns by itself.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use super::keys::Direction;
use crate::text::{self, BadItem};

/// The speeds that the keys step through.
const RUNGS: [f64; 10] = [0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0];

/// Further behind than this, the process was stopped, and catching up would lose the place.
const MOST_LAG: Duration = Duration::from_millis(250);

/// In turns a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Default for Speed {
    fn default() -> Self {
        Self(2.0)
    }
}

impl FromStr for Speed {
    type Err = BadItem;

    fn from_str(text: &str) -> Result<Self, BadItem> {
        text::decimal(text, RUNGS[0]..=RUNGS[RUNGS.len() - 1]).map(Self)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} a second", (self.0 * 100.0).round() / 100.0)
    }
}

impl Speed {
    pub(super) fn changed(self, direction: Direction) -> Self {
        let rung = match direction {
            Direction::Forward => RUNGS.into_iter().find(|&rung| rung > self.0),
            Direction::Backward => RUNGS.into_iter().rfind(|&rung| rung < self.0),
        };
        rung.map_or(self, Self)
    }

    /// The speed that plays `turns` in `time`, or sooner if that would drag.
    pub(super) fn to_play(turns: usize, time: Duration) -> Self {
        Self((turns as f64 / time.as_secs_f64()).max(0.7))
    }

    /// Whether there is time to wait for a cliffhanger.
    pub(super) fn is_leisurely(self) -> bool {
        self.0 <= 3.0
    }

    fn interval(self) -> Duration {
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

    pub fn restart_timer(&mut self, speed: Speed, now: Instant) {
        self.due = self.due.map(|_| now + speed.interval());
    }

    pub fn delay(&mut self, by: Duration) {
        self.due = self.due.map(|due| due + by);
    }

    /// A new speed takes effect at once, but never puts off a turn.
    pub fn hurry_up_to(&mut self, speed: Speed, now: Instant) {
        self.due = self.due.map(|due| due.min(now + speed.interval()));
    }

    /// The number of turns that have fallen due. It can be several, so a slow frame costs no speed.
    pub fn take_due_steps(&mut self, speed: Speed, now: Instant) -> u32 {
        let Some(due) = self.due.filter(|&due| due <= now) else {
            return 0;
        };
        let due = if now - due > MOST_LAG { now } else { due };
        let steps = 1 + (now - due).div_duration_f64(speed.interval()) as u32;
        self.due = Some(due + speed.interval() * steps);
        steps
    }
}
