//! Runs one program again and again, on the best clock that works for it, until it has played
//! enough games.

mod conclusion;
mod ending;
mod shortcut;
mod stuck_die;

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use rustc_hash::FxBuildHasher;

use super::submission::{FEWEST_GAMES, LEAST_GAMES, MOST_GAMES, Saver, Submission};
use super::{Check, recognise};
use crate::games::Kind;
use crate::process::{ClockSetting, End, Enter, Excess, Run, Sleeps, Typing, real_clock};

/// The first run is repeated this many times, or for this long, to see whether it is always the
/// same.
const MOST_REPETITIONS: u32 = 12;
const TIME_FOR_REPETITIONS: Duration = Duration::from_secs(2);

/// The series ends after this many runs in a row without a game.
const MOST_FAILURES: u32 = 3;

/// A clock is abandoned once this many different starting times have given only repeated games. The
/// limit is lower while there has been just one game.
const TIMES_OF_ONE_GAME: usize = 3;
const TIMES_OF_OLD_GAMES: usize = 10;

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
    StuckDie(Kind),
    UnfairLuck,
}

/// The runs of one program, and the check of their output.
pub struct Series<'a> {
    submission: &'a Submission<'a>,
    target: Target,
    clock: Clock,
    /// Whether the supplied clock may skip sleeps.
    sleeps: Sleeps,
    /// How many more faulty runs will be played again with real sleeps.
    replays_left: u32,
    check: Check,
    /// The index of the next run's starting time in the supplied clock's fixed series.
    next_start: u64,
    /// How many runs have been given a name. Runs that only repeated a game get none.
    named_runs: u64,
    time_left: Duration,
    /// Once no more than this much time is left, unfair luck ends the series, so that a second one
    /// can confirm it. `None` once that has been looked into.
    half_time: Option<Duration>,
    /// Whether the program has had to wait for the real clock to give it a new game.
    has_waited: bool,
    /// A fingerprint of the first run's output, and whether a repetition of that run has differed.
    first_output: Option<u64>,
    may_vary: bool,
    failures_in_a_row: u32,
    /// The starting times that have been tried since the last new game.
    fruitless_times: BTreeSet<u64>,
    is_seeded_at_each_roll: bool,
    halt: Option<Halt>,
}

impl<'a> Series<'a> {
    pub fn new(submission: &'a Submission, target: Target, time: Duration) -> Self {
        let most_games = match target {
            Target::Games(games) => games,
            Target::EveryCase => MOST_GAMES,
        };
        Self {
            submission,
            target,
            clock: match submission.machine.lack_of_a_clock() {
                None => Clock::Supplied,
                Some(_) => Clock::Real,
            },
            sleeps: Sleeps::Skipped,
            replays_left: shortcut::MOST_REPLAYS,
            check: Check::of_runs(submission.plan.expected.clone(), most_games),
            next_start: 0,
            named_runs: 0,
            time_left: time,
            half_time: Some(time * 2 / 5),
            has_waited: false,
            first_output: None,
            may_vary: false,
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
            sleeps: self.sleeps,
            next_start: self.next_start,
            half_time: None,
            ..Self::new(self.submission, Target::Games(self.games()), self.time_left)
        })
    }

    pub fn play(&mut self, mut saver: Option<&mut dyn Saver>) {
        while self.wants_more() && self.halt.is_none() {
            self.halt = self.play_a_run(saver.as_deref_mut()).err();
            let has_its_games = self.games() >= self.least_games();
            let is_time_to_look =
                |half_time: &mut Duration| has_its_games || self.time_left <= *half_time;
            // More games would only bring up the same few cases again.
            if self.half_time.take_if(is_time_to_look).is_some()
                && self.wants_more()
                && self.has_unfair_luck()
            {
                self.halt.get_or_insert(Halt::UnfairLuck);
            }
        }
    }

    /// Repeats the first run, to find out whether the report could be different next time.
    pub fn try_repeating(&mut self) {
        let Some(first) = self.first_output else {
            return;
        };
        if self.clock != Clock::Supplied || self.failures_in_a_row > 0 {
            return;
        }
        let deadline = self.time_left.saturating_sub(TIME_FOR_REPETITIONS);
        for _ in 0..MOST_REPETITIONS {
            let Ok(run) = self.run(self.starting_at(0)) else {
                return;
            };
            if is_out_of_time(&run) {
                return;
            }
            self.may_vary = fingerprint(&run) != first;
            if self.may_vary || self.time_left <= deadline {
                return;
            }
        }
    }

    fn has_unfair_luck(&self) -> bool {
        !self.check.luck().findings.is_empty()
    }

    fn games(&self) -> u64 {
        self.check.ledger.report.games
    }

    fn least_games(&self) -> u64 {
        match self.target {
            Target::Games(games) => games,
            Target::EveryCase if self.has_waited || self.clock == Clock::RealAndSlow => {
                FEWEST_GAMES
            }
            Target::EveryCase => LEAST_GAMES,
        }
    }

    fn wants_more(&self) -> bool {
        let lacks_a_case = || self.games() < MOST_GAMES && !self.check.missed_cases().is_empty();
        self.games() < self.least_games() || self.target == Target::EveryCase && lacks_a_case()
    }

    /// The clock for a run that starts at the time with this index. Each line of input takes a
    /// second or more on it.
    fn starting_at(&self, run: u64) -> ClockSetting {
        ClockSetting {
            run,
            typing: Typing::Leisurely,
            sleeps: self.sleeps,
        }
    }

    /// Runs the program once. `setting` is ignored on the real clock.
    fn run(&mut self, setting: ClockSetting) -> Result<Run<'a>, Halt> {
        let Submission { plan, machine, .. } = self.submission;
        if self.time_left.is_zero() {
            return Err(Halt::OutOfTime);
        }
        let mut invocation = self.submission.invocation(plan.command, self.time_left);
        invocation.answer = plan.answer;
        invocation.enter = Enter::AsOftenAsAsked;
        match self.clock {
            Clock::Supplied => invocation.clock = Some(setting),
            Clock::Real => {}
            Clock::RealAndSlow => invocation.enter = Enter::OnceASecond,
        }
        let mut run = machine.run(&invocation).map_err(|error| {
            let message = format!("The program could not be started: {error}.");
            self.check.skip(&self.submission.name(), message);
            Halt::Explained
        })?;
        self.spend(run.time);
        if run.end == End::Interrupted {
            return Err(Halt::Interrupted);
        }
        ending::interpret(&mut run, plan.expected.as_ref());
        Ok(run)
    }

    fn spend(&mut self, time: Duration) {
        self.time_left = self.time_left.saturating_sub(time);
    }

    fn play_a_run(&mut self, saver: Option<&mut (dyn Saver + '_)>) -> Result<(), Halt> {
        let second = real_clock::second();
        let mut run = self.run_with_care(self.next_start)?;
        if self.next_start == 0 && !is_out_of_time(&run) {
            run = self.at_the_right_pace(run)?;
        }
        // The report of a crash can hold addresses and process ids, which differ in every run.
        if self.next_start == 0 && !matches!(run.end, End::Died(_)) {
            self.first_output = Some(fingerprint(&run));
        }
        self.next_start += 1;

        // A run that railbird's own limit cut off may still have shown a fault.
        if is_out_of_time(&run) {
            self.read(run, saver)?;
            return Err(Halt::OutOfTime);
        }
        if !self.read(run, saver)? {
            return self.note_a_repeat(second);
        }
        self.fruitless_times.clear();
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
        if run.end == (End::Exited { is_success: false }) && !recognise::shows_a_game(&run.output) {
            let message = "The program could not be started, or gave up before any game.";
            self.check
                .skip(&name, self.submission.with_the_error(message, &run.output));
            return Err(Halt::Explained);
        }

        let (games_before, findings_before) = (self.games(), self.check.ledger.findings());
        let began = Instant::now();
        self.check.read_run(&name, &run.output[..], &run.end);
        self.spend(began.elapsed());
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
        if is_exhausted && self.has_unfair_luck() {
            return Err(Halt::UnfairLuck);
        } else if is_real && is_exhausted {
            return Err(Halt::NoNewGames);
        } else if is_real {
            real_clock::wait_out(second, &self.submission.machine.stop);
            self.spend(Duration::from_secs(1));
            self.has_waited = true;
        } else if is_exhausted {
            self.clock = Clock::Real;
            self.fruitless_times.clear();
        }
        Ok(())
    }
}

/// What a run printed, with the blanks left out, since an echo of Enter can be missed.
fn without_blanks(run: &Run) -> Vec<u8> {
    let words = run.output.split(u8::is_ascii_whitespace);
    words.flatten().copied().collect()
}

fn fingerprint(run: &Run) -> u64 {
    FxBuildHasher.hash_one(without_blanks(run))
}

fn is_out_of_time(run: &Run) -> bool {
    matches!(run.end, End::Stopped(Excess::Time(_)))
}
