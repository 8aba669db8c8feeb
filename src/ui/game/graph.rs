//! The odds over a whole game: above the even line Player 1 leads, and below it Player 2.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use ratatui::text::Span;

use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{GameOnShow, Targets};
use crate::games::Player;
use crate::ui::parts::{VerticalBar, row};
use crate::ui::theme::{Charset, Theme};

pub struct OddsGraph<'a> {
    pub game: GameOnShow<'a>,
    pub theme: Theme,
}

impl StatefulWidget for OddsGraph<'_> {
    type State = Targets<usize>;

    fn render(self, area: Rect, buf: &mut Buffer, graph_turns: &mut Targets<usize>) {
        // An odd number of rows has one in the middle for the even line.
        let area = Rect {
            height: if area.height > 2 {
                (area.height - 1) | 1
            } else {
                area.height
            },
            ..area
        };
        let turn = self.game.revealed_turn();
        let columns = columns_used(turn, self.game.has_ended(), area.width);
        let used = Rect {
            width: columns,
            ..area
        };
        if used.is_empty() {
            return;
        }
        let even = if area.height % 2 == 1 { "─" } else { "_" };
        Span::styled(even.repeat(area.width.into()), self.theme.muted())
            .render(row(area, (area.height - 1) / 2), buf);

        let curve = self.game.playback.forecast().curve(turn);

        for (index, column) in (0..).zip(used.columns()) {
            let turn_here = turn_at(index, columns, turn);
            if let Some(lead) = curve.lead_at(turn_here) {
                LeadBar {
                    lead,
                    theme: self.theme,
                }
                .render(column, buf);
            }
            graph_turns.add(column, turn_here.round() as usize);
        }
    }
}

/// How many columns the graph fills. Before the last turn it may leave some empty, so that its
/// scale does not give away the game's length.
fn columns_used(turn: usize, is_over: bool, width: u16) -> u16 {
    if is_over {
        return width;
    }
    let widest_turn = usize::from(width / 16).max(1);
    (turn * widest_turn + 1).min(width.into()) as u16
}

/// The turn at one of `places` evenly spaced points from turn 0 to `last`.
fn turn_at(place: u16, places: u16, last: usize) -> f64 {
    f64::from(place) * last as f64 / f64::from(places.max(2) - 1)
}

/// One column of the graph: a bar from the middle, up for Player 1 and down for Player 2.
struct LeadBar {
    /// This runs from 1, when Player 1 is sure to win, to −1.
    lead: f64,
    theme: Theme,
}

impl Widget for LeadBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let leader = if self.lead > 0.0 {
            Player::One
        } else {
            Player::Two
        };
        // Lengths and places are in eighths of a row, counted from the top.
        let middle = 4 * area.height;
        let length = (self.lead.abs() * f64::from(middle)).round() as u16;
        let bar = match leader {
            Player::One => middle - length..middle,
            Player::Two => middle..middle + length,
        };
        for (top, cell) in (0..).step_by(8).zip(area.rows()) {
            let covered = bar.start.max(top)..bar.end.min(top + 8);
            if !covered.is_empty() {
                let from_the_top = covered.start - top..covered.end - top;
                self.piece(leader, from_the_top).render(cell, buf);
            }
        }
    }
}

impl LeadBar {
    /// What to draw in a cell of which the bar covers these eighths.
    fn piece(&self, leader: Player, eighths: Range<u16>) -> Span<'static> {
        let hue = self.theme.player(leader);
        let shape = self.theme.shape(hue);
        let is_ascii = self.theme.charset == Charset::Ascii;
        match (eighths.start, eighths.end) {
            (0, 8) => self.theme.solid(hue, 1),
            (start, 8) => Span::styled(VerticalBar::part(8 - start), shape),
            (0, 4..) if is_ascii => Span::styled("*", shape),
            (0, _) if is_ascii => Span::styled("'", shape),
            (0, 4) => Span::styled("▀", shape),
            // No block hangs from the top of a cell, so the rest of the cell is drawn in reverse.
            (0, end) => Span::styled(VerticalBar::part(8 - end), shape.reversed()),
            // A very small lead only colours the even line.
            _ => Span::styled("━", hue.ink()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{RICH, assert_stays_inside, rendered};

    #[test]
    fn a_lead_is_a_bar_up_or_down_from_the_middle() {
        let bar = |lead| LeadBar { lead, theme: RICH };
        let columns = [1.0, 0.5, 0.1, -0.5, -1.0].map(|lead| rendered(bar(lead), 1, 3));
        assert_eq!(
            columns,
            [
                ["█", "▀", ""],
                ["▂", "▀", ""],
                ["", "━", ""],
                ["", "▄", "▆"],
                ["", "▄", "█"]
            ]
        );
        assert_stays_inside(|| bar(-0.7), 1, 6);
    }
}
