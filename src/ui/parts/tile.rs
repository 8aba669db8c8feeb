//! The shape of a card or a die: solid where the terminal allows, and otherwise an outline.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Clear};

use super::{Canvas, centred};
use crate::app::Progress;
use crate::ui::theme::Hue;

const DASHED: border::Set = border::Set {
    horizontal_top: "╌",
    horizontal_bottom: "╌",
    vertical_left: "╎",
    vertical_right: "╎",
    ..border::ROUNDED
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Plain,
    /// Marked with a star.
    Winner,
    /// Only the place where something was, or will be.
    Ghost,
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub hue: Hue,
    pub edge: Edge,
}

impl Tile {
    pub fn plain(hue: Hue) -> Self {
        Self { hue, edge: Edge::Plain }
    }

    /// Returns the inside, where unstyled text comes out in the tile's own ink.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) -> Rect {
        let inside = area.inner(Margin::new(1, 1));
        canvas.render(area, Clear);
        if canvas.theme.has_solids() && self.edge != Edge::Ghost {
            canvas.render(area, Block::bordered().border_set(border::QUADRANT_INSIDE).style(self.hue.shape()));
            canvas.buffer.set_style(inside, self.hue.badge());
        } else {
            let outline = match self.edge {
                Edge::Plain => border::ROUNDED,
                Edge::Winner => border::DOUBLE,
                Edge::Ghost => DASHED,
            };
            canvas.render(area, Block::bordered().border_set(outline).style(self.hue.ink()));
        }
        if self.edge == Edge::Winner && !inside.is_empty() {
            canvas.put(inside.right() - 1, inside.y, "★");
        }
        inside
    }
}

/// How a card looks while it is turned over: it narrows to its edge, and widens again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    Back(Rect),
    /// Still too narrow to read.
    Blank(Rect),
    Face,
}

impl Flip {
    pub fn at(area: Rect, progress: Progress) -> Self {
        let narrowed = |from, to, half: Progress| centred(area, Size::new(half.between(from, to), area.height));
        match progress.phase(0.5, 1.0) {
            opening if opening.is_done() => Self::Face,
            opening if opening.has_begun() => Self::Blank(narrowed(2, area.width, opening)),
            _ => Self::Back(narrowed(area.width, 2, progress.phase(0.0, 0.5))),
        }
    }
}
