//! Draws the whole app, and looks at the cells.

mod colours;
mod interaction;
mod random;
mod snapshots;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::Theme;
use super::parts::testing::{self, ASCII, COLOURLESS, RICH};
use crate::app::driver::Driver;

const USUAL: Size = Size::new(80, 24);

/// Draws a frame and tells the app about it, as the event loop does.
fn draw(driver: &mut Driver, size: Size, theme: Theme) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(size.width, size.height)).unwrap();
    let mut drawn = None;
    let buffer = terminal.draw(|frame| drawn = Some(super::draw(frame, &driver.app, theme))).unwrap().buffer.clone();
    driver.app.note_drawn(drawn.unwrap());
    buffer
}

fn text(buffer: &Buffer) -> String {
    testing::lines(buffer).join("\n") + "\n"
}

fn screen(driver: &mut Driver) -> String {
    text(&draw(driver, USUAL, RICH))
}

/// Where `wanted` first starts.
fn find(buffer: &Buffer, wanted: &str) -> Position {
    let text = text(buffer);
    let found =
        text.lines().zip(0..).find_map(|(line, y)| Some((line[..line.find(wanted)?].chars().count() as u16, y)));
    found.unwrap_or_else(|| panic!("no {wanted:?} in\n{text}")).into()
}
