//! A program and all that it starts, as a process group that writes to a pseudo-terminal.

use std::fs::{self, File};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::process::{Pid, Signal, kill_process_group};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, OptionalActions, OutputModes};

use super::Death;

/// What a shell adds to the number of a signal, to make an exit status of it.
const SHELL_OFFSET: i32 = 128;

/// With the words in which shells tell of each.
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

pub fn shell(command: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    // Without a kind of terminal, `clear` prints an error.
    shell
        .args(["-c", command])
        .env("TERM", "xterm")
        .process_group(0);
    shell
}

/// The end to read, and the end for the program. On a terminal, the C library sends each line as soon as it is finished.
pub fn output_channel() -> io::Result<(File, OwnedFd)> {
    let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    rustix::io::fcntl_setfd(&ours, FdFlags::CLOEXEC)?;
    pty::grantpt(&ours)?;
    pty::unlockpt(&ours)?;
    let name = pty::ptsname(&ours, Vec::new())?;
    let theirs = rustix::fs::open(
        name,
        OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC,
        Mode::empty(),
    )?;
    let mut settings = termios::tcgetattr(&theirs)?;
    settings.output_modes.remove(OutputModes::OPOST);
    termios::tcsetattr(&theirs, OptionalActions::Now, &settings)?;
    Ok((ours.into(), theirs))
}

pub fn kill_all(child: &Child) {
    send(child, Signal::KILL);
}

pub fn pause(child: &Child) {
    send(child, Signal::STOP);
}

pub fn resume(child: &Child) {
    send(child, Signal::CONT);
}

fn send(child: &Child, signal: Signal) {
    // It fails only if they have all gone.
    let _ = kill_process_group(Pid::from_child(child), signal);
}

/// Whether it, or any that it started, is computing. Only Linux says, and elsewhere a program is taken to be waiting.
pub fn is_busy(process: u32) -> bool {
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

/// A shell that outlives its program exits with a status instead. `void main` may give the same, so the shell must have
/// said so too.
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
