//! Takes over the terminal, and gives it back on every way out: a return, an error or a panic.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

use super::uncertain_width::UncertainRows;
use crate::blocking::Blocking;

/// Whether railbird has taken over the terminal. It is shared with the panic hook, which may run on
/// any thread.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The size of the output buffer. It is large enough for a whole frame to reach the terminal in one
/// write.
const FRAME_BYTES: usize = 64 << 10;

/// The size to assume for a terminal that was never told its size, and so reports 0×0.
const ASSUMED_SIZE: Size = Size::new(80, 24);

pub struct Display {
    /// This is never dropped. Dropping a `Terminal` prints to stderr if the terminal has gone, and
    /// that panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Blocking<Stdout>>>>>,
    reports_drags: bool,
    uncertain_rows: UncertainRows,
}

impl Display {
    pub fn new() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // Exit here, or a panic on a background thread would leave the loop running without a
            // screen.
            std::process::exit(101);
        }));
        // The theme handles NO_COLOR. crossterm's own handling would also remove bold and reverse.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(
            FRAME_BYTES,
            Blocking(io::stdout()),
        ));
        // The viewport is fixed, because a full-screen one would believe a reported size of 0×0.
        let terminal = Terminal::with_options(
            backend,
            TerminalOptions {
                viewport: Viewport::Fixed(Rect::ZERO),
            },
        )?;
        Ok(Self {
            terminal: ManuallyDrop::new(terminal),
            reports_drags: false,
            uncertain_rows: UncertainRows::default(),
        })
    }

    pub fn enter(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if super::job_control::is_in_background() {
            return super::job_control::wait_for_foreground();
        }
        // After the process was suspended, crossterm may wrongly believe that raw mode is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        self.set_modes()
    }

    /// Asks for the screen and the reports that railbird needs, and repaints. A terminal that was
    /// attached later, as with `dtach`, has not been asked yet.
    pub fn set_modes(&mut self) -> io::Result<()> {
        self.reports_drags = false;
        execute!(
            Blocking(io::stdout()),
            EnterAlternateScreen,
            // A name that is wider than expected must not spill into the next row.
            DisableLineWrap,
            cursor::Hide,
            reports::ON
        )?;
        self.repaint()
    }

    #[cfg(unix)]
    pub fn leave(&mut self) {
        give_back();
    }

    /// Makes the next frame draw every cell. `Terminal::clear` would wait for the terminal to
    /// say where its cursor is.
    pub fn repaint(&mut self) -> io::Result<()> {
        if IS_TAKEN.load(Ordering::SeqCst) {
            self.terminal.resize(size()?.into())?;
            self.uncertain_rows = UncertainRows::default();
        }
        Ok(())
    }

    /// Turns reports of mouse drags on or off. They are wanted only where something can be dragged,
    /// since each wakes the loop.
    pub fn report_drags(&mut self, is_wanted: bool) -> io::Result<()> {
        if !IS_TAKEN.load(Ordering::SeqCst) || self.reports_drags == is_wanted {
            return Ok(());
        }
        self.reports_drags = is_wanted;
        let request = if is_wanted {
            reports::DRAGS
        } else {
            reports::NO_DRAGS
        };
        execute!(Blocking(io::stdout()), style::Print(request))
    }

    /// Draws a frame, unless the terminal has been given back.
    pub fn draw(&mut self, size: Size, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        // The terminal shows nothing of a synchronized update until it ends, so a frame cannot
        // tear.
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        if size != self.terminal.get_frame().area().as_size() {
            self.terminal.resize(size.into())?;
            self.uncertain_rows = UncertainRows::default();
        }
        let frame = self.terminal.draw(render)?;
        let rows = self.uncertain_rows.update(frame.buffer);
        let backend = self.terminal.backend_mut();
        for row in rows {
            queue!(backend, cursor::SavePosition)?;
            row.rewrite(backend)?;
            queue!(backend, cursor::RestorePosition)?;
        }
        execute!(backend, EndSynchronizedUpdate)?;
        Ok(())
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        give_back();
    }
}

pub fn size() -> io::Result<Size> {
    #[cfg(unix)]
    let (width, height) = terminal::window_size().map(|size| (size.columns, size.rows))?;
    #[cfg(not(unix))]
    let (width, height) = terminal::size()?;
    Ok(if width == 0 || height == 0 {
        ASSUMED_SIZE
    } else {
        Size::new(width, height)
    })
}

/// Restores the terminal. Errors are ignored, because they mean that the terminal is gone and
/// nobody could be told.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            Blocking(io::stdout()),
            reports::OFF,
            style::ResetColor,
            EndSynchronizedUpdate,
            EnableLineWrap,
            // Where there is no alternate screen, as in GNU screen, the last frame would stay under
            // what is printed next.
            Clear(ClearType::All),
            cursor::MoveTo(0, 0),
            LeaveAlternateScreen,
            cursor::Show
        );
        // Changing the mode from the background would stop the process, and the shell has set its
        // own modes anyway.
        #[cfg(unix)]
        if super::job_control::is_in_background() {
            return;
        }
        let _ = terminal::disable_raw_mode();
    }
}

/// The sequences that ask for mouse buttons, the wheel and bracketed paste. crossterm's own command
/// would also ask for every mouse move.
#[cfg(unix)]
mod reports {
    use crossterm::style::Print;

    pub const ON: Print<&str> = Print("\x1b[?1000h\x1b[?1006h\x1b[?2004h");
    pub const OFF: Print<&str> = Print("\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l");
    pub const DRAGS: &str = "\x1b[?1002h";
    pub const NO_DRAGS: &str = "\x1b[?1002l\x1b[?1000h";
}

#[cfg(not(unix))]
mod reports {
    pub use crossterm::event::{DisableMouseCapture as OFF, EnableMouseCapture as ON};

    /// Here drags are already reported, so nothing needs to be sent.
    pub const DRAGS: &str = "";
    pub const NO_DRAGS: &str = "";
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const IN_CHILD: &str = "RAILBIRD_TEST_PANICS";

    /// Runs itself again on a pseudo-terminal, to panic there.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_seen() {
        if std::env::var_os(IN_CHILD).is_some() {
            let mut display = super::Display::new().unwrap();
            display.enter().unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(IN_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut output)
            .unwrap();

        let mut parser = vt100::Parser::default();
        parser.process(&output);
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(!parser.screen().alternate_screen() && !parser.screen().hide_cursor());
        assert!(parser.screen().contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios(), modes);
    }
}
