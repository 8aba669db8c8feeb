//! The board in colour: two tinted lanes, with hazards, a chequered finish and the pawns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::grid::{Grid, Pawn};
use crate::games::Player;
use crate::games::roads::{Board, Cell, Road};
use crate::ui::parts::{Pixels, tag};
use crate::ui::theme::{CHEQUERS, GROUNDS, PENALTY};

pub struct Track<'a> {
    pub board: &'a Board,
    pub pawns: [Pawn; 2],
}

impl Widget for &Track<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let grid = Grid::fitting(self.board, area);
        let lanes = Player::BOTH.map(|player| Lane {
            grid: &grid,
            road: &self.board.roads[player],
            player,
            pawn: self.pawns[player],
        });
        let mut pixels = Pixels::covering(area);
        for lane in &lanes {
            lane.paint_ground(&mut pixels);
        }
        for lane in &lanes {
            lane.paint_marks(&mut pixels);
        }
        pixels.render(area, buf);
        for lane in &lanes {
            lane.render_marks(buf);
        }
    }
}

struct Lane<'a> {
    grid: &'a Grid,
    road: &'a Road,
    player: Player,
    pawn: Pawn,
}

impl Lane<'_> {
    /// In pixels, from the middle of a step to the edge of the lane. On a small board the lanes touch.
    fn reach(&self) -> Size {
        let Size { width, height } = self.grid.pitch;
        if height > 1 {
            Size::new(2 * width - 1, 2 * height - 1)
        } else {
            Size::new(2 * width, 2 * height)
        }
    }

    /// The pixels within `reach` of the middle of a step.
    fn around(&self, step: u8, reach: Size) -> Rect {
        let Position { x, y } = self.grid.position(self.road.cell(step));
        Rect::new(
            2 * x + 1 - reach.width,
            2 * y + 1 - reach.height,
            2 * reach.width,
            2 * reach.height,
        )
    }

    /// A stripe across the lane, one step long.
    fn stripe(&self, step: u8) -> Rect {
        let Size { width, height } = self.reach();
        let reach = if self.is_level(step) {
            Size::new(3, height)
        } else {
            Size::new(width, self.grid.pitch.height)
        };
        self.around(step, reach)
    }

    fn is_level(&self, step: u8) -> bool {
        let Cell { row, .. } = self.road.cell(step);
        row == self.road.depth || row == self.road.depth + self.road.down
    }

    fn is_corner(&self, step: u8) -> bool {
        let Road { across, down, .. } = *self.road;
        [0, across, across + down, 2 * across + down].contains(&step)
    }

    fn paint_ground(&self, pixels: &mut Pixels) {
        let ground = &GROUNDS[self.player];
        let at = self.pawn.step;
        for step in 0..self.road.finish {
            pixels.fill(self.around(step, self.reach()), ground.ahead);
        }
        for step in 0..at {
            let run = if self.is_corner(step) || self.is_corner(step + 1) {
                self.around(step, self.reach())
            } else {
                self.stripe(step).union(self.stripe(step + 1))
            };
            pixels.fill(run, ground.behind);
        }
    }

    fn paint_marks(&self, pixels: &mut Pixels) {
        for step in (0..self.road.finish).filter(|&step| self.road.is_penalty(step)) {
            pixels.fill(self.stripe(step), PENALTY.fill);
        }
        pixels.paint(self.stripe(self.road.finish), |pixel| {
            CHEQUERS[usize::from((pixel.x / 2 + pixel.y) % 2)]
        });
        // Whole columns, since a cell has only two colours.
        let at = self.pawn.step;
        let reach = if self.grid.pitch.height > 1 {
            Size::new(7, 3)
        } else if self.is_level(at) {
            Size::new(3, 2)
        } else {
            Size::new(5, 1)
        };
        pixels.fill(self.around(at, reach), GROUNDS[self.player].rim);
    }

    fn render_marks(&self, buf: &mut Buffer) {
        let Pawn {
            step: at,
            came_from,
            struck,
            ..
        } = self.pawn;
        let ground = &GROUNDS[self.player];
        for step in 0..self.road.finish {
            let cell = self.road.cell(step);
            let under = &buf[self.grid.position(cell)];
            let is_bare = under.symbol() == " ";
            let mark = if self.road.is_penalty(step) {
                Span::styled(
                    if struck == Some(step) { "!X!" } else { " X " },
                    PENALTY.badge(),
                )
            } else if is_bare && under.bg == ground.ahead && step > at {
                Span::styled("•", Style::new().fg(ground.steps))
            } else if is_bare
                && under.bg == ground.behind
                && came_from.is_some_and(|from| step >= from)
            {
                // Footprints of the last move.
                Span::styled("•", Style::new().fg(ground.rim))
            } else {
                continue;
            };
            self.grid.mark(cell, mark, buf);
        }
        self.grid.mark(self.road.cell(at), tag(self.player), buf);
    }
}
