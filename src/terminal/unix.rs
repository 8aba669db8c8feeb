//! Signals, job control and hang-ups, turned into events.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::Ending;
use super::events::Event;

/// `kill` wakes a suspended job with SIGCONT so that it can die. Taking the screen back from the
/// background would stop it again, so the other signal is given this long to get in first.
const HEAD_START: Duration = Duration::from_millis(100);

pub fn watch(sender: &Sender<Event>) -> io::Result<()> {
    forward(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM], sender.clone(), |signal| Event::Ended(Ending::Signal(signal as u8)))?;
    forward(&[SIGTSTP, SIGCONT], sender.clone(), |signal| {
        if signal == SIGTSTP {
            return Event::Stopping;
        }
        if tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
            thread::sleep(HEAD_START);
        }
        Event::Continued
    })?;

    // SIGHUP goes to the session's leader, which may ignore it and never pass it on.
    let on_hang_up = sender.clone();
    thread::spawn(move || wait_for_hang_up(None).then(|| on_hang_up.send(Event::Ended(Ending::HANG_UP))));
    Ok(())
}

fn forward(signals: &[i32], sender: Sender<Event>, event: fn(i32) -> Event) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(event(signal))));
    Ok(())
}

pub fn has_hung_up() -> bool {
    wait_for_hang_up(Some(&Timespec::default()))
}

/// False after the timeout, or where a terminal cannot be polled.
fn wait_for_hang_up(timeout: Option<&Timespec>) -> bool {
    let stdin = io::stdin();
    let mut terminal = [PollFd::new(&stdin, PollFlags::HUP)];
    let polled = rustix::io::retry_on_intr(|| poll(&mut terminal, timeout));
    polled.is_ok() && terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Does what Ctrl-Z does outside raw mode, so that a script that started railbird stops too.
pub fn ask_job_to_stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Returns once the process is continued.
pub fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
