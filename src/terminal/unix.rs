//! Signals, job control and hang-ups, turned into events.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::Ending;
use super::events::Event;

pub fn watch(sender: &Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Event::Stopping,
                SIGCONT => Event::Continued,
                _ => Event::Ended(Ending::Signal(signal as u8)),
            })
        })
    });

    // SIGHUP goes to the session's leader, which may ignore it and never pass it on.
    let on_hang_up = sender.clone();
    thread::spawn(move || wait_for_hang_up(None).then(|| on_hang_up.send(Event::Ended(Ending::HANG_UP))));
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
