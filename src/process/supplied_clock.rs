//! A clock of railbird's own for other programs, so that one seeded by the time can play game after
//! game.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::{NamedTempFile, TempDir};

use super::environment::added_to;

const SOURCE: &str = include_str!("../../assets/clock.c");
const LIBRARY: &str = "clock.so";

/// The first run starts in 2036. That is later than any file, so `make` does not complain, and
/// earlier than the end of a 32-bit clock.
const FIRST_START_TIME: u64 = 2_100_000_000;

/// Runs start hours apart, so that even those that seed at every roll share no seed.
const SECONDS_BETWEEN_RUNS: u64 = 10_007;

const NANOSECONDS: u64 = 1_000_000_000;

/// The size of each of the four fields of `shared_clock` in `clock.c`.
const FIELD: u64 = size_of::<i64>() as u64;

/// Why a clock cannot be supplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoClock {
    #[error("railbird can supply a clock only on Linux")]
    NotLinux,
    #[error("railbird's own clock could not be written to the temporary folder")]
    NoFolder,
    #[error("railbird's own clock needs a working cc to be built")]
    NoCompiler,
    #[error("railbird's own clock could not be loaded from the temporary folder")]
    DoesNotLoad,
}

/// The library, in a private folder that is removed when this is dropped.
pub struct SuppliedClock {
    folder: TempDir,
    /// The library is kept open, so that it can also be named by its file descriptor.
    #[cfg_attr(not(unix), expect(dead_code))]
    library: File,
}

/// How the supplied clock is set for one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockSetting {
    /// The index of the run's starting time in the fixed series.
    pub run: u64,
    pub typing: Typing,
    pub sleeps: Sleeps,
}

/// How long the program's user seems to take over a line of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// Each line takes between one and two seconds.
    Leisurely,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sleeps {
    /// A pause in the game is over at once.
    Skipped,
    Real,
}

/// The clock of one run. It is a small file that all the run's processes map into their memory,
/// laid out as `shared_clock` in `clock.c`.
pub struct RunClock {
    file: NamedTempFile,
    /// The time at the start, plus the time spent on input, in nanoseconds.
    given: u64,
    setting: ClockSetting,
}

impl SuppliedClock {
    pub fn build() -> Result<Self, NoClock> {
        if !cfg!(target_os = "linux") {
            return Err(NoClock::NotLinux);
        }
        let folder = private_folder().map_err(|_| NoClock::NoFolder)?;
        fs::write(folder.path().join("clock.c"), SOURCE).map_err(|_| NoClock::NoFolder)?;
        Command::new("cc")
            .args(["-shared", "-fPIC", "-o", LIBRARY, "clock.c", "-ldl"])
            .current_dir(folder.path())
            .stdin(Stdio::null())
            .output()
            .map_err(|_| NoClock::NoCompiler)?;
        let library = File::open(folder.path().join(LIBRARY)).map_err(|_| NoClock::NoCompiler)?;
        let clock = Self { folder, library };
        if clock.loads() {
            Ok(clock)
        } else {
            Err(NoClock::DoesNotLoad)
        }
    }

    /// Whether the library can be loaded. If its folder forbids programs, it would only add an
    /// error to every output.
    fn loads(&self) -> bool {
        let trial = Command::new("/bin/sh")
            .args(["-c", ":"])
            .env("LD_PRELOAD", self.library_path())
            .output();
        trial.is_ok_and(|trial| trial.stderr.is_empty())
    }

    fn library_path(&self) -> PathBuf {
        let path = self.folder.path().join(LIBRARY);
        // `LD_PRELOAD` is split at spaces and colons, and has no way to quote them.
        #[cfg(unix)]
        if path.to_string_lossy().contains([' ', ':']) {
            let descriptor = std::os::fd::AsRawFd::as_raw_fd(&self.library);
            return format!("/proc/{}/fd/{descriptor}", std::process::id()).into();
        }
        path
    }

    pub fn start(&self, setting: ClockSetting) -> io::Result<RunClock> {
        let file = NamedTempFile::new_in(self.folder.path())?;
        file.as_file().set_len(4 * FIELD)?;
        let second = FIRST_START_TIME + setting.run * SECONDS_BETWEEN_RUNS;
        let mut clock = RunClock {
            file,
            given: second * NANOSECONDS + part_of_a_second(second),
            setting,
        };
        clock.write()?;
        Ok(clock)
    }

    /// The variables that give a program the clock of its run.
    pub fn environment(&self, clock: &RunClock) -> Vec<(&'static str, OsString)> {
        vec![
            added_to("LD_PRELOAD", self.library_path().into()),
            ("RAILBIRD_CLOCK", clock.file.path().into()),
        ]
    }
}

impl RunClock {
    /// Lets the time pass that a person takes over a line of input.
    pub fn take_a_line(&mut self) -> io::Result<()> {
        if self.setting.typing == Typing::Leisurely {
            self.given += NANOSECONDS + part_of_a_second(self.given);
        }
        self.write()
    }

    pub fn has_skipped_a_sleep(&mut self) -> io::Result<bool> {
        let mut flag = [0; FIELD as usize];
        self.file.seek(SeekFrom::Start(3 * FIELD))?;
        self.file.read_exact(&mut flag)?;
        Ok(u64::from_ne_bytes(flag) != 0)
    }

    fn write(&mut self) -> io::Result<()> {
        let may_skip_sleeps = u64::from(self.setting.sleeps == Sleeps::Skipped);
        let fields = [self.given, may_skip_sleeps].map(u64::to_ne_bytes);
        self.file.rewind()?;
        self.file.write_all(fields.as_flattened())
    }
}

/// A number of nanoseconds that looks random, but is always the same for one `seed`. A program may
/// take all its luck from the fraction of the second.
fn part_of_a_second(seed: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..NANOSECONDS)
}

/// A temporary folder that only its owner can enter, since what is in it will be run.
fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("railbird-").tempdir()
}
