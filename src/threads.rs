//! Starts threads, which a limit on processes may forbid. `std` and rayon would panic then.

use std::io;
use std::num::NonZero;
use std::sync::mpsc;
use std::thread;

use rayon::{ThreadBuilder, ThreadPoolBuilder};

#[derive(Debug, thiserror::Error)]
#[error("cannot start a thread, perhaps because of a limit on processes: {0}")]
pub struct NoThread(io::Error);

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Starts a thread that is never joined, because exiting ends it.
pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<(), NoThread> {
    thread::Builder::new()
        .spawn(work)
        .map(drop)
        .map_err(NoThread)
}

/// Gives rayon as many threads as can be had, up to `most`. Each runs `prepare` first. It is an
/// error if there is none.
pub fn start_pool(most: usize, prepare: fn()) -> Result<(), NoThread> {
    // rayon must be told the number first, and cannot try again, so the threads start before it.
    let mut threads = Vec::new();
    while threads.len() < most {
        let (sender, receiver) = mpsc::channel();
        let started = spawn(move || {
            prepare();
            receiver.recv().map(ThreadBuilder::run)
        });
        match started {
            Ok(()) => threads.push(sender),
            Err(error) if threads.is_empty() => return Err(error),
            Err(_) => break,
        }
    }
    // This fails only if the pool is running already.
    let _ = ThreadPoolBuilder::new()
        .num_threads(threads.len())
        .spawn_handler(|work| {
            threads[work.index()]
                .send(work)
                .map_err(|_| io::ErrorKind::BrokenPipe.into())
        })
        .build_global();
    Ok(())
}

/// Like [`start_pool`], but if no thread can be had, this one does the work.
pub fn start_pool_or_work_alone(most: usize) {
    if start_pool(most, || {}).is_err() {
        let _ = ThreadPoolBuilder::new()
            .num_threads(1)
            .use_current_thread()
            .build_global();
    }
}
