//! Runs a program on a pseudo-terminal, and reads its screen as a person would.

// The tests, the benchmarks and the pictures each use a part of this.
#![allow(dead_code)]

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";
pub const CTRL_C: &str = "\x03";
pub const CTRL_Z: &str = "\x1a";

/// This timeout exists only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    line: Option<Line>,
    seen: Arc<(Mutex<Seen>, Condvar)>,
    first_modes: String,
}

/// Our end of the terminal. Once all of it is closed, the terminal has hung up.
struct Line {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    reader: JoinHandle<()>,
}

struct Seen {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    is_closed: bool,
}

/// A command in a plain UTF-8 terminal, whatever the tests themselves run in. `args` are split as a
/// shell would split them.
pub fn command(program: impl AsRef<OsStr>, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(shlex::split(args).unwrap());
    command.env("TERM", "xterm-256color");
    ["NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG", "TMUX"]
        .into_iter()
        .for_each(|name| command.env_remove(name));
    command
}

impl Pty {
    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let seen = Seen {
            parser: vt100::Parser::new(rows, cols, 0),
            bytes: Vec::new(),
            is_closed: false,
        };
        let seen = Arc::new((Mutex::new(seen), Condvar::new()));

        let mut output = pair.master.try_clone_reader().unwrap();
        let shared = seen.clone();
        let reader = thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            loop {
                let length = output.read(&mut chunk).unwrap_or(0);
                let mut seen = shared.0.lock().unwrap();
                seen.parser.process(&chunk[..length]);
                seen.bytes.extend(&chunk[..length]);
                seen.is_closed |= length == 0;
                shared.1.notify_all();
                if seen.is_closed {
                    return;
                }
            }
        });
        let line = Line {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            reader,
        };
        Self {
            child,
            line: Some(line),
            seen,
            first_modes,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.line
            .as_mut()
            .unwrap()
            .keyboard
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.seen
            .0
            .lock()
            .unwrap()
            .parser
            .screen_mut()
            .set_size(rows, cols);
        self.line
            .as_ref()
            .unwrap()
            .master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Closes the terminal, like closing its window.
    pub fn hang_up(&mut self) -> &mut Self {
        // The reader thread closes its end only when it next receives output, so a key is pressed
        // to cause some.
        self.seen.0.lock().unwrap().is_closed = true;
        self.press("?").line.take().unwrap().reader.join().unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.0.lock().unwrap().parser.screen().clone()
    }

    pub fn text(&self) -> String {
        text(&self.screen())
    }

    pub fn bytes_written(&self) -> usize {
        self.seen.0.lock().unwrap().bytes.len()
    }

    /// Everything that the program has written, escape sequences included.
    pub fn output(&self) -> Vec<u8> {
        self.seen.0.lock().unwrap().bytes.clone()
    }

    pub fn until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let is_waiting = |seen: &mut Seen| !is_ready(seen.parser.screen()) && !seen.is_closed;
        let (seen, _) = self
            .seen
            .1
            .wait_timeout_while(self.seen.0.lock().unwrap(), PATIENCE, is_waiting)
            .unwrap();
        let missed = (!is_ready(seen.parser.screen())).then(|| text(seen.parser.screen()));
        drop(seen);
        missed.map_or(self, |screen| {
            panic!("what was waited for never came:\n{screen}")
        })
    }

    pub fn until_text(&mut self, wanted: &str) -> &mut Self {
        self.until(|screen| text(screen).contains(wanted))
    }

    /// Waits until nothing has been written for this long.
    pub fn until_quiet(&mut self, quiet: Duration) -> &mut Self {
        let began = Instant::now();
        while !self
            .seen
            .1
            .wait_timeout(self.seen.0.lock().unwrap(), quiet)
            .unwrap()
            .1
            .timed_out()
        {
            assert!(began.elapsed() < PATIENCE, "the program never fell quiet");
        }
        self
    }

    /// Waits for the program to end, and for the last of its output.
    pub fn status(&mut self) -> u32 {
        let began = Instant::now();
        loop {
            match self.child.try_wait().unwrap() {
                Some(status) if self.seen.0.lock().unwrap().is_closed => return status.exit_code(),
                _ => assert!(
                    began.elapsed() < PATIENCE,
                    "the program did not end:\n{}",
                    self.text()
                ),
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Whether the screen, the cursor, the mouse, pasting and the modes are all as they were at
    /// first.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let modes = self.line.as_ref().unwrap().master.get_termios();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !has_mouse
            && !screen.bracketed_paste()
            && format!("{modes:?}") == self.first_modes
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

pub fn text(screen: &vt100::Screen) -> String {
    screen
        .rows(0, screen.size().1)
        .map(|row| row.trim_end().to_owned() + "\n")
        .collect()
}
