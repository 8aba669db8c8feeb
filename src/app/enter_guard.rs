//! Ignores an Enter that comes from holding the key down or pressing it twice by accident.
//!
//! Enter often leads to a screen on which Enter does something else, such as locking the next
//! person's call. So after one Enter, the next counts only once there has been a clear pause, or
//! the person has done something else.

use std::time::{Duration, Instant};

/// A keyboard waits up to two thirds of a second before it starts to repeat a key.
const CLEAR_PAUSE: Duration = Duration::from_millis(750);

#[derive(Debug, Default)]
pub struct EnterGuard {
    last_enter: Option<Instant>,
}

impl EnterGuard {
    /// Records an Enter, and returns whether it should count. One that does not count starts the
    /// pause again.
    pub fn admits_enter(&mut self, now: Instant) -> bool {
        let before = self.last_enter.replace(now);
        before.is_none_or(|before| now - before >= CLEAR_PAUSE)
    }

    /// Lets the next Enter count, however soon it comes.
    pub fn reset(&mut self) {
        self.last_enter = None;
    }
}
