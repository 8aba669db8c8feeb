//! Input, signals, job control and hang-ups, turned into events.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{self, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::decoder::Decoder;
use super::display::Display;
use super::events::{Event, Signal, translate};
use super::job_control::{can_be_resumed, is_in_background};
use super::{Error, Exit};
use crate::threads::{self, NoThread};

/// `kill` sends a suspended job its signal and then SIGCONT. If railbird wakes in the background it
/// stops again, so it first waits this long for the other signal to be handled.
const HEAD_START: Duration = Duration::from_millis(100);

/// A terminal that has gone away counts as SIGHUP, whether or not that was sent.
const HANG_UP: u8 = SIGHUP as u8;

/// Acts on a signal, and says if it ends the event loop.
pub fn handle_signal(signal: Signal, display: &mut Display) -> io::Result<Option<Exit>> {
    match signal {
        Signal::End(number) => return Ok(Some(Exit::Signal(number))),
        Signal::Stop if !can_be_resumed() => {}
        Signal::Stop => {
            display.leave();
            // This returns once the process is continued.
            signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
        }
        Signal::Continue => {
            // After a SIGSTOP, which cannot be caught, the terminal was never given back.
            display.leave();
            display.enter()?;
        }
    }
    Ok(None)
}

/// Does what Ctrl-Z does outside raw mode, so that a script that started railbird stops too.
pub fn suspend(display: &mut Display) -> io::Result<()> {
    if can_be_resumed() {
        display.leave();
        kill_current_process_group(process::Signal::TSTP)?;
    }
    Ok(())
}

/// Turns an error into a normal exit if its cause is that the terminal has gone away.
pub fn exit_after(error: io::Error) -> io::Result<Exit> {
    if wait_for_hang_up(Some(&Timespec::default())) {
        return Ok(Exit::Signal(HANG_UP));
    }
    Err(error)
}

/// Starts the threads that turn signals into events.
pub fn forward_signals(sender: &SyncSender<Event>) -> Result<(), Error> {
    forward(
        &[SIGHUP, SIGINT, SIGQUIT, SIGTERM],
        sender.clone(),
        |signal| Event::Signal(Signal::End(signal as u8)),
    )?;
    forward(&[SIGWINCH], sender.clone(), |_| Event::Resized)?;
    forward(&[SIGTSTP, SIGCONT], sender.clone(), |signal| {
        if signal == SIGTSTP {
            return Event::Signal(Signal::Stop);
        }
        if is_in_background() {
            thread::sleep(HEAD_START);
        }
        Event::Signal(Signal::Continue)
    })?;

    // SIGHUP goes to the session's leader, which may ignore it and never pass it on.
    let on_hang_up = sender.clone();
    threads::spawn(move || {
        if wait_for_hang_up(None) {
            let _ = on_hang_up.send(Event::Signal(Signal::End(HANG_UP)));
        }
    })?;
    Ok(())
}

fn forward(
    signals: &[i32],
    sender: SyncSender<Event>,
    event: fn(i32) -> Event,
) -> Result<(), Error> {
    let mut signals = Signals::new(signals)?;
    threads::spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| sender.send(event(signal)))
    })?;
    Ok(())
}

/// Reads and decodes input on two threads.
pub fn read_input(sender: SyncSender<Event>) -> Result<(), NoThread> {
    let (chunk_sender, chunks) = mpsc::sync_channel(1);
    let on_failure = sender.clone();
    threads::spawn(move || read_chunks(&chunk_sender, &on_failure))?;
    threads::spawn(move || decode_chunks(&chunks, &sender))
}

/// Reads input until the terminal fails or the event loop ends.
fn read_chunks(chunks: &SyncSender<Vec<u8>>, on_failure: &SyncSender<Event>) -> Option<()> {
    let failure = loop {
        match read_chunk() {
            Ok(chunk) if chunk.is_empty() => break Event::Signal(Signal::End(HANG_UP)),
            Ok(chunk) => chunks.send(chunk).ok()?,
            // On a non-blocking terminal, another reader may have taken the input first.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(error) => break Event::InputFailed(error),
        }
    };
    on_failure.send(failure).ok()
}

/// Turns chunks of input into events. It has its own thread, so that it can wait with a timeout for
/// the rest of a sequence.
fn decode_chunks(chunks: &Receiver<Vec<u8>>, sender: &SyncSender<Event>) -> Option<()> {
    let mut decoder = Decoder::default();
    loop {
        let patience = decoder.patience().unwrap_or(Duration::MAX);
        let events = match chunks.recv_timeout(patience) {
            Ok(chunk) => decoder.feed(&chunk),
            Err(RecvTimeoutError::Timeout) => decoder.give_up(),
            Err(RecvTimeoutError::Disconnected) => return None,
        };
        for event in events.into_iter().filter_map(translate) {
            sender.send(event).ok()?;
        }
    }
}

/// Reads the next input. A process that reads from the background is stopped before it can handle
/// any signal. So this waits in `poll` instead, and leaves alone what is typed for the shell.
fn read_chunk() -> io::Result<Vec<u8>> {
    let stdin = io::stdin();
    let mut chunk = [0; 4096];
    loop {
        let _ = retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None));
        if !is_in_background() {
            let length = retry_on_intr(|| rustix::io::read(&stdin, &mut chunk))?;
            return Ok(chunk[..length].to_vec());
        }
        thread::sleep(HEAD_START);
    }
}

/// Waits for the terminal to hang up. Returns false after the timeout, or if the terminal cannot be
/// polled.
fn wait_for_hang_up(timeout: Option<&Timespec>) -> bool {
    let stdin = io::stdin();
    let mut terminal = [PollFd::new(&stdin, PollFlags::HUP)];
    let polled = retry_on_intr(|| poll(&mut terminal, timeout));
    polled.is_ok()
        && terminal[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
}
