//! Helpers for placing and splitting rectangles.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};

use crate::app::Progress;

/// As much of `size` as fits, in the middle of `area`. An odd cell goes to the right and below, as
/// it does for centred text, where [`Rect::centered`] alone would put it to the left and above.
pub fn centred(area: Rect, size: Size) -> Rect {
    let evened = |room: u16, wanted: u16| room - room.saturating_sub(wanted) % 2;
    let area = area.resize(Size::new(
        evened(area.width, size.width),
        evened(area.height, size.height),
    ));
    area.centered(Length(size.width), Length(size.height))
}

/// The part of a row from one cell to the right edge of `area`. It is empty if the cell is outside
/// `area`.
pub fn from_cell(area: Rect, x: u16, y: u16) -> Rect {
    if area.contains((x, y).into()) {
        Rect::new(x, y, area.right() - x, 1)
    } else {
        Rect::ZERO
    }
}

/// One row of `area`, counted from its top. Past the bottom it is empty.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect {
        y: area.y + index,
        height: u16::from(index < area.height),
        ..area
    }
}

/// The top `rows` of `area`, and the rest.
pub fn split_top(area: Rect, rows: u16) -> [Rect; 2] {
    // A `Layout` would run its solver for each new area, and every card on a table has its own.
    let height = rows.min(area.height);
    [
        Rect { height, ..area },
        Rect {
            y: area.y + height,
            height: area.height - height,
            ..area
        },
    ]
}

/// All but the bottom `rows` of `area`, and those rows.
pub fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    split_top(area, area.height.saturating_sub(rows))
}

/// The largest odd width that fits, or 1.
pub fn odd_width(room: u16) -> u16 {
    room.saturating_sub(1) | 1
}

/// The rectangle that is `progress` of the way from `from` to `to`, in both position and size.
pub fn partway(from: Rect, to: Rect, progress: Progress) -> Rect {
    Rect {
        x: progress.between(from.x, to.x),
        y: progress.between(from.y, to.y),
        width: progress.between(from.width, to.width),
        height: progress.between(from.height, to.height),
    }
}
