//! Draws the whole app, and looks at the cells.

mod colours;
mod interaction;
mod random;
mod snapshots;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::{Charset, Colours, Theme};
use crate::app::driver::Driver;

const RICH: Theme = Theme { charset: Charset::Unicode, colours: Colours::Full };
const ASCII: Theme = Theme { charset: Charset::Ascii, ..RICH };
const COLOURLESS: Theme = Theme { colours: Colours::None, ..RICH };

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
    let row = |cells: &[ratatui::buffer::Cell]| cells.iter().map(|cell| cell.symbol()).collect::<String>();
    buffer.content.chunks(buffer.area.width.into()).map(|cells| row(cells).trim_end().to_owned() + "\n").collect()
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
