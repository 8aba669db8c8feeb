//! The shape of a card or a die: solid where the terminal allows, and otherwise an outline.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};

use super::from_cell;

use crate::ui::theme::{Hue, Theme};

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
    /// The tile is marked with a star.
    Winner,
    /// Only an outline is drawn, to show where something was or will be.
    Ghost,
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub hue: Hue,
    pub edge: Edge,
    pub theme: Theme,
}

impl Tile {
    pub fn plain(hue: Hue, theme: Theme) -> Self {
        Self {
            hue,
            edge: Edge::Plain,
            theme,
        }
    }

    pub fn ghost(theme: Theme) -> Self {
        Self {
            hue: theme.palette.neutral,
            edge: Edge::Ghost,
            theme,
        }
    }

    /// The area inside the tile's edge. Unstyled text that is drawn there gets the tile's own
    /// colour.
    pub fn inside(area: Rect) -> Rect {
        area.inner(Margin::new(1, 1))
    }
}

impl Widget for Tile {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let inside = Self::inside(area);
        for position in area.intersection(buf.area).positions() {
            // Whatever lies under a solid tile shows round its edge.
            let under = buf[position].bg;
            buf[position].reset();
            if self.theme.has_solids() {
                buf[position].bg = under;
            }
        }
        if self.theme.has_solids() && self.edge != Edge::Ghost {
            Block::bordered()
                .border_set(border::QUADRANT_INSIDE)
                .style(self.theme.shape(self.hue))
                .render(area, buf);
            buf.set_style(inside, self.hue.badge());
        } else {
            let outline = match self.edge {
                Edge::Plain => border::ROUNDED,
                Edge::Winner => border::DOUBLE,
                Edge::Ghost => DASHED,
            };
            Block::bordered()
                .border_set(outline)
                .style(self.hue.ink())
                .render(area, buf);
        }
        if self.edge == Edge::Winner {
            "★".render(
                from_cell(inside, inside.right().saturating_sub(1), inside.y),
                buf,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, RICH, assert_stays_inside, rendered};

    #[test]
    fn a_tile_is_solid_only_in_colour() {
        let winner = |theme| Tile {
            hue: RICH.palette.neutral,
            edge: Edge::Winner,
            theme,
        };
        assert_eq!(rendered(winner(RICH), 4, 3), ["▗▄▄▖", "▐ ★▌", "▝▀▀▘"]);
        assert_eq!(rendered(winner(COLOURLESS), 4, 3), ["╔══╗", "║ ★║", "╚══╝"]);
        assert_eq!(rendered(Tile::ghost(RICH), 4, 3), ["╭╌╌╮", "╎  ╎", "╰╌╌╯"]);
        assert_stays_inside(|| winner(RICH), 4, 4);
    }
}
