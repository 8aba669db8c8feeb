//! Runs one program again and again, on the best clock that works for it, until it has played
//! enough games.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::luck::LuckReport;
use super::submission::{Saver, Submission};
use super::text::Text;
use super::{Check, Expected, Report, Unread, crash, recognise, roads};
use crate::games::Kind;
use crate::process::{ClockSetting, End, Enter, Run, real_clock};
use crate::text::{counted, thousands};

/// Without `--games`, a program plays at least this many games.
pub const LEAST_GAMES: u64 = 300;
/// On the real clock a program plays about one new game a second, so fewer are asked for.
const LEAST_GAMES_ON_THE_REAL_CLOCK: u64 = 20;
pub const MOST_GAMES: u64 = 1_000;

/// No run is begun after a series has taken this long.
const TIME_FOR_A_SERIES: Duration = Duration::from_secs(3 * 60);

/// The series ends after this many runs in a row without a game.
const MOST_FAILURES: u32 = 3;

/// A clock is abandoned once this many different starting times have given only repeated games. The
/// limit is lower while there has been just one game.
const TIMES_OF_ONE_GAME: usize = 3;
const TIMES_OF_OLD_GAMES: usize = 10;

const NEVER_SEEDED: &str =
    "It plays the same game in three different seconds. It needs srand(time(NULL)), once, in main.";
const STUCK_DIE: &str = "The die is stuck: it shows the same face all through each second, and the program does not wait between rolls. srand belongs in main, to be called once.";
const SEEDED_AT_EACH_ROLL: &str = "It rolls the same die all through each second, so Enter was pressed once a second. srand belongs in main, to be called once.";

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Games(u64),
    EveryCase,
}

/// The clock that the program is given, which is usually where its random seed comes from.
#[derive(Clone, Copy, PartialEq)]
enum Clock {
    /// Each run starts at the next of railbird's fixed times.
    Supplied,
    /// The supplied clock still shortens sleeps, but the program takes its luck from elsewhere.
    Bypassed,
    Real,
    /// The real clock, with Enter pressed once a second for a program that seeds at every roll.
    RealAndSlow,
}

/// Why a series ended before it had its games.
#[derive(Clone, Copy, PartialEq)]
enum Halt {
    /// The report already gives the reason.
    Explained,
    Interrupted,
    OutOfTime,
    NoNewGames,
    StuckDie,
}

/// The runs of one program, and the check of their output.
pub struct Series<'a> {
    submission: &'a Submission<'a>,
    target: Target,
    clock: Clock,
    check: Check,
    /// The index of the next run's starting time in the supplied clock's fixed series.
    next_start: u64,
    /// How many runs have been given a name. Runs that only repeated a game get none.
    named_runs: u64,
    time: Duration,
    failures_in_a_row: u32,
    /// The starting times that have been tried since the last new game.
    fruitless_times: BTreeSet<u64>,
    is_seeded_at_each_roll: bool,
    halt: Option<Halt>,
}

impl<'a> Series<'a> {
    pub fn new(submission: &'a Submission, target: Target) -> Self {
        let most_games = match target {
            Target::Games(games) => games,
            Target::EveryCase => MOST_GAMES,
        };
        Self {
            submission,
            target,
            clock: if submission.machine.can_supply_a_clock() {
                Clock::Supplied
            } else {
                Clock::Real
            },
            check: Check::of_runs(submission.plan.expected.clone(), most_games),
            next_start: 0,
            named_runs: 0,
            time: Duration::ZERO,
            failures_in_a_row: 0,
            fruitless_times: BTreeSet::new(),
            is_seeded_at_each_roll: false,
            halt: None,
        }
    }

    /// A new series of as many games, for testing the luck again. `None` if the luck was not judged
    /// by counting.
    pub fn successor(&self) -> Option<Self> {
        let is_counted = self.games() > 1;
        is_counted.then(|| Self {
            clock: self.clock,
            next_start: self.next_start,
            ..Self::new(self.submission, Target::Games(self.games()))
        })
    }

    pub fn play(&mut self, mut saver: Option<&mut dyn Saver>) {
        while self.wants_more() && self.halt.is_none() {
            self.halt = self.play_a_run(saver.as_deref_mut()).err();
            if self.time >= TIME_FOR_A_SERIES {
                self.halt.get_or_insert(Halt::OutOfTime);
            }
        }
    }

    fn games(&self) -> u64 {
        self.check.ledger.report.games
    }

    fn least_games(&self) -> u64 {
        match (self.target, self.clock) {
            (Target::Games(games), _) => games,
            (Target::EveryCase, Clock::Supplied) => LEAST_GAMES,
            (Target::EveryCase, _) => LEAST_GAMES_ON_THE_REAL_CLOCK,
        }
    }

    fn wants_more(&self) -> bool {
        let lacks_a_case = || self.games() < MOST_GAMES && !self.check.missed_cases().is_empty();
        self.games() < self.least_games() || self.target == Target::EveryCase && lacks_a_case()
    }

    /// Runs the program once. `setting` is ignored on the real clock.
    fn run(&mut self, setting: ClockSetting) -> Result<Run<'a>, Halt> {
        let Submission { plan, machine, .. } = self.submission;
        let mut invocation = self.submission.invocation(plan.command);
        invocation.first_line = plan.first_line;
        invocation.enter = Enter::AsOftenAsAsked;
        match self.clock {
            Clock::Supplied | Clock::Bypassed => invocation.clock = Some(setting),
            Clock::Real => {}
            Clock::RealAndSlow => invocation.enter = Enter::OnceASecond,
        }
        let mut run = machine.run(&invocation).map_err(|error| {
            let message = format!("The program could not be started: {error}.");
            self.check.skip(&self.submission.name(), message);
            Halt::Explained
        })?;
        self.time += run.time;
        match run.end {
            End::Interrupted => return Err(Halt::Interrupted),
            // A sanitizer or `make` survives the crash, reports it, and then exits normally.
            End::Exited { .. } => {
                run.end = crash::death_reported_in(&run.output).map_or(run.end, End::Died)
            }
            _ => {}
        }
        Ok(run)
    }

    fn play_a_run(&mut self, saver: Option<&mut (dyn Saver + '_)>) -> Result<(), Halt> {
        let setting = ClockSetting {
            run: self.next_start,
            seconds_per_line: 1,
        };
        let second = real_clock::second();
        let mut run = self.run(setting)?;
        if self.next_start == 0 && is_of(Kind::Roads, &run) {
            let is_stuck = roads::has_a_stuck_die(&run.output);
            // Only one output is held at a time, because each large one needs a permit and those
            // are few.
            drop(run);
            run = self.race_at_the_right_pace(is_stuck, setting)?;
        }
        self.next_start += 1;

        let games_before = self.games();
        let is_new = self.read(run, saver)?;
        if !is_new {
            return self.note_a_repeat(second);
        }
        self.fruitless_times.clear();
        let is_time_for_a_trial =
            (games_before + 1..=self.games()).contains(&LEAST_GAMES_ON_THE_REAL_CLOCK);
        if is_time_for_a_trial && self.clock == Clock::Supplied && self.target == Target::EveryCase
        {
            self.try_the_supplied_clock(setting)?;
        }
        Ok(())
    }

    /// Finds out whether a race seeds its die at every roll, and plays it at a pace that allows for
    /// that.
    fn race_at_the_right_pace(
        &mut self,
        is_stuck: bool,
        setting: ClockSetting,
    ) -> Result<Run<'a>, Halt> {
        if is_stuck {
            // Only the real clock can show that the die is stuck for a person too.
            self.clock = Clock::RealAndSlow;
        } else if self.clock == Clock::Supplied {
            let hurried = self.run(ClockSetting {
                seconds_per_line: 0,
                ..setting
            })?;
            self.is_seeded_at_each_roll = roads::has_a_stuck_die(&hurried.output);
        }
        let run = self.run(setting)?;
        if is_stuck && roads::has_a_stuck_die(&run.output) {
            return Err(Halt::StuckDie);
        }
        self.is_seeded_at_each_roll |= is_stuck;
        Ok(run)
    }

    /// Repeats the last run, to see whether the program seeds itself from the supplied clock. If it
    /// does, it plays the same game again.
    fn try_the_supplied_clock(&mut self, last_setting: ClockSetting) -> Result<(), Halt> {
        let run = self.run(last_setting)?;
        if !self.check.knows_a_game_in(&run.output, &run.end) {
            self.clock = Clock::Bypassed;
        }
        Ok(())
    }

    /// Judges and saves a run. Returns whether it had anything that earlier runs did not.
    fn read(&mut self, run: Run, saver: Option<&mut (dyn Saver + '_)>) -> Result<bool, Halt> {
        let _core = self.submission.machine.cores.acquire();
        let mut saving = saver.map(|saver| (saver.next_path(), saver));
        let name = match &saving {
            Some((path, _)) => path.to_string_lossy().into(),
            None => format!("run {}", self.named_runs + 1),
        };
        let has_no_game = || recognise::first_game(&mut Text::new(&run.output[..])).is_none();
        if run.end == (End::Exited { is_success: false }) && has_no_game() {
            let message = "The program could not be started, or gave up before any game.";
            self.check
                .skip(&name, self.submission.with_the_error(message, &run.output));
            return Err(Halt::Explained);
        }

        let (games_before, findings_before) = (self.games(), self.check.ledger.findings());
        self.check.read_run(&name, &run.output[..], &run.end);
        if self.check.ledger.findings() == findings_before {
            return Ok(false);
        }
        self.named_runs += 1;
        if let Some((path, saver)) = &mut saving {
            saver.save(path, &run.output, &run.end);
        }
        let counted = |games: u64| games.min(self.submission.plan.likely_games());
        self.submission.progress.fetch_add(
            counted(self.games()) - counted(games_before),
            Ordering::Relaxed,
        );

        self.failures_in_a_row = if self.games() > games_before {
            0
        } else {
            self.failures_in_a_row + 1
        };
        let is_unanswered = run.end == End::Asking && self.games() == 0;
        if is_unanswered
            || self.failures_in_a_row == MOST_FAILURES
            || self.check.ledger.is_clearly_unreadable()
        {
            return Err(Halt::Explained);
        }
        Ok(true)
    }

    /// Records a run that repeated a game. If the supplied clock gives only repeats, the real clock
    /// is tried before giving up.
    fn note_a_repeat(&mut self, second: u64) -> Result<(), Halt> {
        let is_real = matches!(self.clock, Clock::Real | Clock::RealAndSlow);
        self.fruitless_times
            .insert(if is_real { second } else { self.next_start });
        let limit = if self.games() == 1 {
            TIMES_OF_ONE_GAME
        } else {
            TIMES_OF_OLD_GAMES
        };
        let is_exhausted = self.fruitless_times.len() >= limit;
        if is_real && is_exhausted {
            return Err(Halt::NoNewGames);
        } else if is_real {
            real_clock::wait_out(second, &self.submission.machine.stop);
            self.time += Duration::from_secs(1);
        } else if is_exhausted {
            self.clock = Clock::Real;
            self.fruitless_times.clear();
        }
        Ok(())
    }

    pub fn into_report(self) -> Report {
        let least_games = self.least_games();
        let has_given_hands = self
            .submission
            .plan
            .expected
            .as_ref()
            .is_some_and(Expected::has_given_hands);
        let mut report = self.check.finish();
        if self.is_seeded_at_each_roll {
            report.notes.push(SEEDED_AT_EACH_ROLL.into());
        }
        let cause = match self.halt {
            None | Some(Halt::Explained) => return report,
            Some(Halt::StuckDie) => {
                report.kind = Some(Kind::Roads);
                report.luck = LuckReport::unfair("A die came up again and again.", STUCK_DIE);
                return report;
            }
            // With given hands, there may be no more games to play.
            Some(Halt::NoNewGames) if has_given_hands => return report,
            Some(Halt::NoNewGames) if report.games == 1 => {
                report.luck = LuckReport::unfair("Every run was the same.", NEVER_SEEDED);
                return report;
            }
            Some(Halt::NoNewGames) => "It played no new game",
            Some(Halt::Interrupted) => "The check was interrupted",
            Some(Halt::OutOfTime) => "Its three minutes ran out",
        };
        if report.games < least_games {
            let played = thousands(report.games);
            report.unread.push(Unread {
                file: self.submission.name(),
                place: None,
                message: format!(
                    "{cause} after {played} of {}.",
                    counted(least_games, "game")
                ),
            });
        } else {
            report
                .notes
                .push(format!("{cause} after {}.", counted(report.games, "game")));
        }
        report
    }
}

fn is_of(kind: Kind, run: &Run) -> bool {
    let sign = recognise::first_game(&mut Text::new(&run.output[..]));
    sign.is_some_and(|sign| sign.fact == kind)
}
