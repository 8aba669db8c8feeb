//! Standard streams that wait until they are ready, even if an earlier program left them
//! non-blocking. That mode is shared with other processes, so railbird does not change it.

use std::io::{self, ErrorKind, Read, Write};

pub struct Blocking<S>(pub S);

impl<S: Pollable> Blocking<S> {
    fn retry<T>(
        &mut self,
        direction: Direction,
        mut attempt: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        loop {
            match attempt(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.0.wait(direction)?,
                result => return result,
            }
        }
    }
}

impl<S: Pollable + Write> Write for Blocking<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(Direction::Out, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry(Direction::Out, Write::flush)
    }
}

impl<S: Pollable + Read> Read for Blocking<S> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.retry(Direction::In, |stream| stream.read(bytes))
    }
}

#[derive(Clone, Copy)]
pub enum Direction {
    In,
    Out,
}

pub trait Pollable {
    /// Sleeps until the stream is ready.
    fn wait(&self, direction: Direction) -> io::Result<()>;
}

#[cfg(unix)]
impl<S: std::os::fd::AsFd> Pollable for S {
    fn wait(&self, direction: Direction) -> io::Result<()> {
        use rustix::event::{PollFd, PollFlags, poll};
        let readiness = match direction {
            Direction::In => PollFlags::IN,
            Direction::Out => PollFlags::OUT,
        };
        rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(self, readiness)], None))?;
        Ok(())
    }
}

/// Other systems have no such mode, so there is nothing to wait for.
#[cfg(not(unix))]
impl<S> Pollable for S {
    fn wait(&self, _: Direction) -> io::Result<()> {
        Err(ErrorKind::WouldBlock.into())
    }
}
