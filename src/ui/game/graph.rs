//! The graph of the odds: Player 1's lead rises above the even line, and Player 2's hangs below it.
//!
//! ratatui's charts grow only upwards, so the bars are drawn here.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Targets;
use crate::games::Player;
use crate::ui::parts::row;
use crate::ui::theme::{Charset, MUTED, PLAYERS, Theme};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub struct OddsGraph<F> {
    /// From 1, when Player 1 is sure to win, to −1. `None` if it is not known yet.
    pub lead_at: F,
    /// The last turn to show.
    pub turn: usize,
    pub is_over: bool,
    pub theme: Theme,
}

impl<F> OddsGraph<F> {
    /// How many columns the turns so far take. Until the last turn that may be fewer than all,
    /// because the scale must not give away the length of the game.
    pub fn columns(&self, width: u16) -> u16 {
        let widest_turn = usize::from(width / 16).max(1);
        if self.is_over {
            width
        } else {
            ((self.turn + 1) * widest_turn).min(width.into()) as u16
        }
    }

    fn render_bar(&self, lead: f64, column: Rect, buf: &mut Buffer) {
        let (half, leader) = (
            column.height / 2,
            if lead > 0.0 { Player::One } else { Player::Two },
        );
        let eighths = (lead.abs() * f64::from(half * 8)).round() as u16;
        let style = PLAYERS[leader].shape();
        for distance in 0..eighths.div_ceil(8) {
            let filled = usize::from(eighths - distance * 8).min(8);
            let (y, span) = match (leader, self.theme.charset) {
                (Player::One, _) => (half - 1 - distance, Span::styled(EIGHTHS[filled], style)),
                (Player::Two, _) if filled == 8 => {
                    (half + distance, Span::styled(EIGHTHS[8], style))
                }
                // Blocks grow only from the bottom of a cell. Reversed, what they leave empty hangs from the top.
                (Player::Two, Charset::Unicode) => (
                    half + distance,
                    Span::styled(EIGHTHS[8 - filled], style.reversed()),
                ),
                (Player::Two, Charset::Ascii) => (
                    half + distance,
                    Span::styled(["'", "\"", "#"][filled / 3], style),
                ),
            };
            span.render(row(column, y), buf);
        }
    }
}

impl<F: Fn(usize) -> Option<f64>> StatefulWidget for &OddsGraph<F> {
    type State = Targets<usize>;

    fn render(self, area: Rect, buf: &mut Buffer, turns: &mut Targets<usize>) {
        Span::styled("_".repeat(area.width.into()), MUTED)
            .render(row(area, (area.height / 2).saturating_sub(1)), buf);
        turns.clear();
        let columns = usize::from(self.columns(area.width));
        for (index, column) in area.columns().take(columns).enumerate() {
            // However squeezed, the graph ends with the turn on show.
            let turn = if index + 1 == columns {
                self.turn
            } else {
                index * (self.turn + 1) / columns
            };
            turns.add(column, turn);
            if let Some(lead) = (self.lead_at)(turn) {
                self.render_bar(lead, column, buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{RICH, cells_of, lines};

    #[test]
    fn a_lead_rises_or_hangs_and_each_column_leads_to_its_turn() {
        let leads = [Some(1.0), Some(0.25), None, Some(-0.5)];
        let graph = OddsGraph {
            lead_at: |turn: usize| leads[turn],
            turn: 3,
            is_over: false,
            theme: RICH,
        };
        let mut turns = Targets::default();
        let mut first = Rect::ZERO;
        let cells = cells_of(6, 4, |area, buf| {
            graph.render(area, buf, &mut turns);
            first = area;
        });
        assert_eq!(lines(&cells), ["█", "█▄____", "   █", ""]);
        assert_eq!(
            [0, 3, 4].map(|x| turns.at((first.x + x, first.y).into())),
            [Some(0), Some(3), None]
        );
    }
}
