//! A player's pawn: where it is at each moment of a move, and how it looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::grid::Grid;
use super::phases::Phases;
use crate::games::Player;
use crate::games::roads::{Road, Roads};
use crate::ui::game::Scene;
use crate::ui::parts::{Sprite, centred, fill, sprite};
use crate::ui::theme::Theme;

pub struct Pawn {
    pub player: Player,
    /// The step at which it began the race, which is past any head start.
    began: u8,
    step: u8,
    /// Whether it is in the air between `step` and the next tile.
    is_hopping: bool,
    /// Where it stood before this turn, if it has moved in it.
    came_from: Option<u8>,
    /// The penalty point that it has landed on in this turn.
    pub struck: Option<u8>,
}

/// The sprites of a pawn at one size.
struct Look {
    body: Sprite<'static>,
    /// The rows of the body above the one that carries the player's number.
    rows_above: u16,
    crown: Sprite<'static>,
    /// The rows by which the crown stands higher than the body's first row.
    crown_lift: u16,
}

impl Look {
    fn for_tiles(tile: Size) -> Self {
        let (body, rows_above, crown, crown_lift) = match tile.height {
            1 => (sprite!("pawn-small"), 1, sprite!("crown"), 0),
            2 => (sprite!("pawn"), 1, sprite!("crown-large"), 1),
            _ => (sprite!("pawn-large"), 2, sprite!("crown-large"), 0),
        };
        Self {
            body,
            rows_above,
            crown,
            crown_lift,
        }
    }
}

impl Pawn {
    /// The pawn at this point of the animation. It waits for the die, hops from tile to tile, and
    /// is knocked back by any penalty.
    pub fn in_scene(scene: &Scene<Roads>, player: Player) -> Self {
        let mut pawn = Self {
            player,
            began: scene.history.state(0).steps[player],
            step: scene.after().steps[player],
            is_hopping: false,
            came_from: None,
            struck: None,
        };
        if let Some(made) = scene.event().filter(|made| made.player == player) {
            let phases = Phases::of(scene, made);
            let half_steps = phases
                .walk
                .between(2 * u16::from(made.from), 2 * u16::from(made.landed));
            pawn.step = phases.knock.between(half_steps / 2, made.to.into()) as u8;
            pawn.is_hopping = half_steps % 2 == 1;
            pawn.came_from = Some(made.from);
            pawn.struck = (made.is_penalised() && phases.walk.is_done()).then_some(made.landed);
        }
        pawn
    }

    pub fn has_run(&self, step: u8) -> bool {
        (self.began..self.step).contains(&step)
    }

    pub fn has_just_crossed(&self, step: u8) -> bool {
        self.came_from
            .is_some_and(|from| (from..self.step).contains(&step))
    }

    pub fn render(&self, road: &Road, grid: &Grid, theme: Theme, buf: &mut Buffer) {
        let has_won = self.step == road.finish;
        // A lap ends just before its start. The winner runs on to there, and leaves the flag in
        // view.
        let mut tile = grid.tile_at(road, if has_won { 0 } else { self.step });
        if self.is_hopping {
            tile = mid_hop(tile, grid.tile_at(road, self.step + 1));
        }
        let hue = theme.player(self.player);
        let middle = centred(tile, Size::new(1, 1));
        if theme.has_solids() {
            let look = Look::for_tiles(grid.tile);
            let top = middle.y.saturating_sub(look.rows_above);
            let place = |sprite: Sprite, y| {
                let Size { width, height } = sprite.size();
                Rect::new(middle.x.saturating_sub(width / 2), y, width, height)
            };
            look.body
                .in_ink(hue.fill)
                .render_within(place(look.body, top), grid.table, theme, buf);
            if has_won {
                let head = place(look.crown, top.saturating_sub(look.crown_lift));
                look.crown
                    .in_ink(hue.fill)
                    .render_within(head, grid.table, theme, buf);
            }
        } else {
            fill(
                Rect {
                    x: middle.x - 1,
                    width: 3,
                    ..tile
                },
                " ",
                hue.badge(),
                buf,
            );
        }
        Span::styled(self.player.number().to_string(), hue.badge()).render(middle, buf);
    }
}

/// The place halfway between two tiles. On a level stretch of a large board it is also higher.
fn mid_hop(from: Rect, to: Rect) -> Rect {
    let lift = u16::from(from.y == to.y && from.height > 1);
    Rect {
        x: from.x.midpoint(to.x),
        y: from.y.midpoint(to.y) - lift,
        ..from
    }
}
