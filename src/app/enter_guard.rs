//! Ignores an Enter that comes from holding the key down or pressing it twice by accident.
//!
//! Enter often leads to a screen on which Enter does something else, such as locking the next
//! person's call. A terminal does not say whether a key is held, so that is told from the timing.

use std::time::{Duration, Instant};

/// An Enter that comes sooner than this after another is a repeat or a slip.
const QUICKEST_TAP: Duration = Duration::from_millis(350);

/// A keyboard waits up to two thirds of a second before it starts to repeat a key. An Enter that
/// comes sooner than this may be a tap or the first repeat.
const CLEAR_PAUSE: Duration = Duration::from_millis(750);

/// A doubtful Enter waits this long. If it was a repeat, the next one comes meanwhile.
const WAIT_FOR_A_REPEAT: Duration = Duration::from_millis(150);

#[derive(Debug, Default)]
pub struct EnterGuard {
    last_enter: Option<Instant>,
    /// When the doubtful Enter that is waiting will count. `None` if none is waiting.
    due: Option<Instant>,
}

impl EnterGuard {
    /// Records an Enter, and returns whether it counts at once.
    pub fn admits_enter(&mut self, now: Instant) -> bool {
        let Some(before) = self.last_enter.replace(now) else {
            return true;
        };
        let is_doubtful = (QUICKEST_TAP..CLEAR_PAUSE).contains(&(now - before));
        self.due = is_doubtful.then_some(now + WAIT_FOR_A_REPEAT);
        now - before >= CLEAR_PAUSE
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Returns whether a waiting Enter counts now. It does once its time is up, or when the person
    /// goes on to do something else.
    pub fn releases_enter(&mut self, now: Instant, has_moved_on: bool) -> bool {
        self.due
            .take_if(|due| has_moved_on || *due <= now)
            .is_some()
    }

    /// Lets the next Enter count, however soon it comes.
    pub fn reset(&mut self) {
        self.last_enter = None;
    }
}
