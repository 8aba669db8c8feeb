//! Renders one widget by itself, for its tests.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use crate::ui::{Charset, Colours, Theme};

pub const RICH: Theme = Theme::new(Charset::Unicode, Colours::Full);
pub const ASCII: Theme = Theme::new(Charset::Ascii, Colours::Full);
pub const COLOURLESS: Theme = Theme::new(Charset::Unicode, Colours::None);
/// What GNU screen gets on a basic terminal.
pub const BASIC: Theme = Theme::new(Charset::Unicode, Colours::Basic);
/// What the Linux console gets.
pub const CONSOLE: Theme = Theme::new(Charset::Ascii, Colours::Basic);

/// The cells that `draw` fills in an area of this size. It panics if `draw` touches any cell
/// outside the area.
pub fn cells_of(width: u16, height: u16, draw: impl FnOnce(Rect, &mut Buffer)) -> Buffer {
    let area = Rect::new(4, 4, width, height);
    let mut wider = Buffer::empty(area.outer(Margin::new(4, 4)));
    draw(area, &mut wider);
    let strays = wider
        .area
        .positions()
        .filter(|&place| !area.contains(place) && wider[place] != Cell::EMPTY);
    assert_eq!(strays.collect::<Vec<_>>(), [], "drawn outside {area}");
    let content = area.positions().map(|place| wider[place].clone()).collect();
    Buffer {
        area: Rect::new(0, 0, width, height),
        content,
    }
}

/// What a cell looks like as text. A solid cell is a space with one colour as both its ink and its
/// background, and is written as a full block.
fn symbol_of(cell: &Cell) -> &str {
    if cell.symbol() == " " && cell.fg == cell.bg && cell.bg != Color::Reset {
        "█"
    } else {
        cell.symbol()
    }
}

pub fn lines(buffer: &Buffer) -> Vec<String> {
    let line = |row: Rect| {
        row.positions()
            .map(|place| symbol_of(&buffer[place]))
            .collect::<String>()
            .trim_end()
            .into()
    };
    buffer.area.rows().map(line).collect()
}

pub fn rendered(widget: impl Widget, width: u16, height: u16) -> Vec<String> {
    lines(&cells_of(width, height, |area, buf| {
        widget.render(area, buf)
    }))
}

/// Panics if the widget panics or draws outside its area, at any size up to this one.
pub fn assert_stays_inside<W: Widget>(widget: impl Fn() -> W, width: u16, height: u16) {
    for (width, height) in
        (0..=width).flat_map(|width| (0..=height).map(move |height| (width, height)))
    {
        rendered(widget(), width, height);
    }
}

/// The height in rows of the bar in column `x` of `lines`.
pub fn bar_height(lines: &[String], x: u16) -> f64 {
    let eighths = |line: &String| {
        let symbol = line.chars().nth(x.into())?;
        Some("▁▂▃▄▅▆▇█".chars().position(|block| block == symbol)? + 1)
    };
    lines.iter().filter_map(eighths).sum::<usize>() as f64 / 8.0
}
