//! The system's part of the event loop on Windows, which has no signals and no job control.

use std::io;
use std::sync::mpsc::SyncSender;

use super::Exit;
use super::display::Display;
use super::events::{Event, Signal, translate};
use crate::threads::{self, NoThread};

pub fn forward_signals(_: &SyncSender<Event>) -> io::Result<()> {
    Ok(())
}

pub fn handle_signal(signal: Signal, _: &mut Display) -> io::Result<Option<Exit>> {
    match signal {}
}

pub fn suspend(_: &mut Display) -> io::Result<()> {
    Ok(())
}

pub fn exit_after(error: io::Error) -> io::Result<Exit> {
    Err(error)
}

/// Reads input on a thread of its own.
pub fn read_input(sender: SyncSender<Event>) -> Result<(), NoThread> {
    threads::spawn(move || {
        loop {
            match crossterm::event::read().map(translate) {
                Ok(None) => {}
                Ok(Some(event)) => sender.send(event)?,
                Err(error) => return sender.send(Event::InputFailed(error)),
            }
        }
    })
}
