//! The middle of the board: the dice, and what they did.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::ROLLED;
use crate::games::Player;
use crate::games::roads::{Die, Move, Road, Roads};
use crate::ui::game::Scene;
use crate::ui::parts::{Canvas, Tile, centred, prose};
use crate::ui::theme::{FINISH, MUTED, PENALTY, PLAYERS};

/// Each face's pips, row by row.
const FACES: [[&str; 3]; 6] = [
    ["", " o", ""],
    ["o", "", "  o"],
    ["o", " o", "  o"],
    ["o o", "", "o o"],
    ["o o", " o", "o o"],
    ["o o", "o o", "o o"],
];

const SMALL_DIE: Size = Size::new(9, 5);
const LARGE_DIE: Size = Size::new(17, 9);

pub fn die_size(area: Rect) -> Size {
    if area.height >= LARGE_DIE.height { LARGE_DIE } else { SMALL_DIE }
}

pub fn draw_die(canvas: &mut Canvas, area: Rect, pips: u8, tile: Tile) {
    let inside = tile.draw(canvas, area);
    let (pip, scale) = if area.height >= LARGE_DIE.height { ("▐█▌", 2) } else { ("●", 1) };
    let pip = if scale > 1 && !canvas.theme.has_solids() { "(●)" } else { pip };
    for (row, pattern) in (0..).zip(FACES[usize::from(pips - 1)]) {
        for (column, _) in pattern.match_indices('o') {
            canvas.put(inside.x + scale + 2 * scale * column as u16, inside.y + scale - 1 + scale * row, pip);
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene<Roads>) {
    let die = die_size(area);
    let Some(made) = scene.event() else {
        return draw_roll_off(canvas, area, die, &scene.history.opening);
    };
    let area = centred(area, Size::new(die.width + 30, area.height));
    let [place, caption] = area.layout(&Layout::horizontal([Length(die.width), Fill(1)]).spacing(1));

    // The die shows three other faces, rocking from side to side, before it lands.
    let tumbles_left = scene.progress.phase(0.0, ROLLED).between(3, 0);
    let pips = (made.die.pips() - 1 + 5 * tumbles_left as u8) % 6 + 1;
    let place = Rect { x: place.x + tumbles_left % 2, ..centred(place, die) };
    draw_die(canvas, place, pips, Tile::plain(PLAYERS[made.player]));
    canvas.centre(caption, explain(made, scene.history.setup.game.road(made.player), caption.width));
}

fn explain(made: &Move, road: &Road, width: u16) -> Vec<Line<'static>> {
    let mut lines = prose(&format!("{} rolls {}", made.player, made.die), width);
    if made.finishes {
        lines.extend(["and reaches the".into(), Span::styled(" FINISH LINE ", FINISH.badge()).into()]);
        return lines;
    }
    if made.is_penalised() {
        lines.extend([
            format!("and lands on {}.", road.cell(made.landed)).into(),
            Span::styled(" PENALTY POINT! ", PENALTY.badge()).into(),
            format!("{} steps back to {}.", made.landed - made.to, road.cell(made.to)).into(),
        ]);
    } else {
        lines.extend([format!("and moves to {}.", road.cell(made.to)).into(), Line::default()]);
    }
    lines.push(Line::styled(format!("{} rolls next.", made.player.other()), MUTED));
    lines
}

fn draw_roll_off(canvas: &mut Canvas, area: Rect, die: Size, roll_off: &[[Die; 2]]) {
    let Some((&dice, ties)) = roll_off.split_last() else { return };
    let Some(starter) = Player::with_higher(dice) else { return };
    let area = centred(area, Size::new(2 * die.width + 30, area.height));
    let [left, caption, right] = area.layout(&Layout::horizontal([Length(die.width), Fill(1), Length(die.width)]));
    for (player, place) in Player::BOTH.into_iter().zip([left, right]) {
        draw_die(canvas, centred(place, die), dice[player].pips(), Tile::plain(PLAYERS[player]));
    }
    let after = match ties.len() {
        0 => String::new(),
        1 => ", after a tie".into(),
        ties => format!(", after {ties} ties"),
    };
    let (high, low) = (dice[starter], dice[starter.other()]);
    canvas.caption(
        caption,
        &format!("Roll-off{after}:\n{high} beats {low}, so\n{starter} starts.\nPress space to roll."),
    );
}
