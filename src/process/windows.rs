//! Runs a program on Windows. It uses pipes, because a pseudo-console wraps and repaints what
//! passes through it.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Death, Enter, Invocation};

/// A pipe does not tell how much of it has been read, so Enters are typed until it is full.
pub const WAIT_BEFORE_TYPING_AHEAD: Duration = Duration::ZERO;
pub const ENTERS_AT_ONCE: usize = 1 << 14;
pub const ENTERS_IN_TRANSIT: usize = 1 << 17;

/// The last output passes through a thread, and may come a little after the program has ended.
pub const FINAL_OUTPUT_WAIT: Duration = Duration::from_millis(200);

/// The statuses with which Windows ends a program that has crashed.
const CAUSES: [(u32, &str); 5] = [
    (0xc000_0005, "an access violation"),
    (0xc000_0094, "a division by zero"),
    (0xc000_00fd, "a stack overflow"),
    (0xc000_0374, "a damaged heap"),
    (0xc000_0409, "an abort, or a buffer overrun"),
];

/// A running program. Dropping this stops every process that the program started.
pub struct Console {
    child: Child,
    output: Receiver<Vec<u8>>,
    input: Sender<Vec<u8>>,
    /// How many pieces of input have not gone into the pipe yet.
    unwritten: Arc<AtomicUsize>,
}

impl Console {
    /// Starts the program. Reading and writing a pipe can both block, so each gets a thread, which
    /// ends with the program.
    pub fn start(invocation: &Invocation, environment: Vec<(&str, OsString)>) -> io::Result<Self> {
        let (mut ours, theirs) = io::pipe()?;
        let stdin = if invocation.enter == Enter::Never {
            Stdio::null()
        } else {
            Stdio::piped()
        };
        let mut child = Command::new("cmd")
            .args(["/S", "/C"])
            .raw_arg(format!("\"{}\"", invocation.command))
            .current_dir(invocation.folder)
            .envs(environment)
            .stdin(stdin)
            .stdout(theirs.try_clone()?)
            .stderr(theirs)
            .spawn()?;

        let (chunks, output) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = ours.read(&mut chunk)
                && chunks.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let (input, typed) = mpsc::channel::<Vec<u8>>();
        let unwritten = Arc::new(AtomicUsize::new(0));
        if let Some(mut stdin) = child.stdin.take() {
            let unwritten = unwritten.clone();
            thread::spawn(move || {
                while let Ok(bytes) = typed.recv()
                    && stdin.write_all(&bytes).is_ok()
                {
                    unwritten.fetch_sub(1, Ordering::Relaxed);
                }
            });
        }
        Ok(Self {
            child,
            output,
            input,
            unwritten,
        })
    }

    /// Reads some output. The result is empty if none came within `timeout`.
    pub fn read(&mut self, timeout: Duration) -> Vec<u8> {
        let chunk = self.output.recv_timeout(timeout);
        if chunk == Err(RecvTimeoutError::Disconnected) {
            // The program has closed its output, and is most likely about to end.
            thread::sleep(Duration::from_millis(1));
        }
        chunk.unwrap_or_default()
    }

    /// A pipe does not tell whether anybody is reading from it.
    pub fn is_reading(&self) -> bool {
        false
    }

    pub fn has_unread_input(&self) -> bool {
        self.unwritten.load(Ordering::Relaxed) > 0
    }

    pub fn type_in(&mut self, bytes: &[u8]) {
        self.unwritten.fetch_add(1, Ordering::Relaxed);
        // This fails only if the program has already ended.
        let _ = self.input.send(bytes.to_vec());
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// On Windows a program never counts as busy, so it is never paused.
    pub fn is_busy(&self) -> bool {
        false
    }

    pub fn is_piped(&self) -> bool {
        true
    }

    pub fn kill_all(&self) {
        let mut taskkill = Command::new("taskkill");
        taskkill.args(["/T", "/F", "/PID", &self.child.id().to_string()]);
        // This fails only if every process has already ended.
        let _ = taskkill
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
    }

    pub fn pause(&self) {}

    pub fn resume(&self) {}
}

impl Drop for Console {
    fn drop(&mut self) {
        self.kill_all();
        let _ = self.child.wait();
    }
}

/// Windows has no need of this, since `taskkill` finds a program's processes.
pub fn adopt_orphans() {}

pub fn most_programs_at_once() -> usize {
    64
}

/// The signals that make railbird stop its runs.
pub fn stop_signals() -> Vec<i32> {
    signal_hook::consts::TERM_SIGNALS.to_vec()
}

pub fn death(status: ExitStatus, _: &[u8]) -> Option<Death> {
    let code = status.code()?.cast_unsigned();
    let (_, cause) = CAUSES.iter().find(|&&(known, _)| known == code)?;
    Some(Death(cause.to_string()))
}
