//! What comes down the loop's one channel: input from the terminal, and the results of slow work.

use std::io;
use std::sync::mpsc::SyncSender;

use crossterm::event::{self, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::app::{Input, StepDirection};
use crate::study::Job;
use crate::threads::{self, NoThread};

pub enum Event {
    Input(Input),
    Resized,
    InputFailed(io::Error),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(Signal),
}

#[cfg(unix)]
pub enum Signal {
    /// The signal with this number asks railbird to end.
    End(u8),
    /// SIGTSTP asks railbird to suspend itself.
    Stop,
    /// SIGCONT says that railbird has been resumed.
    Continue,
}

/// Other systems have no signals, so no such event can ever be made there.
#[cfg(not(unix))]
pub enum Signal {}

/// Turns one of crossterm's events into one of the loop's. Those that are dropped here never wake
/// the loop.
pub fn translate(event: event::Event) -> Option<Event> {
    let input = match event {
        event::Event::Resize(..) => return Some(Event::Resized),
        event::Event::Key(key) if key.kind != KeyEventKind::Release => Input::Key(key),
        event::Event::Paste(text) => Input::Paste(text),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                Input::Drag(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Input::Wheel(StepDirection::Backward),
            MouseEventKind::ScrollDown => Input::Wheel(StepDirection::Forward),
            _ => return None,
        },
        _ => return None,
    };
    Some(Event::Input(input))
}

/// Runs one job at a time, so that each is chosen for what is on screen when it starts.
pub struct Worker {
    findings: SyncSender<Event>,
    is_busy: bool,
}

impl Worker {
    pub fn start(findings: SyncSender<Event>) -> Result<Self, NoThread> {
        threads::start_pool(threads::cores(), give_way_to_keys)?;
        Ok(Self {
            findings,
            is_busy: false,
        })
    }

    pub fn keep_busy(&mut self, next_job: impl FnOnce() -> Option<Job>) {
        if !self.is_busy
            && let Some(job) = next_job()
        {
            self.is_busy = true;
            let findings = self.findings.clone();
            rayon::spawn(move || {
                // This fails only if the loop has ended.
                let _ = findings.send(Event::Input(Input::Found(job.run())));
            });
        }
    }

    pub fn has_finished(&mut self) {
        self.is_busy = false;
    }
}

/// Lowers this thread's priority, so that keys are handled first. Only Linux gives each thread its
/// own priority.
fn give_way_to_keys() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
