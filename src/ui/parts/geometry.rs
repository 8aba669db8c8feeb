//! Rectangles within and between rectangles.

use ratatui::layout::{Rect, Size};

use crate::app::Progress;

/// As much of `size` as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// One row of `area`, counted from its top. Past the bottom it is empty.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: u16::from(index < area.height), ..area }
}

/// Where something is on its way from one place and size to another.
pub fn partway(from: Rect, to: Rect, progress: Progress) -> Rect {
    Rect {
        x: progress.between(from.x, to.x),
        y: progress.between(from.y, to.y),
        width: progress.between(from.width, to.width),
        height: progress.between(from.height, to.height),
    }
}
