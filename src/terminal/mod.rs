//! The event loop of the full screen: draw a frame, wait for an event, and handle it.

#[cfg(unix)]
mod decoder;
mod display;
mod events;
#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod reply;
mod uncertain_width;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::app::{App, FrameCause, Input, Request};
use crate::threads::NoThread;
use crate::ui::{Root, Theme};
use display::Display;
use events::{Event, Worker};
use ratatui::layout::Size;
#[cfg(unix)]
use unix as system;
#[cfg(not(unix))]
use windows as system;

/// Even during a flood of input, a frame is drawn at least this often.
const LONGEST_BURST: Duration = Duration::from_millis(50);

/// Once this many events are waiting, their senders block, so a flood of input stays in the
/// terminal's buffer.
const MOST_WAITING: usize = 1024;

/// Why the event loop ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(u8),
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot use the terminal: {0}")]
    Terminal(#[from] io::Error),
    #[error(transparent)]
    NoThread(#[from] NoThread),
}

/// Runs the app on the full screen. However that ends, the terminal is left as it was found.
pub fn run(app: &mut App, theme: Theme) -> Result<Exit, Error> {
    let (sender, events) = mpsc::sync_channel(MOST_WAITING);
    // Signals are caught before the terminal is touched, so that none can leave it in a mess.
    system::forward_signals(&sender)?;
    let mut display = Display::new()?;
    display.enter()?;
    system::read_input(sender.clone())?;
    // The worker starts last, because it can make do with whatever threads are left.
    let worker = Worker::start(sender)?;
    let now = Instant::now();
    let event_loop = EventLoop {
        app,
        theme,
        display,
        events,
        worker,
        draw_at: Some(now),
        drawn_at: now,
        size: Size::ZERO,
    };
    Ok(event_loop.run().or_else(system::exit_after)?)
}

struct EventLoop<'a> {
    app: &'a mut App,
    theme: Theme,
    display: Display,
    events: Receiver<Event>,
    worker: Worker,
    /// When the next frame is due. `None` while the screen is up to date.
    draw_at: Option<Instant>,
    drawn_at: Instant,
    /// The size that the app was last told about.
    size: Size,
}

impl EventLoop<'_> {
    fn run(mut self) -> io::Result<Exit> {
        loop {
            self.worker.keep_busy(|| self.app.next_job());
            if self.draw_at.is_some_and(|at| at <= Instant::now()) {
                self.draw()?;
            }
            // Everything that is waiting is handled before the next frame, so no backlog builds.
            let mut next = self.wait();
            let woke_at = Instant::now();
            while let Some(event) = next {
                if let Some(exit) = self.handle(event)? {
                    return Ok(exit);
                }
                if woke_at.elapsed() >= LONGEST_BURST {
                    break;
                }
                next = self.events.try_recv().ok();
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.draw_at = None;
        self.drawn_at = Instant::now();
        // The signal for a resize may still be on its way, so the size is asked for each time.
        self.follow_size()?;
        self.display.report_drags(self.app.follows_drags())?;
        self.display.draw(self.size, |frame| {
            frame.render_stateful_widget(Root(self.theme), frame.area(), self.app);
            if let Some(caret) = self.app.caret() {
                frame.set_cursor_position(caret);
            }
        })
    }

    /// Tells the app the terminal's size if it has changed.
    fn follow_size(&mut self) -> io::Result<()> {
        let size = display::size()?;
        if size != self.size {
            self.size = size;
            self.app.handle(Input::Resized(size), Instant::now());
        }
        Ok(())
    }

    /// Sleeps until an event comes. It uses a timeout only while something on screen is moving.
    fn wait(&mut self) -> Option<Event> {
        let tick_at = self.app.wake_at();
        if tick_at.is_some_and(|at| at <= Instant::now()) {
            return Some(Event::Input(Input::Tick));
        }
        let Some(deadline) = [tick_at, self.draw_at].into_iter().flatten().min() else {
            return self.events.recv().ok();
        };
        let timeout = deadline.saturating_duration_since(Instant::now());
        self.events.recv_timeout(timeout).ok()
    }

    fn handle(&mut self, event: Event) -> io::Result<Option<Exit>> {
        let now = Instant::now();
        let cause = match event {
            Event::Input(Input::Tick | Input::Found(_)) => FrameCause::Background,
            _ => FrameCause::Viewer,
        };

        let mut exit = None;
        match event {
            Event::Input(input) => {
                if matches!(input, Input::Found(_)) {
                    self.worker.has_finished();
                }
                match self.app.handle(input, now) {
                    Some(Request::Quit) => return Ok(Some(Exit::Quit)),
                    Some(Request::Redraw) => self.display.set_modes()?,
                    Some(Request::Suspend) => system::suspend(&mut self.display)?,
                    None => {}
                }
            }
            Event::Resized => {
                self.follow_size()?;
                self.display.repaint()?;
            }
            Event::InputFailed(error) => return Err(error),
            Event::Signal(signal) => exit = system::handle_signal(signal, &mut self.display)?,
        }
        let due = self.app.next_frame_at(self.drawn_at, cause);
        self.draw_at = Some(self.draw_at.map_or(due, |at| at.min(due)));
        Ok(exit)
    }
}
