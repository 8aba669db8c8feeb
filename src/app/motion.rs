//! The timing of animations. A widget draws one from the old table, the new one and the progress.

use std::time::{Duration, Instant};

use crate::games::AnyHistory;

/// The longest that a turn's animation takes, however slow the game is.
const LONGEST: Duration = Duration::from_millis(900);

/// The time that each cliffhanger, such as a war or a penalty, adds to its turn.
pub const CLIFFHANGER: Duration = Duration::from_millis(1100);

pub const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    On,
    Off,
}

/// A fraction that is 0 when an animation starts and 1 when it is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress(f32);

impl Progress {
    pub const START: Self = Self(0.0);
    pub const DONE: Self = Self(1.0);

    pub fn of(elapsed: Duration, length: Duration) -> Self {
        Self(elapsed.div_duration_f32(length).min(1.0))
    }

    /// The progress of the part of the animation that runs from `start` to `end`.
    pub fn phase(self, start: f32, end: f32) -> Self {
        Self(((self.0 - start) / (end - start)).clamp(0.0, 1.0))
    }

    /// The progress of one of `count` equal parts.
    pub fn part(self, index: usize, count: usize) -> Self {
        self.phase(
            index as f32 / count as f32,
            (index + 1) as f32 / count as f32,
        )
    }

    pub fn has_begun(self) -> bool {
        self.0 > 0.0
    }

    pub fn is_done(self) -> bool {
        self.0 >= 1.0
    }

    /// The point this far from `from` to `to`.
    pub fn between(self, from: u16, to: u16) -> u16 {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * self.0).round() as u16
    }
}

/// How far a turn's animation has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// The progress of the turn itself. It stands still at [`Self::HOLD`] while any cliffhangers
    /// play out.
    pub turn: Progress,
    /// The progress through all of the turn's cliffhangers together.
    pub suspense: Progress,
}

impl Timing {
    pub const DONE: Self = Self {
        turn: Progress::DONE,
        suspense: Progress::DONE,
    };
    pub const HOLD: f32 = 0.6;
}

#[derive(Debug)]
pub struct Animator {
    /// How long a turn's animation takes when there is no hurry.
    full_length: Duration,
    /// Steps that come closer together than this are not animated, because that would flash.
    least_gap: Duration,
    last_step: Option<Instant>,
    /// The length of the current animation, not counting its cliffhangers.
    length: Duration,
    suspense: Duration,
}

impl Animator {
    /// Makes an animator for `game`.
    pub fn new(game: &AnyHistory) -> Self {
        let time_for_one = |per_second: f64| Duration::from_secs_f64(1.0 / per_second);
        Self {
            full_length: time_for_one(game.turns_per_second()).min(LONGEST),
            least_gap: time_for_one(game.fastest_animated()),
            last_step: None,
            length: Duration::ZERO,
            suspense: Duration::ZERO,
        }
    }

    /// Starts a turn's animation, and returns the time that its `cliffhangers` add. The faster the
    /// steps come, from autoplay or a held key, the shorter the animation is.
    pub fn start(&mut self, motion: Motion, cliffhangers: usize, now: Instant) -> Duration {
        let gap = self.last_step.map(|last| now - last);
        self.length = gap.map_or(self.full_length, |gap| {
            gap.mul_f32(0.8).min(self.full_length)
        });
        self.suspense = CLIFFHANGER * cliffhangers as u32;
        self.last_step = Some(now);
        if motion == Motion::Off || gap.is_some_and(|gap| gap < self.least_gap) {
            self.stop();
        }
        self.suspense
    }

    /// Animates a cliffhanger that comes too fast for [`Self::start`]. It skips to where the first
    /// cards can be seen, because turning them slowly would give away that a war is coming.
    pub fn start_at_cliffhanger(&mut self, cliffhangers: usize, now: Instant) -> Duration {
        self.length = self.full_length;
        self.suspense = CLIFFHANGER * cliffhangers as u32;
        self.last_step = Some(now - self.length.mul_f32(Timing::HOLD));
        self.suspense
    }

    pub fn stop(&mut self) {
        self.length = Duration::ZERO;
        self.suspense = Duration::ZERO;
    }

    pub fn timing(&self, now: Instant) -> Timing {
        let Some(end) = self.end(now) else {
            return Timing::DONE;
        };
        let elapsed = (self.length + self.suspense).saturating_sub(end - now);
        let hold_begins = self.length.mul_f32(Timing::HOLD);
        let (turn, suspense) = if elapsed <= hold_begins {
            (elapsed.div_duration_f32(self.length), 0.0)
        } else if elapsed < hold_begins + self.suspense {
            let held = elapsed - hold_begins;
            (Timing::HOLD, held.div_duration_f32(self.suspense))
        } else {
            ((elapsed - self.suspense).div_duration_f32(self.length), 1.0)
        };
        Timing {
            turn: Progress(turn),
            suspense: Progress(suspense),
        }
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.end(now).map(|end| end.min(now + FRAME))
    }

    /// When the animation ends, if one is running.
    fn end(&self, now: Instant) -> Option<Instant> {
        let end = self.last_step? + self.length + self.suspense;
        (end > now).then_some(end)
    }
}
