//! Holds work for the processor to its cores. Whoever has waited longest gets the next.

use std::num::NonZero;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

pub struct Cores {
    count: u64,
    queue: Mutex<Queue>,
    has_moved: Condvar,
}

/// As at a counter with numbered tickets.
#[derive(Default)]
struct Queue {
    tickets: u64,
    finished: u64,
}

/// The use of one core, until it is dropped.
pub struct Core<'a>(&'a Cores);

impl Cores {
    pub fn new(count: usize) -> Self {
        Self {
            count: count as u64,
            queue: Mutex::default(),
            has_moved: Condvar::new(),
        }
    }

    pub fn of_this_machine() -> Self {
        Self::new(thread::available_parallelism().map_or(1, NonZero::get))
    }

    pub fn take(&self) -> Core<'_> {
        let mut queue = self.queue();
        let ticket = queue.tickets;
        queue.tickets += 1;
        drop(
            self.has_moved
                .wait_while(queue, |queue| ticket >= queue.finished + self.count),
        );
        Core(self)
    }

    pub fn is_anyone_waiting(&self) -> bool {
        let queue = self.queue();
        queue.tickets > queue.finished + self.count
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Core<'_> {
    fn drop(&mut self) {
        self.0.queue().finished += 1;
        self.0.has_moved.notify_all();
    }
}
