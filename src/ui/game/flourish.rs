//! Confetti for a winner, and something quieter for a game that has none.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use crate::app::Progress;
use crate::games::{Chance, Outcome, Stream};
use crate::ui::theme::{Hue, Theme};

/// More pieces than this in one column would make its cells flash as they pass.
const PIECES_IN_A_COLUMN: usize = 2;

pub struct Flourish {
    pub outcome: Outcome,
    pub progress: Progress,
    /// The background of the table.
    pub felt: Color,
    pub theme: Theme,
}

/// Confetti falls only on cells that are empty, so it hides nothing.
impl Widget for Flourish {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.progress.is_done() || area.is_empty() {
            return;
        }
        let palette = self.theme.palette;
        let (symbols, hues): (&[&str], &[Hue]) = match self.outcome {
            Outcome::Win(winner) => (
                &["★", "◆", "●", "▪"],
                &[
                    palette.players[winner],
                    palette.players[winner],
                    palette.accent,
                    palette.marked,
                ],
            ),
            Outcome::Draw => (&["╎", "·"], &palette.players),
            Outcome::Endless => (&["z", "Z"], &[palette.neutral]),
        };
        // The seed is fixed, so that every frame has the same pieces.
        let mut chance = Chance::new(0, Stream::Play);
        let mut pick = |count: usize| chance.below(count as u64) as usize;
        for x in (area.x..area.right()).flat_map(|x| [x; PIECES_IN_A_COLUMN]) {
            let sets_out = pick(50) as f32 / 100.0;
            let symbol = symbols[pick(symbols.len())];
            let hue = hues[pick(hues.len())];
            let fall = self.progress.phase(sets_out, sets_out + 0.5);
            let y = match self.outcome {
                Outcome::Endless => fall.between(area.bottom() - 1, area.y),
                _ => fall.between(area.y, area.bottom() - 1),
            };
            if fall.has_begun() && !fall.is_done() && is_clear(buf, Position::new(x, y), self.felt)
            {
                buf[(x, y)].set_symbol(symbol).set_style(hue.ink());
            }
        }
    }
}

/// Whether a cell is empty. A space between two words does not count as empty.
fn is_clear(buf: &Buffer, Position { x, y }: Position, felt: Color) -> bool {
    let around = x.saturating_sub(1)..=x + 1;
    around
        .filter_map(|x| buf.cell((x, y)))
        .all(|cell| cell.symbol() == " " && cell.bg == felt)
}
