//! Where the board's tiles are on the screen.

use ratatui::layout::{Margin, Rect, Size};

use crate::games::Player;
use crate::games::roads::{Board, Cell, Road};
use crate::ui::parts::{centred, split_bottom};

// All the tiles of a board are the same size, so that they can be counted.
const HUGE_TILE: Size = Size::new(4, 3);
const LARGE_TILE: Size = Size::new(4, 2);
pub const MEDIUM_TILE: Size = Size::new(3, 2);
const WIDE_TILE: Size = Size::new(3, 1);
const SMALLEST_TILE: Size = Size::new(2, 1);

/// The two bars that show how far each player has to go.
const DISTANCES_HEIGHT: u16 = 2;

/// The largest board that fits a table, and the places in and under it.
pub struct Grid {
    pub table: Rect,
    pub tile: Size,
    /// The outer road runs round the edge of this area.
    board: Rect,
    /// The space that the inner road encloses.
    pub infield: Rect,
    pub distances: Rect,
    /// The rows left under everything else. There may be none.
    pub footer: Rect,
}

impl Grid {
    pub fn fitting(board: &Board, table: Rect) -> Self {
        let fits = |&tile: &Size| {
            let needed = Self::least_table(board, tile);
            needed.width <= table.width && needed.height <= table.height
        };
        let tile = [HUGE_TILE, LARGE_TILE, MEDIUM_TILE, WIDE_TILE]
            .into_iter()
            .find(fits)
            .unwrap_or(SMALLEST_TILE);
        let size = board_size(board, tile);

        // Spare rows go first above the board, for the pawns' heads, and then under it.
        let spare = table.height - size.height;
        // A pawn on the bottom straight reaches this many rows below the board.
        let overhang = tile.height - 1;
        let has_room_below = tile.height == 1 || spare >= tile.height + overhang + DISTANCES_HEIGHT;
        let padding = if has_room_below {
            spare - DISTANCES_HEIGHT - overhang
        } else {
            spare
        };
        let top = padding.div_ceil(3).max(tile.height).min(padding);
        let area = Rect {
            y: table.y + top,
            ..centred(table, size)
        };

        let inner_road = u16::from(board.roads[Player::Two].depth);
        let mut infield = area.inner(Margin::new(
            inner_road * tile.width,
            inner_road * tile.height,
        ));
        let distances = if has_room_below {
            let gap = overhang + (padding - top).div_ceil(3);
            Rect {
                y: area.bottom() + gap,
                height: DISTANCES_HEIGHT,
                ..area
            }
        } else {
            let [rest, bottom] = split_bottom(infield, DISTANCES_HEIGHT + 1);
            infield = rest;
            Rect {
                height: DISTANCES_HEIGHT,
                ..bottom.inner(Margin::new(tile.width, 0))
            }
        };
        let footer_top = distances
            .bottom()
            .max(area.bottom() + overhang)
            .min(table.bottom());
        Self {
            table,
            tile,
            board: area,
            infield,
            distances,
            footer: Rect {
                y: footer_top,
                height: table.bottom() - footer_top,
                ..area
            },
        }
    }

    /// The smallest table that has room for a board with this size of tile.
    pub fn least_table(board: &Board, tile: Size) -> Size {
        let Size { width, height } = board_size(board, tile);
        Size::new(width + 2, height + 1)
    }

    /// The finish flag. It is wider than a pawn, so that one which stands behind it cannot seem to
    /// cover it. The outer flag keeps clear of the inner road.
    pub fn flag(&self, road: &Road) -> Rect {
        let tile = self.tile_at(road, road.finish);
        let flag = tile.outer(Margin::new(2, 0));
        let outer_edge = self.board.x - 1;
        if flag.x < outer_edge {
            tile.outer(Margin::new(1, 0))
        } else {
            flag
        }
    }

    /// The tile that is `step` steps along `road`.
    pub fn tile_at(&self, road: &Road, step: u8) -> Rect {
        let Cell { row, column } = road.cell(step);
        Rect::new(
            self.board.x + u16::from(column - 1) * self.tile.width,
            self.board.y + u16::from(row - 1) * self.tile.height,
            self.tile.width,
            self.tile.height,
        )
    }
}

fn board_size(board: &Board, tile: Size) -> Size {
    // The outermost cells of the board are its fence, which is not drawn.
    Size::new(
        u16::from(board.columns - 2) * tile.width,
        u16::from(board.rows - 2) * tile.height,
    )
}
