//! Runs other people's programs, and knows no game. It gives each run's bytes, and how the run ended.

mod clock;
mod cores;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod watch;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

pub use clock::{Clock, SystemClock};
pub use cores::Cores;

/// What all runs share.
pub struct Machine<'a> {
    pub cores: Cores,
    pub clock: &'a dyn Clock,
    pub stop: Stop,
}

/// The number of the signal that asked railbird to stop, or 0.
#[derive(Clone, Default)]
pub struct Stop(pub Arc<AtomicUsize>);

impl Stop {
    pub fn signal(&self) -> Option<usize> {
        Some(self.0.load(Ordering::Relaxed)).filter(|&signal| signal != 0)
    }
}

pub struct Job<'a> {
    /// For the system's shell.
    pub command: &'a str,
    /// Only ever the working folder, and never a part of the command.
    pub folder: &'a Path,
    pub first_line: Option<&'a str>,
    pub enter: Enter,
    pub limits: Limits,
}

/// When Enter is pressed.
#[derive(Clone, Copy, PartialEq)]
pub enum Enter {
    Never,
    AsOftenAsAsked,
    OnceASecond,
}

/// Time that a program spends waiting for a core does not count.
#[derive(Clone, Copy)]
pub struct Limits {
    pub silence: Duration,
    pub time: Duration,
}

pub const MOST_BYTES: usize = 16 << 20;
pub const MOST_LINES: usize = 1_000_000;

pub struct Run {
    pub output: Vec<u8>,
    pub end: End,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Exited {
        is_success: bool,
    },
    Died(Death),
    Stopped(Excess),
    /// It took Enter after Enter and said nothing, as `scanf` does when it wants a number.
    WantedMoreThanEnter,
    Interrupted,
}

/// The signal or the like, as in "SIGSEGV (segmentation fault)".
#[derive(Clone, Debug, PartialEq)]
pub struct Death(pub String);

/// What a run had too much of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    Silence(Duration),
    Output,
    Time(Duration),
}

impl Machine<'_> {
    /// Nothing that the command started is left running.
    pub fn run(&self, job: &Job) -> io::Result<Run> {
        watch::run(self, job)
    }
}
