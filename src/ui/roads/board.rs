//! The board in lines, for a terminal without colour or blocks: two fenced roads and the pawns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::grid::{Grid, Pawn};
use crate::games::Player;
use crate::games::roads::{Board, Road};
use crate::ui::parts::{from_cell, tag};
use crate::ui::theme::{MUTED, PENALTY, PLAYERS, STRONG};

pub struct FencedBoard<'a> {
    pub board: &'a Board,
    pub pawns: [Pawn; 2],
}

impl Widget for &FencedBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let grid = Grid::fitting(self.board, area);
        for depth in self.board.fences() {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(MUTED)
                .render(grid.fence(depth), buf);
        }

        for player in Player::BOTH {
            let road = &self.board.roads[player];
            let pawn = self.pawns[player];
            self.render_road(player, &grid, buf);
            if let Some(step) = pawn.struck {
                grid.mark(road.cell(step), Span::styled(" X ", PENALTY.badge()), buf);
            }
            grid.mark(road.cell(pawn.step), tag(player), buf);
        }
    }
}

impl FencedBoard<'_> {
    /// A line behind the pawn, with beads on it for the last move, and dots ahead. A head start is greyed out.
    fn render_road(&self, player: Player, grid: &Grid, buf: &mut Buffer) {
        let road = &self.board.roads[player];
        let pawn = self.pawns[player];
        let hue = PLAYERS[player];
        for step in pawn.began..pawn.step {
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
                Span::styled("▚▚▚", STRONG)
            } else if step >= pawn.step {
                Span::styled("•", hue.ink())
            } else if step < pawn.began {
                Span::styled("•", MUTED)
            } else if pawn.came_from.is_some_and(|from| step >= from) {
                Span::styled("●", hue.shape())
            } else if let Some(corner) = corner(road, step) {
                Span::styled(corner, hue.shape())
            } else {
                continue;
            };
            grid.mark(road.cell(step), mark, buf);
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
    fn a_pawn_leaves_a_line_with_beads_for_its_last_move() {
        let pawns = [
            Pawn {
                began: 0,
                step: 5,
                came_from: Some(2),
                struck: None,
            },
            Pawn::default(),
        ];
        let view = FencedBoard {
            board: &Board::new(2),
            pawns,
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
