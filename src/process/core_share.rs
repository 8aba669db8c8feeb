//! One run's share of the processor. A program holds a core only while it computes.

use std::time::Duration;

use super::semaphore::{Permit, Semaphore};
use super::stopwatch::Stopwatch;
use super::system::Console;

/// How often a run's use of its core is looked at.
const REVIEW: Duration = Duration::from_millis(20);

/// How long a program may compute while others are waiting, in its first turn and in each later
/// one.
const FIRST_TURN: Duration = Duration::from_secs(2);
const LATER_TURN: Duration = Duration::from_millis(250);

pub struct CoreShare<'a> {
    cores: &'a Semaphore,
    core: Option<Permit<'a>>,
    /// The run's own times at which its turn ends, and at which it is next looked at.
    turn_ends: Duration,
    next_review: Duration,
    has_been_paused: bool,
}

impl<'a> CoreShare<'a> {
    /// Waits for a core.
    pub fn acquire(cores: &'a Semaphore) -> Self {
        Self {
            cores,
            core: Some(cores.acquire()),
            turn_ends: FIRST_TURN,
            next_review: REVIEW,
            has_been_paused: false,
        }
    }

    pub fn release(&mut self) {
        self.core = None;
    }

    /// A program that is waiting gives up its core. One that computes without a core, or for too
    /// long, is paused until its turn.
    pub fn review(&mut self, console: &Console, stopwatch: &mut Stopwatch) {
        if stopwatch.time < self.next_review {
            return;
        }
        self.next_review = stopwatch.time + REVIEW;
        let is_held_up_by_its_output = stopwatch.silence < REVIEW && self.core.is_some();
        let has_had_its_turn = stopwatch.time >= self.turn_ends && self.cores.is_anyone_waiting();
        if !is_held_up_by_its_output && !console.is_busy() {
            self.release();
            // On Linux, a process that was being forked during a pause can get the signal to stop
            // but miss the one to continue. It would then look like a program that hangs.
            if self.has_been_paused {
                console.resume();
            }
        } else if self.core.is_none() || has_had_its_turn {
            self.release();
            console.pause();
            self.has_been_paused = true;
            self.core = Some(self.cores.acquire());
            console.resume();
            self.turn_ends = stopwatch.time + LATER_TURN;
            stopwatch.skip();
        }
    }
}
