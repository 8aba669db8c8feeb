//! Runs other people's programs, and returns what each run printed and how it ended. Nothing here
//! knows about the games.

mod core_share;
mod echoes;
mod environment;
mod keyboard;
mod output;
pub mod real_clock;
mod semaphore;
mod stopwatch;
mod supplied_clock;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod tree;
mod typist;
mod watch;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use semaphore::{Permit, Semaphore};
use supplied_clock::SuppliedClock;
pub use supplied_clock::{ClockSetting, NoClock, Sleeps, Typing};
pub use system::{most_programs_at_once, stop_signals};

/// How many runs may hold a large output at once. The others wait, which limits railbird's memory.
const LARGE_OUTPUTS_AT_ONCE: usize = 2;

/// The resources that all runs share.
pub struct Machine {
    pub cores: Semaphore,
    large_outputs: Semaphore,
    supplied_clock: Result<SuppliedClock, NoClock>,
    pub stop: Stop,
}

/// Holds the number of the signal that asked railbird to stop, or 0 if none has.
#[derive(Clone, Default)]
pub struct Stop(pub Arc<AtomicUsize>);

impl Stop {
    pub fn signal(&self) -> Option<usize> {
        Some(self.0.load(Ordering::Relaxed)).filter(|&signal| signal != 0)
    }
}

/// How to run a program once.
pub struct Invocation<'a> {
    /// A command for the system's shell.
    pub command: &'a str,
    /// The working folder. It never becomes a part of the command.
    pub folder: &'a Path,
    /// What to type first, and again whenever Enter is refused.
    pub answer: Option<&'a str>,
    pub enter: Enter,
    /// How to set the supplied clock. `None` leaves the program on the real clock.
    pub clock: Option<ClockSetting>,
    pub limits: Limits,
}

/// When railbird presses Enter for the program.
#[derive(Clone, Copy, PartialEq)]
pub enum Enter {
    Never,
    AsOftenAsAsked,
    OnceASecond,
}

/// The limits on one run. Time that a program spends waiting for a core does not count.
#[derive(Clone, Copy)]
pub struct Limits {
    pub silence: Duration,
    pub time: Duration,
}

pub const MOST_BYTES: usize = 16 << 20;
pub const MOST_LINES: usize = 1_000_000;

pub struct Run<'a> {
    pub output: Vec<u8>,
    pub end: End,
    pub time: Duration,
    /// The last line that the program is likely to have read. `None` if none was typed.
    pub last_input: Option<TypedLine>,
    /// Whether the supplied clock cut any sleep short.
    pub has_skipped_a_sleep: bool,
    /// A large output keeps its permit for as long as it is in memory.
    _large_output: Option<Permit<'a>>,
}

impl Run<'_> {
    /// Gives up the permit for a large output, which another run could otherwise wait for in vain.
    pub fn without_its_permit(self) -> Run<'static> {
        Run {
            output: self.output,
            end: self.end,
            time: self.time,
            last_input: self.last_input,
            has_skipped_a_sleep: self.has_skipped_a_sleep,
            _large_output: None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TypedLine {
    /// Where the output that followed it begins.
    pub reply_start: usize,
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// A bare Enter, for which the program was seen to be waiting.
    EmptyAnswer,
    /// The user's `--input`, for which the program was seen to be waiting.
    Answer,
    /// It was typed in case the program was waiting, and may have been read much later or never.
    TypedAhead,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Exited {
        is_success: bool,
    },
    Died(Death),
    Stopped(Excess),
    /// The program took Enter again and again without printing anything new. Either it wants some
    /// other answer, or it is stuck in a loop.
    Asking,
    Interrupted,
}

/// The cause of a crash, as in "SIGSEGV (segmentation fault)".
#[derive(Clone, Debug, PartialEq)]
pub struct Death(pub String);

/// The limit that a run went over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    Silence(Duration),
    Output,
    Time(Duration),
}

impl Machine {
    pub fn new(stop: Stop) -> Self {
        system::adopt_orphans();
        Self {
            cores: Semaphore::new(crate::threads::cores()),
            large_outputs: Semaphore::new(LARGE_OUTPUTS_AT_ONCE),
            supplied_clock: SuppliedClock::build(),
            stop,
        }
    }

    /// Why programs must use the real clock. `None` if they can be given railbird's own.
    pub fn lack_of_a_clock(&self) -> Option<NoClock> {
        self.supplied_clock.as_ref().err().copied()
    }

    /// Runs a command to its end. Nothing that the command started is left running.
    pub fn run(&self, invocation: &Invocation) -> io::Result<Run<'_>> {
        watch::run(self, invocation)
    }
}
