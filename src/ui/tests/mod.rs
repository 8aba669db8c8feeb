//! Draws the whole app, and looks at the cells.

mod calling;
mod colours;
mod interaction;
mod random;
mod snapshots;
mod statistics;
mod suspense;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::widgets::StatefulWidget;

use super::parts::testing::{self, ASCII, COLOURLESS, RICH};
use super::{Root, Theme};
use crate::app::driver::Driver;

const USUAL: Size = Size::new(80, 24);

fn draw(driver: &mut Driver, size: Size, theme: Theme) -> Buffer {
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
    driver.send(crate::app::Input::Click(position));
}

/// Where `wanted` first starts.
fn find(buffer: &Buffer, wanted: &str) -> Position {
    let text = text(buffer);
    let found = text
        .lines()
        .zip(0..)
        .find_map(|(line, y)| Some((line[..line.find(wanted)?].chars().count() as u16, y)));
    found
        .unwrap_or_else(|| panic!("no {wanted:?} in\n{text}"))
        .into()
}
