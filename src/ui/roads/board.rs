//! The board: two fenced roads, the way each token has come, and the tokens.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::games::Player;
use crate::games::roads::{Board, Cell, Road};
use crate::ui::parts::{centred, from_cell, tag};
use crate::ui::theme::{FINISH, MUTED, PENALTY, PLAYERS};

/// The distances between cells on screen, largest first.
const PITCHES: [Size; 4] = [
    Size::new(4, 2),
    Size::new(3, 2),
    Size::new(3, 1),
    Size::new(2, 1),
];

/// The room that the row and column numbers take.
const RULERS: Size = Size::new(3, 1);

/// The rows left free under the board, if that can be done.
pub const ROWS_BELOW: u16 = 2;

pub struct BoardView<'a> {
    pub board: &'a Board,
    pub tokens: [Token; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Token {
    /// Past any head start.
    pub began: u8,
    pub step: u8,
    /// Where it was, if it has just moved.
    pub came_from: Option<u8>,
    /// The penalty point that it has just landed on.
    pub struck: Option<u8>,
}

/// Where the cells of the largest board that fits an area are.
pub struct Grid {
    whole: Rect,
    pub board: Rect,
    pitch: Size,
    has_rulers: bool,
}

impl Grid {
    pub fn fitting(board: &Board, area: Rect) -> Self {
        let size = |pitch: Size| {
            Size::new(
                u16::from(board.columns - 1) * pitch.width + 1,
                u16::from(board.rows - 1) * pitch.height + 1,
            )
        };
        let fits = |size: Size, extra: Size| {
            size.width + extra.width <= area.width && size.height + extra.height <= area.height
        };
        let pitch = PITCHES
            .into_iter()
            .find(|&pitch| fits(size(pitch), Size::ZERO))
            .unwrap_or(PITCHES[PITCHES.len() - 1]);
        let size = size(pitch);
        let has_rulers = fits(size, Size::new(RULERS.width, RULERS.height + ROWS_BELOW));
        let rulers = if has_rulers { RULERS } else { Size::ZERO };
        let used = centred(
            area,
            Size::new(
                size.width + rulers.width,
                size.height + rulers.height + ROWS_BELOW,
            ),
        );
        let board = Rect::new(
            used.x + rulers.width,
            used.y + rulers.height,
            size.width,
            size.height,
        );
        Self {
            whole: area,
            board,
            pitch,
            has_rulers,
        }
    }

    pub fn fence(&self, depth: u8) -> Rect {
        let margin = Margin::new(
            u16::from(depth) * self.pitch.width,
            u16::from(depth) * self.pitch.height,
        );
        self.board.inner(margin).intersection(self.whole)
    }

    fn position(&self, Cell { row, column }: Cell) -> Position {
        Position::new(
            self.board.x + u16::from(column) * self.pitch.width,
            self.board.y + u16::from(row) * self.pitch.height,
        )
    }

    /// Centres `mark` on `cell`.
    fn mark(&self, cell: Cell, mark: Span, buf: &mut Buffer) {
        let Position { x, y } = self.position(cell);
        (&mark).render(from_cell(self.whole, x - mark.width() as u16 / 2, y), buf);
    }
}

impl Widget for &BoardView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let grid = Grid::fitting(self.board, area);
        for depth in self.board.fences() {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(MUTED)
                .render(grid.fence(depth), buf);
        }
        if grid.has_rulers {
            self.render_rulers(&grid, buf);
        }
        for player in Player::BOTH {
            let road = &self.board.roads[player];
            let token = self.tokens[player];
            self.render_road(player, &grid, buf);
            if let Some(step) = token.struck {
                grid.mark(road.cell(step), Span::styled(" X ", PENALTY.badge()), buf);
            }
            grid.mark(road.cell(token.step), tag(player), buf);
        }
    }
}

impl BoardView<'_> {
    /// A line behind the token, with beads on it for the last move, and dots ahead. A head start is greyed out.
    fn render_road(&self, player: Player, grid: &Grid, buf: &mut Buffer) {
        let road = &self.board.roads[player];
        let token = self.tokens[player];
        let hue = PLAYERS[player];
        for step in token.began..token.step {
            let [from, to] = [step, step + 1]
                .map(|step| Rect::from((grid.position(road.cell(step)), Size::new(1, 1))));
            let symbol = if from.y == to.y { "━" } else { "┃" };
            for Position { x, y } in from.union(to).positions() {
                Span::styled(symbol, hue.shape()).render(from_cell(grid.whole, x, y), buf);
            }
        }
        for step in 0..=road.finish {
            let mark = if road.is_penalty(step) {
                Span::styled(
                    if grid.pitch.width > 2 { " X " } else { "X" },
                    PENALTY.ink().bold(),
                )
            } else if step == road.finish {
                Span::styled(" _ ", FINISH.badge())
            } else if step >= token.step {
                Span::styled("•", hue.ink())
            } else if step < token.began {
                Span::styled("•", MUTED)
            } else if token.came_from.is_some_and(|from| step >= from) {
                Span::styled("●", hue.shape())
            } else if let Some(corner) = corner(road, step) {
                Span::styled(corner, hue.shape())
            } else {
                continue;
            };
            grid.mark(road.cell(step), mark, buf);
        }
    }

    fn render_rulers(&self, grid: &Grid, buf: &mut Buffer) {
        let number = |number: u8| Span::styled(format!("{number:>2}"), MUTED);
        for column in (0..self.board.columns).step_by(if grid.pitch.width > 2 { 1 } else { 2 }) {
            let Position { x, y } = grid.position(Cell { row: 0, column });
            number(column).render(from_cell(grid.whole, x - 1, y - 1), buf);
        }
        for row in 0..self.board.rows {
            let Position { x, y } = grid.position(Cell { row, column: 0 });
            number(row).render(from_cell(grid.whole, x - RULERS.width, y), buf);
        }
    }
}

fn corner(&Road { across, down, .. }: &Road, step: u8) -> Option<&'static str> {
    let corners = [
        (across, "┓"),
        (across + down, "┛"),
        (2 * across + down, "┗"),
    ];
    corners
        .into_iter()
        .find(|&(corner, _)| corner == step)
        .map(|(_, symbol)| symbol)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{assert_stays_inside, rendered};

    #[test]
    fn a_token_leaves_a_line_with_beads_for_its_last_move() {
        let tokens = [
            Token {
                began: 0,
                step: 5,
                came_from: Some(2),
                struck: None,
            },
            Token::default(),
        ];
        let view = BoardView {
            board: &Board::new(2),
            tokens,
        };
        let lines = rendered(&view, 59, 15);
        assert!(
            lines[1].starts_with("│ ━━━━●━●━● 1 • • • • • • • X •"),
            "{lines:#?}"
        );
        assert!(
            lines[3].starts_with("│ • │ 2 • • • • • • X •"),
            "{lines:#?}"
        );
        assert_stays_inside(|| &view, 64, 19);
    }
}
