//! One program to check: what is asked of it, and how it is built and started.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use super::Expected;
use super::text::visible_text;
use crate::process::{End, Enter, Invocation, Limits, Machine};
use crate::text::{abbreviated, counted, printable};

/// Without `--games`, a program plays at least this many games.
pub const LEAST_GAMES: u64 = 300;
/// Fewer games are enough from a program that must wait for the real clock, or that is slow.
pub const FEWEST_GAMES: u64 = 20;
pub const MOST_GAMES: u64 = 1_000;

/// The time that a program has for everything: its build, its games and any second batch.
const TIME_FOR_A_PROGRAM: Duration = Duration::from_secs(200);

/// The usual `--timeout`. A longer one lengthens the time for everything in proportion.
pub const USUAL_TIMEOUT: u64 = 30;

const LINES_OF_AN_ERROR: usize = 6;

/// What is asked of every program.
pub struct Plan<'a> {
    pub expected: Option<Expected>,
    pub build: Option<&'a str>,
    pub command: &'a str,
    pub answer: Option<&'a str>,
    /// The number of games that the user asked for. With `None`, railbird plays until every case
    /// has come up.
    pub games: Option<u64>,
    pub silence: Duration,
}

impl Plan<'_> {
    /// The time that each program has. It grows with `--games`, at the rate of the slowest program
    /// that could pass without that option, and with `--timeout`.
    pub fn time_allowed(&self) -> Duration {
        let batches = self.games.map_or(1, |games| games.div_ceil(FEWEST_GAMES));
        let patience = self
            .silence
            .div_duration_f64(Duration::from_secs(USUAL_TIMEOUT));
        TIME_FOR_A_PROGRAM.mul_f64(patience.max(1.0)) * batches as u32
    }

    /// The number of games that each program's share of the progress bar stands for.
    pub fn likely_games(&self) -> u64 {
        self.games.unwrap_or(LEAST_GAMES)
    }
}

/// Saves the output of each run, for `--save`.
pub trait Saver {
    /// The path at which the next output would be kept.
    fn next_path(&mut self) -> PathBuf;

    fn save(&mut self, path: &Path, output: &[u8], end: &End);
}

/// One program to check, such as a student's folder.
pub struct Submission<'a> {
    pub plan: &'a Plan<'a>,
    pub machine: &'a Machine,
    pub folder: &'a Path,
    /// How many of the likely games have been dealt with, by all programs together.
    pub progress: &'a AtomicU64,
}

impl Submission<'_> {
    pub(super) fn name(&self) -> String {
        self.folder.to_string_lossy().into()
    }

    /// An invocation that runs `command` on the real clock, with no input.
    pub(super) fn invocation<'a>(&'a self, command: &'a str, time: Duration) -> Invocation<'a> {
        Invocation {
            command,
            folder: self.folder,
            answer: None,
            enter: Enter::Never,
            clock: None,
            limits: Limits {
                silence: self.plan.silence,
                time,
            },
        }
    }

    /// Runs the build command, if there is one, and returns the time that it took. The error says
    /// why there is no program to run.
    pub(super) fn build(&self) -> Result<Duration, String> {
        if !self.folder.is_dir() {
            return Err("With --run a path is the folder to run in, and this is no folder.".into());
        }
        let Some(command) = self.plan.build else {
            return Ok(Duration::ZERO);
        };
        let run = self
            .machine
            .run(&self.invocation(command, self.plan.time_allowed()));
        let run = run.map_err(|error| format!("The build could not be started: {error}."))?;
        match run.end {
            // The series notices an interruption, and reports it.
            End::Exited { is_success: true } | End::Interrupted => Ok(run.time),
            End::Stopped(_) => {
                Err(self.with_the_error("The build had to be stopped.", &run.output))
            }
            _ => Err(self.with_the_error("The build failed.", &run.output)),
        }
    }

    /// Adds a few lines of `output` to `message`, starting at the first error.
    pub(super) fn with_the_error(&self, message: &str, output: &[u8]) -> String {
        let mut message = message.to_owned();
        if let Some(subfolder) = self.only_subfolder() {
            message += &format!(
                " The folder holds only the subfolder '{}'.",
                printable(&subfolder)
            );
        }
        let printed = visible_text(output);
        let lines: Vec<&str> = printed
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        let first = lines.iter().position(|line| is_an_error(line)).unwrap_or(0);
        let shown = &lines[first..lines.len().min(first + LINES_OF_AN_ERROR)];
        for line in shown {
            message += &format!("\n  {}", printable(&abbreviated(line, 200)));
        }
        if lines.len() > shown.len() {
            message += &format!(
                "\n  ({} left out)",
                counted((lines.len() - shown.len()) as u64, "line")
            );
        }
        message
    }

    /// The name of the folder's only entry, if that is a folder too. This often happens when an
    /// archive is unpacked.
    fn only_subfolder(&self) -> Option<String> {
        let entries = fs::read_dir(self.folder).ok()?.flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let names: Vec<String> = names.filter(|name| !is_system_file(name)).collect();
        match &names[..] {
            [only] if self.folder.join(only).is_dir() => Some(only.clone()),
            _ => None,
        }
    }
}

/// Whether a line is a compiler's, a linker's or `make`'s report of an error.
fn is_an_error(line: &str) -> bool {
    [
        "error:",
        ": error ",
        "undefined reference",
        "multiple definition",
        "***",
    ]
    .iter()
    .any(|sign| line.contains(sign))
}

/// Whether a file is one that an operating system leaves in a folder, such as a hidden file.
pub fn is_system_file(name: &str) -> bool {
    let is_named_so = ["__MACOSX", "desktop.ini", "Thumbs.db"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name));
    is_named_so || name.starts_with('.') || name.ends_with("Zone.Identifier")
}
