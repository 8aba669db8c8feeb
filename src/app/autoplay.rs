//! The timer that plays turns by itself.

use std::time::{Duration, Instant};

/// If autoplay is further behind than this, the process was suspended. Catching up would make the
/// viewer lose their place.
const MOST_LAG: Duration = Duration::from_millis(250);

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

    pub fn start(&mut self, first_beat: Instant) {
        self.due = Some(first_beat);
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
        let interval = Duration::from_millis(10);
        let start = Instant::now();
        let steps_after = |milliseconds| {
            let mut autoplay = Autoplay::default();
            autoplay.start(start + interval);
            let mut steps = 0;
            while autoplay.is_due(start + Duration::from_millis(milliseconds)) {
                autoplay.delay(interval);
                steps += 1;
            }
            steps
        };
        assert_eq!([9, 10, 255, 265, 60_000].map(steps_after), [0, 1, 25, 1, 1]);
    }
}
