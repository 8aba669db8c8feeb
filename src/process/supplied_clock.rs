//! A clock of railbird's own for other programs, so that one seeded by the time can play game after
//! game.

use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

const SOURCE: &str = include_str!("../../assets/clock.c");
const LIBRARY: &str = "clock.so";

/// The first run starts in 2036. That is later than any file, so `make` does not complain, and
/// earlier than the end of a 32-bit clock.
const FIRST_START_TIME: u64 = 2_100_000_000;

/// Runs start hours apart, so that even those that seed at every roll share no seed.
const SECONDS_BETWEEN_RUNS: u64 = 10_007;

/// The library, in a private folder that is removed when this is dropped.
pub struct SuppliedClock {
    folder: TempDir,
}

/// How the supplied clock is set for one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockSetting {
    /// The index of the run's starting time in the fixed series.
    pub run: u64,
    /// How long the program's user seems to take over each line of input.
    pub seconds_per_line: u64,
}

impl SuppliedClock {
    /// Builds the library. Returns `None` if this is not Linux, or if it cannot be built and
    /// loaded.
    pub fn build() -> Option<Self> {
        if !cfg!(target_os = "linux") {
            return None;
        }
        let folder = TempDir::with_prefix("railbird-").ok()?;
        fs::write(folder.path().join("clock.c"), SOURCE).ok()?;
        let compiled = Command::new("cc")
            .args(["-shared", "-fPIC", "-o", LIBRARY, "clock.c"])
            .current_dir(folder.path())
            .stdin(Stdio::null())
            .output()
            .ok()?;
        let clock = Self { folder };
        (compiled.status.success() && clock.loads()).then_some(clock)
    }

    /// Whether the library can be loaded. If its folder forbids programs, it would only add an
    /// error to every output.
    fn loads(&self) -> bool {
        let setting = ClockSetting {
            run: 0,
            seconds_per_line: 0,
        };
        let trial = Command::new("/bin/sh")
            .args(["-c", ":"])
            .envs(self.environment(setting))
            .output();
        trial.is_ok_and(|trial| trial.stderr.is_empty())
    }

    /// The variables that give a program this clock.
    pub fn environment(&self, setting: ClockSetting) -> Vec<(&'static str, OsString)> {
        let start_time = FIRST_START_TIME + setting.run * SECONDS_BETWEEN_RUNS;
        vec![
            added_to("LD_PRELOAD", self.folder.path().join(LIBRARY).into()),
            // Without this, AddressSanitizer refuses to run unless it is the first library.
            added_to("ASAN_OPTIONS", "verify_asan_link_order=0".into()),
            ("RAILBIRD_START_TIME", start_time.to_string().into()),
            (
                "RAILBIRD_SECONDS_A_LINE",
                setting.seconds_per_line.to_string().into(),
            ),
        ]
    }
}

/// A variable with `item` put before whatever list the user has given it.
fn added_to(variable: &'static str, mut item: OsString) -> (&'static str, OsString) {
    if let Some(existing) = env::var_os(variable) {
        item.push(":");
        item.push(existing);
    }
    (variable, item)
}
