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

#[derive(Debug, Default)]
pub struct Autoplay {
    pub speed: Speed,
    /// When the next turn is to be played. `None` while paused.
    due: Option<Instant>,
}

impl Autoplay {
    pub fn is_on(&self) -> bool {
        self.due.is_some()
    }

    pub(super) fn due(&self) -> Option<Instant> {
        self.due
    }

    pub(super) fn start(&mut self, now: Instant) {
        self.due = Some(now + self.interval());
    }

    pub(super) fn stop(&mut self) {
        self.due = None;
    }

    pub(super) fn restart_timer(&mut self, now: Instant) {
        self.due = self.due.map(|_| now + self.interval());
    }

    pub(super) fn change_speed(&mut self, direction: Direction, now: Instant) {
        let Speed(current) = self.speed;
        let rung = match direction {
            Direction::Forward => RUNGS.into_iter().find(|&rung| rung > current),
            Direction::Backward => RUNGS.into_iter().rfind(|&rung| rung < current),
        };
        self.speed = Speed(rung.unwrap_or(current));
        self.due = self.due.map(|due| due.min(now + self.interval()));
    }

    /// The number of turns that have fallen due. It can be several, so a slow frame costs no speed.
    pub(super) fn take_due_steps(&mut self, now: Instant) -> u32 {
        let Some(due) = self.due.filter(|&due| due <= now) else { return 0 };
        let due = if now - due > MOST_LAG { now } else { due };
        let steps = 1 + (now - due).div_duration_f64(self.interval()) as u32;
        self.due = Some(due + self.interval() * steps);
        steps
    }

    fn interval(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.speed.0)
    }
}
