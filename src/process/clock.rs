//! The clock that programs seed themselves from. It is a value, so that a test can move it.

use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::Stop;

pub trait Clock: Sync {
    /// What `time(NULL)` gives.
    fn second(&self) -> u64;

    /// Returns once that second is over, or sooner if told to stop.
    fn wait_out(&self, second: u64, stop: &Stop);
}

pub struct SystemClock;

/// `time` reads a coarser clock than Rust does, which may be a few milliseconds behind.
const LAG: Duration = Duration::from_millis(15);

impl Clock for SystemClock {
    fn second(&self) -> u64 {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        now.saturating_sub(LAG).as_secs()
    }

    fn wait_out(&self, second: u64, stop: &Stop) {
        while self.second() == second && stop.signal().is_none() {
            thread::sleep(LAG);
        }
    }
}
