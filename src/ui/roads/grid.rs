//! Where the board's cells are on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::games::roads::{Board, Cell};
use crate::ui::parts::{centred, from_cell};

/// The distances between cells on screen, largest first.
const PITCHES: [Size; 4] = [
    Size::new(4, 2),
    Size::new(3, 2),
    Size::new(3, 1),
    Size::new(2, 1),
];

/// The rows left free under the board, if that can be done.
pub const ROWS_BELOW: u16 = 2;

/// The largest board that fits an area.
pub struct Grid {
    pub whole: Rect,
    pub board: Rect,
    pub below: Rect,
    pub pitch: Size,
}

impl Grid {
    pub fn fitting(board: &Board, area: Rect) -> Self {
        let size = |pitch: Size| {
            Size::new(
                u16::from(board.columns - 1) * pitch.width + 1,
                u16::from(board.rows - 1) * pitch.height + 1,
            )
        };
        let fits = |&pitch: &Size| {
            size(pitch).width <= area.width && size(pitch).height + ROWS_BELOW <= area.height
        };
        let pitch = PITCHES
            .into_iter()
            .find(fits)
            .unwrap_or(PITCHES[PITCHES.len() - 1]);
        let size = size(pitch);
        let gap = u16::from(area.height > size.height + ROWS_BELOW);
        let used = centred(area, Size::new(size.width, size.height + gap + ROWS_BELOW));
        let board = used.resize(size);
        let below = Rect {
            y: board.bottom() + gap,
            height: ROWS_BELOW,
            ..board
        };
        Self {
            whole: area,
            board,
            below,
            pitch,
        }
    }

    pub fn fence(&self, depth: u8) -> Rect {
        let margin = Margin::new(
            u16::from(depth) * self.pitch.width,
            u16::from(depth) * self.pitch.height,
        );
        self.board.inner(margin).intersection(self.whole)
    }

    pub fn position(&self, Cell { row, column }: Cell) -> Position {
        Position::new(
            self.board.x + u16::from(column) * self.pitch.width,
            self.board.y + u16::from(row) * self.pitch.height,
        )
    }

    /// Centres `mark` on `cell`.
    pub fn mark(&self, cell: Cell, mark: Span, buf: &mut Buffer) {
        let Position { x, y } = self.position(cell);
        let start = x - mark.width() as u16 / 2;
        mark.render(from_cell(self.whole, start, y), buf);
    }
}

/// Where a player's pawn is, and has just been.
#[derive(Clone, Copy, Default)]
pub struct Pawn {
    /// Past any head start.
    pub began: u8,
    pub step: u8,
    /// Where it was, if it has just moved.
    pub came_from: Option<u8>,
    /// The penalty point that it has just landed on.
    pub struck: Option<u8>,
}
