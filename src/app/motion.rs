//! The timing of animations. A widget draws one from the old table, the new one and the progress.

use std::time::{Duration, Instant};

const LONGEST: Duration = Duration::from_millis(300);

/// Anything shorter would be a flicker.
const SHORTEST: Duration = Duration::from_millis(90);

const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    On,
    Off,
}

/// From 0 when an animation starts to 1 when it is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress(f32);

impl Progress {
    pub const DONE: Self = Self(1.0);

    /// The progress of the part of the animation that runs from `start` to `end`.
    pub fn phase(self, start: f32, end: f32) -> Self {
        Self(((self.0 - start) / (end - start)).clamp(0.0, 1.0))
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

#[derive(Debug, Default)]
pub struct Animator {
    last_step: Option<Instant>,
    length: Duration,
}

impl Animator {
    /// The faster the steps come, from autoplay or a held key, the shorter their animations.
    pub fn start(&mut self, motion: Motion, now: Instant) {
        let length = self.last_step.map_or(LONGEST, |last| (now - last).mul_f32(0.6).min(LONGEST));
        self.length = if motion == Motion::On && length >= SHORTEST { length } else { Duration::ZERO };
        self.last_step = Some(now);
    }

    pub fn stop(&mut self) {
        self.length = Duration::ZERO;
    }

    pub fn progress(&self, now: Instant) -> Progress {
        self.end(now).map_or(Progress::DONE, |end| Progress(1.0 - (end - now).div_duration_f32(self.length)))
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.end(now).map(|end| end.min(now + FRAME))
    }

    /// When the animation ends, if one is running.
    fn end(&self, now: Instant) -> Option<Instant> {
        self.last_step.map(|start| start + self.length).filter(|&end| end > now)
    }
}
