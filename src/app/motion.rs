//! How far an animation has got. A widget draws one from the old table, the new one and the
//! progress.

use std::time::Duration;

/// The time from one frame of an animation to the next.
pub const FRAME: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    On,
    Off,
}

/// A fraction that is 0 when an animation starts and 1 when it is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress(f32);

impl Progress {
    pub const DONE: Self = Self(1.0);

    pub fn of(elapsed: Duration, length: Duration) -> Self {
        if elapsed >= length {
            return Self::DONE;
        }
        Self(elapsed.div_duration_f32(length))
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

/// How far a beat's animation has got. Its two parts come one after the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// The progress of what every turn has, such as turning up two cards.
    pub turn: Progress,
    /// The progress through all of the turn's cliffhangers together.
    pub suspense: Progress,
}

impl Timing {
    pub const DONE: Self = Self {
        turn: Progress::DONE,
        suspense: Progress::DONE,
    };

    pub fn is_done(self) -> bool {
        self == Self::DONE
    }
}
