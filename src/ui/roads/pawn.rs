//! A player's pawn: where it is at each moment of a move, and how it looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::grid::Grid;
use super::phases::Phases;
use crate::app::Shown;
use crate::games::Player;
use crate::games::roads::{Road, Roads};
use crate::ui::game::Scene;
use crate::ui::parts::{Sprite, centred, fill, sprite};
use crate::ui::theme::Theme;

/// The winner runs this many steps past the line, to stand clear of both flags.
const RUN_OUT: u8 = 4;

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
    /// The half rows of the body above the top of the tile that it stands on.
    rise: u16,
    /// The half rows of the body above the player's number. `None` puts the number on the tile.
    forehead: Option<u16>,
    crown: Sprite<'static>,
}

impl Look {
    fn for_tiles(tile: Size) -> Self {
        let (body, rise, forehead, crown) = match tile.height {
            1 => (sprite!("pawn-small"), 1, None, sprite!("crown")),
            2 => (sprite!("pawn"), 2, Some(2), sprite!("crown-large")),
            _ => (sprite!("pawn-large"), 2, Some(4), sprite!("crown-large")),
        };
        Self {
            body,
            rise,
            forehead,
            crown,
        }
    }
}

impl Pawn {
    /// The pawn at this point of the animation. It waits for the die, hops from tile to tile, and
    /// is knocked back by any penalty.
    pub fn in_scene(scene: &Scene<Roads>, player: Player) -> Self {
        let finish = scene.game().road(player).finish;
        let run_out = |step: u8| if step == finish { step + RUN_OUT } else { step };
        let mut pawn = Self {
            player,
            began: scene.history.state(0).steps[player],
            step: run_out(scene.after().steps[player]),
            is_hopping: false,
            came_from: None,
            struck: None,
        };
        if let Shown::Stretch { from } = scene.shown {
            let start = scene.history.state(from).steps[player];
            pawn.step = scene.timing.turn.between(start.into(), pawn.step.into()) as u8;
            pawn.came_from = Some(start);
        } else if let Some(made) = scene.event().filter(|made| made.player == player) {
            let phases = Phases::of(scene);
            let half_steps = phases.walk.between(
                2 * u16::from(made.from),
                2 * u16::from(run_out(made.landed)),
            );
            let setback = phases.knock.between(0, (made.landed - made.to).into());
            pawn.step = (half_steps / 2 - setback) as u8;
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
        // A lap ends just before its start, so the steps past the line are the first ones again.
        let tile_at = |step: u8| grid.tile_at(road, step % (road.finish + 1));
        let mut tile = tile_at(self.step);
        if self.is_hopping {
            tile = mid_hop(tile, tile_at(self.step + 1));
        }
        let hue = theme.player(self.player);
        let mut number = centred(tile, Size::new(1, 1));
        if theme.has_solids() {
            number.y = self.render_sprites(tile, road, grid, theme, buf);
        } else {
            fill(
                Rect {
                    x: number.x - 1,
                    width: 3,
                    ..tile
                },
                " ",
                hue.badge(),
                buf,
            );
        }
        Span::styled(self.player.number().to_string(), hue.badge()).render(number, buf);
    }

    /// Draws the body and any crown. Returns the row for the player's number.
    fn render_sprites(
        &self,
        tile: Rect,
        road: &Road,
        grid: &Grid,
        theme: Theme,
        buf: &mut Buffer,
    ) -> u16 {
        let look = Look::for_tiles(grid.tile);
        let has_won = self.step == road.finish + RUN_OUT;
        let crown_height = if has_won {
            look.crown.pixel_height()
        } else {
            0
        };

        // These limits are in half rows. A pawn is taller than its tile, so beside the flag or the
        // edge of the table it stands a little to one side.
        let (mut ceiling, mut floor) = (2 * grid.table.y + crown_height, 2 * grid.table.bottom());
        let flag = grid.flag(road);
        if has_won {
            // The winner's feet keep clear of the large letters in the infield.
            floor = 2 * tile.bottom() - u16::from(tile.height > 1);
        } else if tile.bottom() == flag.y && tile.intersects(Rect { y: tile.y, ..flag }) {
            floor = 2 * flag.y;
        } else if tile.y == flag.bottom() && tile.intersects(Rect { y: tile.y, ..flag }) {
            ceiling = 2 * flag.bottom();
        }
        let usual = (2 * tile.y).saturating_sub(look.rise);
        let top = usual
            .min(floor.saturating_sub(look.body.pixel_height()))
            .max(ceiling);

        let middle = centred(tile, Size::new(1, 1));
        let mut draw = |sprite: Sprite, top: u16| {
            let sprite = sprite
                .in_ink(theme.player(self.player).fill)
                .lowered(top % 2);
            let Size { width, height } = sprite.size();
            let place = Rect::new(middle.x.saturating_sub(width / 2), top / 2, width, height);
            sprite.render_within(place, grid.table, theme, buf);
        };
        draw(look.body, top);
        if has_won {
            draw(look.crown, top - crown_height);
        }
        look.forehead
            .map_or(middle.y, |forehead| (top + forehead) / 2)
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
