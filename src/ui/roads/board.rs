//! The board: two fenced roads, the way each token has come, and the tokens.

use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType};

use super::{ROLLED, WALKED};
use crate::games::Player;
use crate::games::roads::{self, Cell, Move, Road, Roads};
use crate::ui::game::Scene;
use crate::ui::parts::{Canvas, centred, tag};
use crate::ui::theme::{FINISH, MUTED, PENALTY, PLAYERS};

/// The distances between cells on screen, largest first.
const PITCHES: [Size; 4] = [Size::new(4, 2), Size::new(3, 2), Size::new(3, 1), Size::new(2, 1)];

/// The room that the row and column numbers take.
const RULERS: Size = Size::new(3, 1);

pub struct Board {
    pub area: Rect,
    pitch: Size,
    has_rulers: bool,
    plan: roads::Board,
}

impl Board {
    /// The largest board that fits `area`, with `rows_below` left free if that can be done.
    pub fn fitting(plan: roads::Board, area: Rect, rows_below: u16) -> Self {
        let size = |pitch: Size| {
            Size::new(u16::from(plan.columns - 1) * pitch.width + 1, u16::from(plan.rows - 1) * pitch.height + 1)
        };
        let fits = |size: Size, extra: Size| {
            size.width + extra.width <= area.width && size.height + extra.height <= area.height
        };
        let pitch =
            PITCHES.into_iter().find(|&pitch| fits(size(pitch), Size::ZERO)).unwrap_or(PITCHES[PITCHES.len() - 1]);
        let size = size(pitch);
        let has_rulers = fits(size, Size::new(RULERS.width, RULERS.height + rows_below));
        let rulers = if has_rulers { RULERS } else { Size::ZERO };
        let whole = centred(area, Size::new(size.width + rulers.width, size.height + rulers.height + rows_below));
        Self {
            area: Rect::new(whole.x + rulers.width, whole.y + rulers.height, size.width, size.height),
            pitch,
            has_rulers,
            plan,
        }
    }

    /// The space inside the inner fence.
    pub fn infield(&self) -> Rect {
        self.fence(self.plan.fences()[2]).inner(Margin::new(1, 1))
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene<Roads>) {
        for depth in self.plan.fences() {
            canvas.render(self.fence(depth), Block::bordered().border_type(BorderType::Rounded).border_style(MUTED));
        }
        if self.has_rulers {
            self.draw_rulers(canvas);
        }
        for player in Player::BOTH {
            let made = scene.event().filter(|made| made.player == player);
            let step = made.map_or(scene.after().steps[player], |made| step_in_motion(made, scene));
            self.draw_road(canvas, player, step, made.filter(|_| scene.progress.phase(ROLLED, 1.0).has_begun()));
            if let Some(made) = made.filter(|made| made.is_penalised() && scene.progress.phase(WALKED, 1.0).has_begun())
            {
                self.mark(canvas, self.plan.roads[player].cell(made.landed), Span::styled(" X ", PENALTY.badge()));
            }
            self.mark(canvas, self.plan.roads[player].cell(step), tag(player));
        }
    }

    /// A line behind the token, with beads on it for the last move, and dots ahead.
    fn draw_road(&self, canvas: &mut Canvas, player: Player, token: u8, last_move: Option<&Move>) {
        let (road, hue) = (&self.plan.roads[player], PLAYERS[player]);
        for step in 0..token {
            let [from, to] = [step, step + 1].map(|step| Rect::from((self.position(road.cell(step)), Size::new(1, 1))));
            let symbol = if from.y == to.y { "━" } else { "┃" };
            for Position { x, y } in from.union(to).positions() {
                canvas.put(x, y, Span::styled(symbol, hue.shape()));
            }
        }
        for step in 0..=road.finish {
            let cell = road.cell(step);
            let mark = if road.is_penalty(step) {
                Span::styled(if self.pitch.width > 2 { " X " } else { "X" }, PENALTY.ink().bold())
            } else if step == road.finish {
                Span::styled(" _ ", FINISH.badge())
            } else if step >= token {
                Span::styled("•", hue.ink())
            } else if last_move.is_some_and(|made| step >= made.from) {
                Span::styled("●", hue.shape())
            } else if let Some(corner) = corner(road, cell) {
                Span::styled(corner, hue.shape())
            } else {
                continue;
            };
            self.mark(canvas, cell, mark);
        }
    }

    fn draw_rulers(&self, canvas: &mut Canvas) {
        for column in (0..self.plan.columns).step_by(if self.pitch.width > 2 { 1 } else { 2 }) {
            let x = self.position(Cell { row: 0, column }).x;
            canvas.put(x - 1, self.area.y - 1, Span::styled(format!("{column:>2}"), MUTED));
        }
        for row in 0..self.plan.rows {
            let y = self.position(Cell { row, column: 0 }).y;
            canvas.put(self.area.x - RULERS.width, y, Span::styled(format!("{row:>2}"), MUTED));
        }
    }

    /// Centres `mark` on `cell`.
    fn mark(&self, canvas: &mut Canvas, cell: Cell, mark: Span) {
        let Position { x, y } = self.position(cell);
        canvas.put(x - mark.width() as u16 / 2, y, mark);
    }

    fn position(&self, Cell { row, column }: Cell) -> Position {
        Position::new(
            self.area.x + u16::from(column) * self.pitch.width,
            self.area.y + u16::from(row) * self.pitch.height,
        )
    }

    fn fence(&self, depth: u8) -> Rect {
        self.area.inner(Margin::new(u16::from(depth) * self.pitch.width, u16::from(depth) * self.pitch.height))
    }
}

/// The token waits for the die, walks cell by cell, and is knocked back by any penalty.
fn step_in_motion(made: &Move, scene: &Scene<Roads>) -> u8 {
    let (walk, knock) = (scene.progress.phase(ROLLED, WALKED), scene.progress.phase(WALKED, 1.0));
    knock.between(walk.between(made.from.into(), made.landed.into()), made.to.into()) as u8
}

fn corner(road: &Road, cell: Cell) -> Option<&'static str> {
    let (near, right, bottom) = (road.depth, road.depth + road.across, road.depth + road.down);
    let corners = [(near, right, "┓"), (bottom, right, "┛"), (bottom, near, "┗")];
    corners.into_iter().find(|&(row, column, _)| cell == Cell { row, column }).map(|(.., symbol)| symbol)
}
