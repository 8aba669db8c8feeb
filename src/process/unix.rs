//! Runs a program on Unix, with a pseudo-terminal and in a session of its own, so that all its
//! processes can be stopped together.

use std::ffi::OsString;

use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{
    Pid, Resource, Signal, WaitOptions, getrlimit, kill_process, kill_process_group, waitpid,
};

use signal_hook::consts::{SIGHUP, TERM_SIGNALS};

use super::terminal::Terminal;
use super::{Death, Enter, Invocation, tree};

/// A program that is not seen to be reading must be idle for this long before anything is typed.
pub const WAIT_BEFORE_TYPING_AHEAD: Duration = Duration::from_millis(20);

/// When typing ahead, Enter is typed at most this many times at once.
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
    /// The terminal of the standard streams, and the controlling terminal, which is `/dev/tty`.
    ///
    /// These differ because a command such as `timeout` moves to a process group of its own. With
    /// no interactive shell to bring that group to the foreground, it would be stopped as soon as
    /// it read from its controlling terminal.
    terminals: [Terminal; 2],
}

impl Console {
    /// Starts the program on a terminal. There the C library sends each line as soon as it is
    /// finished, so a crash loses none.
    pub fn start(invocation: &Invocation, environment: Vec<(&str, OsString)>) -> io::Result<Self> {
        let (standard, streams) = Terminal::open()?;
        let (controlling, session) = Terminal::open()?;
        let stream = || streams.as_fd().try_clone_to_owned().map(Stdio::from);
        let input = match invocation.enter {
            Enter::Never => Stdio::null(),
            _ => stream()?,
        };
        let child = pty_process::blocking::Command::new("/bin/sh")
            .args(["-c", invocation.command])
            .current_dir(invocation.folder)
            // If `TERM` is not set, `clear` prints an error.
            .env("TERM", "xterm")
            .envs(environment)
            .stdin(input)
            .stdout(stream()?)
            .stderr(stream()?)
            .spawn(session)
            .map_err(io::Error::other)?;
        Ok(Self {
            child,
            terminals: [standard, controlling],
        })
    }

    /// Reads some output. The result is empty if none came within `timeout`.
    pub fn read(&mut self, timeout: Duration) -> Vec<u8> {
        Terminal::read_any(&self.terminals, timeout)
    }

    /// Whether the program is known to be waiting for a line of input.
    pub fn is_reading(&self) -> bool {
        self.terminals.iter().any(Terminal::is_being_read)
    }

    /// Whether all that was typed ahead is still unread.
    pub fn has_unread_input(&self) -> bool {
        self.terminals.iter().all(Terminal::has_unread_input)
    }

    /// Types where the program is reading. If that is not known, it types wherever nothing is
    /// waiting already.
    pub fn type_in(&mut self, bytes: &[u8]) {
        if let Some(terminal) = self.terminals.iter().find(|it| it.is_being_read()) {
            return terminal.type_in(bytes);
        }
        for terminal in self.terminals.iter().filter(|it| !it.has_unread_input()) {
            terminal.type_in(bytes);
        }
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn is_busy(&self) -> bool {
        tree::family_of(Pid::from_child(&self.child))
            .into_iter()
            .any(tree::is_busy)
    }

    /// Whether the output passes through another process, as in `./game | cat`, and so comes late.
    pub fn is_piped(&self) -> bool {
        tree::family_of(Pid::from_child(&self.child))
            .into_iter()
            .any(tree::writes_to_a_pipe)
    }

    pub fn kill_all(&self) {
        self.send(Signal::KILL);
    }

    /// Ends the processes of the program's session whose parents have gone, whatever their group.
    fn kill_orphans(&self) {
        let session = Pid::from_child(&self.child);
        // The children of each one that ends become orphans in their turn.
        while let Some(orphan) = tree::orphans_in(session).pop() {
            if kill_process(orphan, Signal::KILL).is_err()
                || waitpid(Some(orphan), WaitOptions::empty()).is_err()
            {
                return;
            }
        }
    }

    pub fn pause(&self) {
        self.send(Signal::STOP);
    }

    pub fn resume(&self) {
        self.send(Signal::CONT);
    }

    /// Signals the program's process group, and any group that one of its descendants leads.
    fn send(&self, signal: Signal) {
        for process in tree::family_of(Pid::from_child(&self.child)) {
            // This fails for a process that leads no group, or that has already ended.
            let _ = kill_process_group(process, signal);
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.kill_all();
        self.terminals.iter().for_each(Terminal::discard_output);
        let _ = self.child.wait();
        self.kill_orphans();
    }
}

/// Makes railbird the parent of any process that outlives its own, so that it can still be found.
pub fn adopt_orphans() {
    // If this fails, such a process is still stopped unless it has left its program's group.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// How many programs can run side by side within the limit on open files.
pub fn most_programs_at_once() -> usize {
    /// A run needs this many files while it starts, and railbird keeps as many again for itself.
    const FILES_PER_RUN: u64 = 14;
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
