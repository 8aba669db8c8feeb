//! Runs a program on Unix, with a pseudo-terminal and in a session of its own, so that all its
//! processes can be stopped together.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use pty_process::Size;
use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Signal, getrlimit, kill_process_group};
use rustix::termios::{self, LocalModes, OptionalActions, OutputModes};
use signal_hook::consts::{SIGHUP, TERM_SIGNALS};

use super::{Death, Enter, Invocation};

/// Enter is typed this many times at once, and only after the program has read all the earlier
/// ones.
pub const ENTERS_AT_ONCE: usize = 64;
pub const ENTERS_IN_TRANSIT: usize = 0;

/// No wait is needed here, because all that a program printed can be read as soon as it has ended.
pub const FINAL_OUTPUT_WAIT: Duration = Duration::ZERO;

/// A shell reports a signal as an exit status by adding this to its number.
const SHELL_OFFSET: i32 = 128;

/// The signals that mean a crash, each with the words that shells use for it.
const CAUSES: [(Signal, &str); 8] = [
    (Signal::SEGV, "segmentation fault"),
    (Signal::ABORT, "abort"),
    (Signal::BUS, "bus error"),
    (Signal::FPE, "floating point exception"),
    (Signal::ILL, "illegal instruction"),
    (Signal::TRAP, "trace"),
    (Signal::KILL, "killed"),
    (Signal::TERM, "terminated"),
];

/// A running program. Dropping this stops every process that the program started.
pub struct Console {
    child: Child,
    ours: Pty,
    /// The program's side of the terminal. It is kept open, since macOS discards unread output once
    /// it is closed.
    theirs: OwnedFd,
}

impl Console {
    /// Starts the program on a terminal. There the C library sends each line as soon as it is
    /// finished, so a crash loses none.
    pub fn start(invocation: &Invocation, environment: Vec<(&str, OsString)>) -> io::Result<Self> {
        let (ours, terminal) = pty_process::blocking::open().map_err(io::Error::other)?;
        let theirs = terminal.as_fd().try_clone_to_owned()?;
        ours.resize(Size::new(24, 80)).map_err(io::Error::other)?;
        let mut settings = termios::tcgetattr(&theirs)?;
        settings.output_modes.remove(OutputModes::OPOST);
        termios::tcsetattr(&theirs, OptionalActions::Now, &settings)?;

        let mut shell = pty_process::blocking::Command::new("/bin/sh")
            .args(["-c", invocation.command])
            .current_dir(invocation.folder)
            // If `TERM` is not set, `clear` prints an error.
            .env("TERM", "xterm")
            .envs(environment);
        if invocation.enter == Enter::Never {
            shell = shell.stdin(Stdio::null());
        }
        let child = shell.spawn(terminal).map_err(io::Error::other)?;
        Ok(Self {
            child,
            ours,
            theirs,
        })
    }

    /// Reads some output. The result is empty if none came within `timeout`.
    pub fn read(&mut self, timeout: Duration) -> Vec<u8> {
        let mut chunk = [0; 4096];
        if !is_readable(&self.ours, timeout) {
            return Vec::new();
        }
        let length = self.ours.read(&mut chunk).unwrap_or(0);
        chunk[..length].to_vec()
    }

    pub fn has_unread_input(&self) -> bool {
        is_readable(&self.theirs, Duration::ZERO)
    }

    /// Types `bytes` without echoing them, even if the program has turned the echo on since the
    /// last time.
    pub fn type_in(&mut self, bytes: &[u8]) {
        // These calls fail only if the program has ended, which the next check on it will show.
        if let Ok(mut settings) = termios::tcgetattr(&self.theirs)
            && settings.local_modes.contains(LocalModes::ECHO)
        {
            settings.local_modes.remove(LocalModes::ECHO);
            let _ = termios::tcsetattr(&self.theirs, OptionalActions::Now, &settings);
        }
        let _ = self.ours.write_all(bytes);
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn is_busy(&self) -> bool {
        is_busy(self.child.id())
    }

    pub fn kill_all(&self) {
        self.send(Signal::KILL);
    }

    pub fn pause(&self) {
        self.send(Signal::STOP);
    }

    pub fn resume(&self) {
        self.send(Signal::CONT);
    }

    fn send(&self, signal: Signal) {
        // This fails only if every process has already ended.
        let _ = kill_process_group(Pid::from_child(&self.child), signal);
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.kill_all();
        // On macOS a program cannot finish dying while it has output that nobody has read.
        let _ = termios::tcflush(&self.theirs, termios::QueueSelector::OFlush);
        let _ = self.child.wait();
    }
}

fn is_readable(file: &impl AsFd, timeout: Duration) -> bool {
    let mut files = [PollFd::new(file, PollFlags::IN)];
    let timeout = Timespec::try_from(timeout).unwrap_or_default();
    poll(&mut files, Some(&timeout)).is_ok_and(|ready| ready > 0)
}

/// How many programs can run side by side within the limit on open files.
pub fn most_programs_at_once() -> usize {
    /// A run needs this many files while it starts, and railbird keeps as many again for itself.
    const FILES_PER_RUN: u64 = 8;
    let limit = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    (limit / FILES_PER_RUN).saturating_sub(1).clamp(1, 64) as usize
}

/// The signals that make railbird stop its runs. `SIGHUP` is left out if it is being ignored, as it
/// is under `nohup`.
pub fn stop_signals() -> Vec<i32> {
    // Safe Rust cannot ask whether a signal is ignored. But a child process inherits that setting,
    // and can try the signal on itself.
    let trial = Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .status();
    let is_ignored = trial.is_ok_and(|status| status.success());
    let hang_up = (!is_ignored).then_some(SIGHUP);
    TERM_SIGNALS.iter().copied().chain(hang_up).collect()
}

/// Whether the process, or any that it started, is computing. Only Linux reports this, so elsewhere
/// the answer is no.
fn is_busy(process: u32) -> bool {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    threads.map(|thread| thread.path()).any(|thread| {
        let read = |name| fs::read_to_string(thread.join(name)).unwrap_or_default();
        // The state follows the program's name, which may have brackets of its own.
        let is_running = read("stat")
            .rsplit_once(") ")
            .is_some_and(|(_, state)| state.starts_with('R'));
        is_running
            || read("children")
                .split_whitespace()
                .flat_map(str::parse)
                .any(is_busy)
    })
}

/// The crash that ended a program, if one did. A shell that outlives its program reports a crash as
/// an exit status. `void main` can give the same status, so the shell must also have printed a
/// notice.
pub fn death(status: ExitStatus, output: &[u8]) -> Option<Death> {
    let number = status
        .signal()
        .or(status.code().map(|code| code - SHELL_OFFSET))?;
    let cause = CAUSES
        .iter()
        .find(|(signal, _)| signal.as_raw() == number)
        .map(|&(_, cause)| cause);
    if status.signal().is_none() {
        let last_line = output
            .trim_ascii_end()
            .rsplit(|&byte| byte == b'\n')
            .next()?;
        if !String::from_utf8_lossy(last_line)
            .to_lowercase()
            .contains(cause?)
        {
            return None;
        }
    }
    let name = signal_hook::low_level::signal_name(number)
        .map_or_else(|| format!("signal {number}"), String::from);
    Some(Death(match cause {
        Some(cause) => format!("{name} ({cause})"),
        None => name,
    }))
}
