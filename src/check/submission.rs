//! Builds one program, has it play a series of games, and confirms any unfair luck on a second
//! series.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::luck::LuckReport;
use super::series::{LEAST_GAMES, Series, Target};
use super::text::Text;
use super::{Check, Expected, Report};
use crate::process::{End, Enter, Invocation, Limits, Machine};
use crate::text::{abbreviated, counted, printable};

/// This is long enough for a race that computes for a few seconds at each roll.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(10 * 60);

const LINES_OF_AN_ERROR: usize = 6;

/// What is asked of every program.
pub struct Plan<'a> {
    pub expected: Option<Expected>,
    pub build: Option<&'a str>,
    pub command: &'a str,
    pub first_line: Option<&'a str>,
    /// The number of games that the user asked for. With `None`, railbird plays until every case
    /// has come up.
    pub games: Option<u64>,
    pub silence: Duration,
}

impl Plan<'_> {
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
    /// Builds, runs and checks the program.
    pub fn check(&self, saver: Option<&mut dyn Saver>) -> Report {
        let report = match self.build() {
            Ok(()) => self.play(saver),
            Err(message) => {
                let mut check = Check::new(self.plan.expected.clone());
                check.skip(&self.name(), message);
                check.finish()
            }
        };
        let unplayed = self.plan.likely_games().saturating_sub(report.games);
        self.progress.fetch_add(unplayed, Ordering::Relaxed);
        report
    }

    fn play(&self, saver: Option<&mut dyn Saver>) -> Report {
        let mut series = Series::new(
            self,
            self.plan.games.map_or(Target::EveryCase, Target::Games),
        );
        series.play(saver);
        let next_series = series.successor();
        let mut report = series.into_report();
        if let Some(mut second) = next_series.filter(|_| !report.luck.findings.is_empty()) {
            second.play(None);
            let confirmation = second.into_report();
            if !confirmation.luck.is_tested {
                report.luck = LuckReport::untested("It could not be tested a second time.");
                report.unread.extend(confirmation.unread);
            } else if confirmation.luck.findings.is_empty() {
                report.luck = confirmation.luck;
            } else {
                report.luck.scope += " A second batch of games was unfair too.";
            }
        }
        report
    }

    pub(super) fn name(&self) -> String {
        self.folder.to_string_lossy().into()
    }

    /// An invocation that runs `command` on the real clock, with no input.
    pub(super) fn invocation<'a>(&'a self, command: &'a str) -> Invocation<'a> {
        Invocation {
            command,
            folder: self.folder,
            first_line: None,
            enter: Enter::Never,
            clock: None,
            limits: Limits {
                silence: self.plan.silence,
                time: TIME_FOR_A_RUN,
            },
        }
    }

    /// Runs the build command, if there is one. The error says why there is no program to run.
    fn build(&self) -> Result<(), String> {
        if !self.folder.is_dir() {
            return Err("With --run a path is the folder to run in, and this is no folder.".into());
        }
        let Some(command) = self.plan.build else {
            return Ok(());
        };
        let run = self.machine.run(&self.invocation(command));
        let run = run.map_err(|error| format!("The build could not be started: {error}."))?;
        match run.end {
            // The series notices an interruption, and reports it.
            End::Exited { is_success: true } | End::Interrupted => Ok(()),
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
        let mut text = Text::new(output);
        text.read_until(output.len());
        let printed = text.between(0..text.end());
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
