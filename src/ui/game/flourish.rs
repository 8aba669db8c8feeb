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
    symbols: &'static [&'static str],
    hues: Vec<Hue>,
    /// Whether the pieces float upwards, instead of falling.
    rises: bool,
    progress: Progress,
    /// The colour of the cells that are empty.
    background: Color,
}

impl Flourish {
    /// Confetti, mostly in the `winner`'s colour.
    pub fn confetti(winner: Hue, progress: Progress, background: Color, theme: Theme) -> Self {
        Self {
            symbols: &["★", "◆", "●", "▪"],
            hues: vec![winner, winner, theme.palette.accent, theme.palette.marked],
            rises: false,
            progress,
            background,
        }
    }

    /// The flourish that suits the end of a game.
    pub fn of(outcome: Outcome, progress: Progress, background: Color, theme: Theme) -> Self {
        let confetti = Self::confetti(theme.outcome(outcome), progress, background, theme);
        match outcome {
            Outcome::Win(_) => confetti,
            Outcome::Draw => Self {
                symbols: &["╎", "·"],
                hues: theme.palette.players.into(),
                ..confetti
            },
            Outcome::Endless => Self {
                symbols: &["z", "Z"],
                hues: vec![theme.palette.neutral],
                rises: true,
                ..confetti
            },
        }
    }
}

/// Confetti falls only on cells that are empty, so it hides nothing.
impl Widget for Flourish {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.progress.is_done() || area.is_empty() {
            return;
        }
        let (symbols, hues) = (self.symbols, &self.hues);
        // The seed is fixed, so that every frame has the same pieces.
        let mut chance = Chance::new(0, Stream::Play);
        let mut pick = |count: usize| chance.below(count as u64) as usize;
        for x in (area.x..area.right()).flat_map(|x| [x; PIECES_IN_A_COLUMN]) {
            let sets_out = pick(50) as f32 / 100.0;
            let symbol = symbols[pick(symbols.len())];
            let hue = hues[pick(hues.len())];
            let fall = self.progress.phase(sets_out, sets_out + 0.5);
            let y = if self.rises {
                fall.between(area.bottom() - 1, area.y)
            } else {
                fall.between(area.y, area.bottom() - 1)
            };
            if fall.has_begun()
                && !fall.is_done()
                && is_clear(buf, Position::new(x, y), self.background)
            {
                buf[(x, y)].set_symbol(symbol).set_style(hue.ink());
            }
        }
    }
}

/// Whether a cell is empty. A space between two words does not count as empty.
fn is_clear(buf: &Buffer, Position { x, y }: Position, background: Color) -> bool {
    let around = x.saturating_sub(1)..=x + 1;
    around
        .filter_map(|x| buf.cell((x, y)))
        .all(|cell| cell.symbol() == " " && cell.bg == background)
}
