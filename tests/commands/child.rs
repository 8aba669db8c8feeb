//! Child processes and waits that cannot hold up the tests for ever.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use shared_child::SharedChild;

/// This deadline exists only so that a failing test ends.
const DEADLINE: Duration = Duration::from_secs(300);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Starts a process that is killed at the deadline. That also ends any wait for its pipes.
pub fn start(command: &mut Command) -> Arc<SharedChild> {
    let child = Arc::new(SharedChild::spawn(command).unwrap());
    let overdue = Arc::downgrade(&child);
    thread::spawn(move || {
        thread::sleep(DEADLINE);
        overdue.upgrade().map(|child| child.kill())
    });
    child
}

/// [`start`], with pipes for the output.
pub fn start_piped(command: &mut Command) -> Arc<SharedChild> {
    start(command.stdout(Stdio::piped()).stderr(Stdio::piped()))
}

/// Waits for the end of a process, and reads whichever of its pipes have not been taken.
pub fn wait_for(child: &SharedChild) -> Ran {
    let stderr = child.take_stderr();
    let stderr = thread::spawn(|| read_all(stderr));
    let stdout = read_all(child.take_stdout());
    Ran {
        status: child.wait().unwrap().code(),
        stdout,
        stderr: stderr.join().unwrap(),
    }
}

pub fn finish(command: &mut Command) -> Ran {
    wait_for(&start_piped(command.stdin(Stdio::null())))
}

fn read_all(pipe: Option<impl Read>) -> String {
    pipe.map(|pipe| std::io::read_to_string(pipe).unwrap())
        .unwrap_or_default()
}

#[cfg(unix)]
#[track_caller]
pub fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < DEADLINE, "what was waited for never came");
        thread::sleep(Duration::from_millis(10));
    }
}

#[cfg(unix)]
pub fn send(signal: rustix::process::Signal, child: &SharedChild) {
    let id = rustix::process::Pid::from_raw(child.id() as i32).unwrap();
    rustix::process::kill_process(id, signal).unwrap();
}
