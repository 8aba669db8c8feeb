//! Draws the whole app, and looks at the cells.

mod calling;
mod colours;
mod endings;
mod finding_the_way;
mod flashes;
mod interaction;
mod lessons;
mod names;
mod random;
mod readable;
mod reading_time;
mod snapshots;
mod statistics;
mod suspense;
mod tables;
mod unmeant_input;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::widgets::StatefulWidget;

use super::parts::testing::{self, ASCII, BASIC, COLOURLESS, CONSOLE, RICH};
use super::{Root, Theme};
use crate::app::Input;
use crate::app::driver::Driver;

const USUAL: Size = Size::new(80, 24);

fn draw(driver: &mut Driver, size: Size, theme: Theme) -> Buffer {
    driver.resize(size);
    let mut buffer = Buffer::empty(size.into());
    Root(theme).render(buffer.area, &mut buffer, &mut driver.app);
    buffer
}

fn text(buffer: &Buffer) -> String {
    testing::lines(buffer).join("\n") + "\n"
}

fn screen(driver: &mut Driver) -> String {
    text(&draw(driver, USUAL, RICH))
}

fn click(driver: &mut Driver, on: &str) {
    let position = find(&draw(driver, USUAL, RICH), on);
    driver.send(Input::Click(position));
}

/// Where `wanted` first starts.
fn find(buffer: &Buffer, wanted: &str) -> Position {
    let text = text(buffer);
    for (y, line) in (0..).zip(text.lines()) {
        if let Some((before, _)) = line.split_once(wanted) {
            return Position::new(before.chars().count() as u16, y);
        }
    }
    panic!("no {wanted:?} in\n{text}")
}
