//! The system's clock, as programs see it when they seed themselves.

use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::Stop;

/// `time` reads a coarser clock than Rust does, which may be a few milliseconds behind.
const LAG: Duration = Duration::from_millis(15);

/// The current second, as `time(NULL)` gives it.
pub fn second() -> u64 {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    now.saturating_sub(LAG).as_secs()
}

/// Returns once `past` is no longer the current second, or sooner if told to stop.
pub fn wait_out(past: u64, stop: &Stop) {
    while second() == past && stop.signal().is_none() {
        thread::sleep(LAG);
    }
}
