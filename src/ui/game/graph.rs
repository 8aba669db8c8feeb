//! The graph of the odds: Player 1's lead rises above the even line, and Player 2's hangs below it.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::{Playback, Target};
use crate::games::Player;
use crate::ui::parts::Canvas;
use crate::ui::theme::{Charset, MUTED, PLAYERS};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Returns how many columns the turns so far take. Until the last turn that may be fewer than all,
/// because the scale must not give away the length of the game.
pub fn draw(canvas: &mut Canvas, area: Rect, playback: &Playback) -> u16 {
    let turns = playback.turn() + 1;
    let widest_turn = usize::from(area.width / 16).max(1);
    let columns = if playback.is_over() { area.width.into() } else { (turns * widest_turn).min(area.width.into()) };

    canvas.put(area.x, area.y + area.height / 2 - 1, Span::styled("_".repeat(area.width.into()), MUTED));
    let curve = playback.forecast().curve(playback.turn());
    for (index, column) in area.columns().take(columns).enumerate() {
        // However squeezed, the graph ends with the turn on show.
        let turn = if index + 1 == columns { playback.turn() } else { index * turns / columns };
        canvas.drawn.targets.push((column, Target::Turn(turn)));
        if let Some(lead) = curve.lead_at(turn) {
            draw_bar(canvas, column, lead);
        }
    }
    columns as u16
}

fn draw_bar(canvas: &mut Canvas, column: Rect, lead: f64) {
    let (half, leader) = (column.height / 2, if lead > 0.0 { Player::One } else { Player::Two });
    let eighths = (lead.abs() * f64::from(half * 8)).round() as u16;
    let style = PLAYERS[leader].shape();
    for distance in 0..eighths.div_ceil(8) {
        let filled = usize::from(eighths - distance * 8).min(8);
        let (y, span) = match (leader, canvas.theme.charset) {
            (Player::One, _) => (half - 1 - distance, Span::styled(EIGHTHS[filled], style)),
            (Player::Two, _) if filled == 8 => (half + distance, Span::styled(EIGHTHS[8], style)),
            // Blocks grow only from the bottom of a cell. Reversed, what they leave empty hangs from the top.
            (Player::Two, Charset::Unicode) => (half + distance, Span::styled(EIGHTHS[8 - filled], style.reversed())),
            (Player::Two, Charset::Ascii) => (half + distance, Span::styled(["'", "\"", "#"][filled / 3], style)),
        };
        canvas.put(column.x, column.y + y, span);
    }
}
