//! One pseudo-terminal, seen from the side of the person at its keyboard.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::time::Duration;

use pty_process::Size;
use pty_process::blocking::{Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::termios::{self, LocalModes, OptionalActions, OutputModes};

pub struct Terminal {
    ours: Pty,
    /// The program's side, opened again so that it never blocks. It also keeps that side open,
    /// since macOS discards unread output once it is closed.
    theirs: OwnedFd,
}

impl Terminal {
    /// Opens a terminal, and returns it with the side to give to the program.
    pub fn open() -> io::Result<(Self, Pts)> {
        let (ours, for_the_program) = pty_process::blocking::open().map_err(io::Error::other)?;
        ours.resize(Size::new(24, 80)).map_err(io::Error::other)?;
        let name = rustix::pty::ptsname(&ours, Vec::new())?;
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let theirs = rustix::fs::open(name, flags, Mode::empty())?;
        let mut settings = termios::tcgetattr(&theirs)?;
        settings.output_modes.remove(OutputModes::OPOST);
        termios::tcsetattr(&theirs, OptionalActions::Now, &settings)?;
        Ok((Self { ours, theirs }, for_the_program))
    }

    /// Reads some output from the first of `terminals` that has any. The result is empty if none
    /// came within `timeout`.
    pub fn read_any(terminals: &[Self; 2], timeout: Duration) -> Vec<u8> {
        let mut files = terminals
            .each_ref()
            .map(|terminal| PollFd::new(&terminal.ours, PollFlags::IN));
        let timeout = Timespec::try_from(timeout).unwrap_or_default();
        // If the wait is interrupted, nothing is ready, which the caller takes as silence.
        let _ = poll(&mut files, Some(&timeout));
        let Some(ready) = files.iter().position(|file| !file.revents().is_empty()) else {
            return Vec::new();
        };
        let mut chunk = [0; 4096];
        let length = (&terminals[ready].ours).read(&mut chunk).unwrap_or(0);
        chunk[..length].to_vec()
    }

    pub fn has_unread_input(&self) -> bool {
        let mut files = [PollFd::from_borrowed_fd(self.theirs.as_fd(), PollFlags::IN)];
        poll(&mut files, Some(&Timespec::default())).is_ok_and(|ready| ready > 0)
    }

    /// Whether a process is blocked in reading from this terminal. Linux lets in one reader at a
    /// time, so a read of no bytes is then turned away. Elsewhere the answer is always no.
    pub fn is_being_read(&self) -> bool {
        !self.has_unread_input()
            && rustix::io::read(&self.theirs, &mut [0u8; 0]) == Err(Errno::AGAIN)
    }

    /// Types `bytes`. The terminal's own echo is kept off, because it could land in the middle of
    /// the program's output.
    pub fn type_in(&self, bytes: &[u8]) {
        // These calls fail only if the program has ended, which the next check on it will show.
        if let Ok(mut settings) = termios::tcgetattr(&self.theirs)
            && settings.local_modes.contains(LocalModes::ECHO)
        {
            settings.local_modes.remove(LocalModes::ECHO);
            let _ = termios::tcsetattr(&self.theirs, OptionalActions::Now, &settings);
        }
        let _ = (&self.ours).write_all(bytes);
    }

    /// Throws away unread output. On macOS a program cannot finish dying while it has any.
    pub fn discard_output(&self) {
        let _ = termios::tcflush(&self.theirs, termios::QueueSelector::OFlush);
    }
}
