//! Builds one program, and runs it until it has played enough different games.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::luck::LuckReport;
use super::roads::RoadsReferee;
use super::text::Text;
use super::{Check, Expected, Report, recognise, sample_round};
use crate::games::roads::Roads;
use crate::games::{AnySetup, Kind};
use crate::process::{End, Enter, Job, Limits, Machine, Run};
use crate::text::{counted, printable};

/// No run is begun after a program has had this long.
const TIME_FOR_A_PROGRAM: Duration = Duration::from_secs(3 * 60);

/// Long enough for a race that computes for a few seconds at each roll.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(10 * 60);

/// How many runs in a row may come to nothing.
const PATIENCE: u32 = 3;

/// In how many different seconds a program must play its one game, and in how many it may play only old ones.
const SECONDS_OF_ONE_GAME: usize = 3;
const SECONDS_OF_OLD_GAMES: usize = 10;

const LINES_OF_AN_ERROR: usize = 6;

const NEVER_SEEDED: &str =
    "It plays the same game in three different seconds. It needs srand(time(NULL)), once, in main.";
const SEEDED_AT_EACH_ROLL: &str = "It rolls the same die all through each second, so Enter was pressed once a second. srand belongs in main, to be called once.";

/// What is asked of every program.
pub struct Plan<'a> {
    pub expected: Option<Expected>,
    pub build: Option<&'a str>,
    pub command: &'a str,
    pub first_line: Option<&'a str>,
    pub games: u64,
    pub silence: Duration,
}

/// Where a program's outputs are kept.
pub trait Saver {
    /// The path at which the next would be.
    fn next_path(&mut self) -> PathBuf;

    fn save(&mut self, path: &Path, output: &[u8]) -> io::Result<()>;
}

pub struct Sitting<'a> {
    pub plan: &'a Plan<'a>,
    pub machine: &'a Machine<'a>,
    pub folder: &'a Path,
    pub saver: Option<&'a mut dyn Saver>,
    /// How many of the games asked for are settled, by all programs together.
    pub progress: &'a AtomicU64,
}

/// How the runs have gone so far.
struct Course {
    check: Check,
    runs: u64,
    time: Duration,
    failures_in_a_row: u32,
    /// The seconds in which runs have begun, from that of the last new game.
    seconds: Vec<u64>,
    enter: Enter,
    is_never_seeded: bool,
}

impl Sitting<'_> {
    /// `None` if it was interrupted before any game. An error is a failure to save.
    pub fn hold(mut self) -> io::Result<Option<Report>> {
        let mut check = Check::new(self.plan.expected.clone());
        check.ledger.repeats_passed_over = Some(0);
        let mut course = Course {
            check,
            runs: 0,
            time: Duration::ZERO,
            failures_in_a_row: 0,
            seconds: Vec::new(),
            enter: Enter::AsOftenAsAsked,
            is_never_seeded: false,
        };
        if self.build(&mut course.check) {
            while self.wants_more(&course) && self.run_once(&mut course)? {}
        }
        let games = course.games().min(self.plan.games);
        self.progress
            .fetch_add(self.plan.games - games, Ordering::Relaxed);
        let is_interrupted = self.machine.stop.signal().is_some();
        if is_interrupted && course.check.ledger.entries() == 0 {
            return Ok(None);
        }
        Ok(Some(course.into_report(self.plan, is_interrupted)))
    }

    fn job<'a>(&'a self, command: &'a str, enter: Enter) -> Job<'a> {
        let first_line = if enter == Enter::Never {
            None
        } else {
            self.plan.first_line
        };

        let time = if enter == Enter::OnceASecond {
            TIME_FOR_A_PROGRAM
        } else {
            TIME_FOR_A_RUN
        };
        Job {
            command,
            folder: self.folder,
            first_line,
            enter,
            limits: Limits {
                silence: self.plan.silence,
                time,
            },
        }
    }

    /// Returns whether there is a program to run.
    fn build(&self, check: &mut Check) -> bool {
        let name = self.folder.to_string_lossy();
        if !self.folder.is_dir() {
            check.skip(
                &name,
                "With --run a path is the folder to run in, and this is no folder.".into(),
            );
            return false;
        }
        let Some(command) = self.plan.build else {
            return true;
        };
        let message = match self.machine.run(&self.job(command, Enter::Never)) {
            Ok(Run {
                end: End::Exited { is_success: true },
                ..
            }) => return true,
            Ok(Run {
                end: End::Interrupted,
                ..
            }) => return false,
            Ok(Run {
                end: End::Stopped(_),
                output,
                ..
            }) => with_the_error("The build had to be stopped.", &output),
            Ok(run) => with_the_error("The build failed.", &run.output),
            Err(error) => format!("The build could not be started: {error}."),
        };
        check.skip(&name, message);
        false
    }

    fn wants_more(&self, course: &Course) -> bool {
        course.games() < self.plan.games
            && course.time < TIME_FOR_A_PROGRAM
            && course.failures_in_a_row < PATIENCE
            && course.seconds.len() < SECONDS_OF_OLD_GAMES
            && !course.is_never_seeded
    }

    /// Returns whether another run could be of use.
    fn run_once(&mut self, course: &mut Course) -> io::Result<bool> {
        let clock = self.machine.clock;
        let second = clock.second();
        let run = match self.machine.run(&self.job(self.plan.command, course.enter)) {
            Ok(Run {
                end: End::Interrupted,
                ..
            }) => return Ok(false),
            Ok(run) => run,
            Err(error) => {
                course.check.skip(
                    &self.folder.to_string_lossy(),
                    format!("The program could not be started: {error}."),
                );
                return Ok(false);
            }
        };
        course.time += run.time;

        let core = self.machine.cores.take();
        if course.enter == Enter::AsOftenAsAsked && has_a_stuck_die(&run.output) {
            course.enter = Enter::OnceASecond;
            return Ok(true);
        }
        let path = self.saver.as_mut().map(|saver| saver.next_path());
        let name = path.as_ref().map_or_else(
            || format!("run {}", course.runs + 1),
            |path| path.to_string_lossy().into(),
        );
        let games_before = course.games();
        let news = course.read(&name, &run);
        drop(core);
        let settled = |games: u64| games.min(self.plan.games);
        self.progress.fetch_add(
            settled(course.games()) - settled(games_before),
            Ordering::Relaxed,
        );

        if news == News::Repeat {
            course.note_a_repeat(second, self.plan);
            drop(run);
            if !course.is_never_seeded {
                clock.wait_out(second, &self.machine.stop);
            }
            return Ok(true);
        }
        course.runs += 1;
        course.seconds = vec![second];
        course.failures_in_a_row = if news == News::Game {
            0
        } else {
            course.failures_in_a_row + 1
        };
        if let (Some(saver), Some(path)) = (&mut self.saver, path) {
            saver.save(&path, &run.output)?;
        }
        Ok(news != News::CannotStart && course.enter != Enter::OnceASecond)
    }
}

/// What a run brought.
#[derive(Clone, Copy, PartialEq)]
enum News {
    Game,
    Repeat,
    /// It was stopped, or could not be read.
    Failure,
    CannotStart,
}

impl Course {
    fn games(&self) -> u64 {
        self.check.ledger.report.games
    }

    fn read(&mut self, name: &str, run: &Run) -> News {
        let has_a_game = || recognise::first_game(&mut Text::new(&run.output[..])).is_some();
        let trouble = match run.end {
            End::WantedMoreThanEnter => Some(
                "The program takes Enter after Enter, and seems to want an answer. Give it with --input.",
            ),
            End::Exited { is_success: false } if !has_a_game() => {
                Some("The program could not be started, or gave up before any game.")
            }
            _ => None,
        };
        if let Some(trouble) = trouble {
            self.check.skip(name, with_the_error(trouble, &run.output));
            return News::CannotStart;
        }
        let games = self.games();
        let unread = self.check.ledger.report.unread.len();
        self.check
            .read_output(name, &run.output[..], Some(&run.end));
        if matches!(run.end, End::Stopped(_)) || self.check.ledger.report.unread.len() > unread {
            News::Failure
        } else if self.games() > games {
            News::Game
        } else {
            News::Repeat
        }
    }

    fn note_a_repeat(&mut self, second: u64, plan: &Plan) {
        if !self.seconds.contains(&second) {
            self.seconds.push(second);
        }
        // With given hands, there may be only the one game to play.
        let has_given_hands =
            plan.expected
                .as_ref()
                .is_some_and(|expected| match &expected.setup {
                    AnySetup::Showdown(setup) => setup.game.hands.is_some(),
                    AnySetup::War(setup) => setup.game.hands.is_some(),
                    AnySetup::Roads(_) => false,
                });
        self.is_never_seeded =
            self.games() == 1 && self.seconds.len() >= SECONDS_OF_ONE_GAME && !has_given_hands;
    }

    fn into_report(self, plan: &Plan, is_interrupted: bool) -> Report {
        let mut report = self.check.finish();
        let games = counted(report.games, "game");
        if self.is_never_seeded && report.unread.is_empty() {
            report.luck = LuckReport {
                findings: vec![NEVER_SEEDED.into()],
                scope: "Every run was the same.".into(),
                is_tested: true,
            };
        }
        if self.enter == Enter::OnceASecond {
            report.notes.push(SEEDED_AT_EACH_ROLL.into());
        } else if report.games < plan.games
            && report.games > 0
            && report.unread.is_empty()
            && !self.is_never_seeded
        {
            if is_interrupted {
                report
                    .notes
                    .push(format!("The check was interrupted after {games}."));
            } else if self.time >= TIME_FOR_A_PROGRAM {
                report
                    .notes
                    .push(format!("It is slow, so it was judged on {games}."));
            } else if self.seconds.len() >= SECONDS_OF_OLD_GAMES {
                report
                    .notes
                    .push(format!("After {games} it played no new one."));
            }
        }
        report
    }
}

fn has_a_stuck_die(output: &[u8]) -> bool {
    let mut text = Text::new(output);
    let Some(sign) = recognise::first_game(&mut text).filter(|sign| sign.fact == Kind::Roads)
    else {
        return false;
    };
    let sample = sample_round(&mut text, sign.at);
    RoadsReferee::new(Roads::default()).has_a_stuck_die(text.between(sample))
}

/// Adds the first lines of what was printed, each on a line of its own.
fn with_the_error(message: &str, output: &[u8]) -> String {
    let text = Text::new(output);
    let lines = text
        .quote_all(0..text.end())
        .into_iter()
        .take(LINES_OF_AN_ERROR);
    lines.fold(message.into(), |message, line| {
        format!("{message}\n  {}", printable(&line.text))
    })
}

#[cfg(all(test, unix))]
mod tests;
