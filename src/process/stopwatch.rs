//! Times one run, and says when it has gone over its limits.

use std::time::{Duration, Instant};

use super::{Excess, Limits};

/// A wait that took longer than this means that railbird itself was suspended, so it is not counted
/// against the program.
const LONGEST_CREDIBLE_WAIT: Duration = Duration::from_millis(200);

pub struct Stopwatch {
    /// The moment up to which the time has been counted.
    counted_until: Instant,
    pub time: Duration,
    /// The time since the program last printed anything.
    pub silence: Duration,
    /// The time since the program last printed or was given anything.
    pub idleness: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self {
            counted_until: Instant::now(),
            time: Duration::ZERO,
            silence: Duration::ZERO,
            idleness: Duration::ZERO,
        }
    }

    /// Counts a wait for output, which ends any silence if it `has_brought_some`.
    pub fn count_a_wait(&mut self, has_brought_some: bool) {
        let passed = self.count_at_most(LONGEST_CREDIBLE_WAIT);
        if has_brought_some {
            self.silence = Duration::ZERO;
            self.idleness = Duration::ZERO;
        } else {
            self.silence += passed;
            self.idleness += passed;
        }
    }

    /// Adds the time since the last count, but no more than `most`, and returns it.
    pub fn count_at_most(&mut self, most: Duration) -> Duration {
        let began = std::mem::replace(&mut self.counted_until, Instant::now());
        let passed = (self.counted_until - began).min(most);
        self.time += passed;
        passed
    }

    /// Leaves out the time since the last count, in which the program was held up by others.
    pub fn skip(&mut self) {
        self.counted_until = Instant::now();
    }

    pub fn excess(&self, limits: Limits) -> Option<Excess> {
        if self.silence > limits.silence {
            Some(Excess::Silence(limits.silence))
        } else if self.time > limits.time {
            Some(Excess::Time(limits.time))
        } else {
            None
        }
    }
}
