//! Shares out something scarce, such as the processor's cores. The thread that has waited longest
//! is served next.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub struct Semaphore {
    permits: u64,
    queue: Mutex<Queue>,
    has_moved: Condvar,
}

/// The queue works like a counter with numbered tickets.
#[derive(Default)]
struct Queue {
    tickets: u64,
    finished: u64,
}

/// One share, which is given back when this is dropped.
pub struct Permit<'a>(&'a Semaphore);

impl Semaphore {
    pub fn new(permits: usize) -> Self {
        Self {
            permits: permits as u64,
            queue: Mutex::default(),
            has_moved: Condvar::new(),
        }
    }

    pub fn acquire(&self) -> Permit<'_> {
        let mut queue = self.queue();
        let ticket = queue.tickets;
        queue.tickets += 1;
        drop(
            self.has_moved
                .wait_while(queue, |queue| ticket >= queue.finished + self.permits),
        );
        Permit(self)
    }

    pub fn is_anyone_waiting(&self) -> bool {
        let queue = self.queue();
        queue.tickets > queue.finished + self.permits
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.0.queue().finished += 1;
        self.0.has_moved.notify_all();
    }
}
