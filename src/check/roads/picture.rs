//! A board as a program draws it.

use crate::check::source::Offset;
use crate::games::Player;
use crate::games::roads::{Board, Cell};

/// Enough of a top fence to be worth a closer look. A piece past the finish line may break it.
pub const TOP_FENCE: &str = r"\.{24,}|\#{24,}|\*{24,}|={24,}|-{24,}";

const WALLS: &[u8] = b":.|#*";

#[derive(Debug)]
pub struct Picture {
    /// Where each row between the top and bottom fences begins.
    rows: Vec<Offset>,
    marks: Vec<(Cell, Mark)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Piece(Player),
    Penalty,
    Finish,
    Unknown,
}

pub enum Sighting {
    /// With the place where it ends.
    Whole(Picture, Offset),
    /// It begins as a board, and at this place is none.
    Torn(Offset),
    OnlyALine,
}

impl Picture {
    /// `text` follows a top fence, and begins at `start`. Rows are told apart by their width, not by line ends.
    pub fn read(text: &str, start: Offset, board: &Board) -> Sighting {
        let (width, mut rest) = (usize::from(board.columns), text.as_bytes());
        let place = |rest: &[u8]| start + text.len() - rest.len();
        let mut picture = Self {
            rows: Vec::new(),
            marks: Vec::new(),
        };
        for row in 1..board.rows {
            let end_of_last = place(rest) - 1;
            rest = rest.trim_ascii_start();
            let is_bottom = row + 1 == board.rows;
            let is_row = |cells: &&[u8]| {
                let has_walls = WALLS.contains(&cells[0]) && WALLS.contains(&cells[width - 1]);
                let is_fence = cells.iter().all(|&cell| cell == cells[0]);
                is_fence == is_bottom
                    && (is_bottom || has_walls)
                    && cells.is_ascii()
                    && !cells.contains(&b'\n')
            };
            let Some(cells) = rest.get(..width).filter(is_row) else {
                let is_a_board = row > 2 || text.trim_ascii_start().starts_with(':');
                let at = if rest.is_empty() {
                    end_of_last
                } else {
                    place(rest)
                };
                return if is_a_board {
                    Sighting::Torn(at)
                } else {
                    Sighting::OnlyALine
                };
            };
            if !is_bottom {
                picture.rows.push(place(rest));
                let mark = |(column, &symbol)| Some((Cell { row, column }, Mark::of(symbol)?));
                picture.marks.extend((0..).zip(cells).filter_map(mark));
            }
            rest = &rest[width..];
        }
        Sighting::Whole(picture, place(rest))
    }

    pub fn cells_with(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.marks
            .iter()
            .filter(move |(_, other)| *other == mark)
            .map(|&(cell, _)| cell)
    }

    pub fn mark_in(&self, cell: Cell) -> Option<Mark> {
        self.marks
            .iter()
            .find(|(other, _)| *other == cell)
            .map(|&(_, mark)| mark)
    }

    pub fn place_of(&self, cell: Cell) -> Offset {
        self.rows[usize::from(cell.row) - 1] + usize::from(cell.column)
    }
}

impl Mark {
    fn of(symbol: u8) -> Option<Self> {
        match symbol {
            b'1' => Some(Self::Piece(Player::One)),
            b'2' => Some(Self::Piece(Player::Two)),
            b'X' | b'x' => Some(Self::Penalty),
            b'_' | b'-' => Some(Self::Finish),
            _ => (symbol != b' ' && !WALLS.contains(&symbol)).then_some(Self::Unknown),
        }
    }
}
