//! The line between the two players, with the calls on it and their labels under it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::ui::parts::{badge, from_cell, odd_width, row};
use crate::ui::theme::{MUTED, PLAYERS};

pub struct CallLine<'a> {
    /// Where two are in one place, the later is on top.
    pub marks: Vec<Mark<'a>>,
}

pub struct Mark<'a> {
    /// The chance given to Player 1.
    pub call: f64,
    pub symbol: Span<'a>,
    pub label: Span<'a>,
}

impl CallLine<'_> {
    /// Between the players' names. Its width is odd, so that 50% has a cell.
    pub fn track(area: Rect) -> Rect {
        let columns = Layout::horizontal([Length(10), Fill(1), Length(10)]).spacing(1);
        let [_, track, _] = row(area, 0).layout(&columns);
        Rect {
            width: odd_width(track.width),
            ..track
        }
    }

    /// The chance for Player 1 that a column stands for.
    pub fn call_at(track: Rect, x: u16) -> f64 {
        1.0 - (f64::from(x) - f64::from(track.x)) / f64::from(track.width.max(2) - 1)
    }

    fn column_of(track: Rect, call: f64) -> u16 {
        track.x + ((1.0 - call) * f64::from(track.width.saturating_sub(1))).round() as u16
    }
}

impl Widget for CallLine<'_> {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let track = Self::track(area);
        let half = "━".repeat(usize::from(track.width / 2));
        let line = Line::from(vec![
            badge(Player::One),
            " ".into(),
            Span::styled(&half, PLAYERS[0].shape()),
            Span::styled("┿", MUTED),
            Span::styled(&half, PLAYERS[1].shape()),
            " ".into(),
            badge(Player::Two),
        ]);
        line.render(row(area, 0), buf);
        for Mark { call, symbol, .. } in &self.marks {
            let x = Self::column_of(track, *call).saturating_sub(symbol.width() as u16 / 2);
            symbol.render(from_cell(area, x, area.y), buf);
        }

        // Each label is as near under its mark as its neighbours and the edges allow.
        self.marks.sort_by(|a, b| b.call.total_cmp(&a.call));
        let mut room_needed: u16 = self
            .marks
            .iter()
            .map(|mark| mark.label.width() as u16 + 2)
            .sum();
        let mut free_from = area.x;
        for Mark { call, label, .. } in self.marks {
            let width = label.width() as u16;
            let latest = (area.right() + 2).saturating_sub(room_needed);
            let x = Self::column_of(track, call)
                .saturating_sub(width / 2)
                .min(latest)
                .max(free_from);
            label.render(from_cell(area, x, area.y + 1), buf);
            free_from = x + width + 2;
            room_needed -= width + 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{assert_stays_inside, rendered};

    #[test]
    fn calls_lean_to_their_player_and_their_labels_never_collide() {
        let mark = |call, symbol: &'static str, label: &'static str| Mark {
            call,
            symbol: symbol.into(),
            label: label.into(),
        };
        let line = || CallLine {
            marks: vec![
                mark(0.0, "a", "far right"),
                mark(0.1, "b", "right"),
                mark(0.7, "c", "left"),
            ],
        };
        let expected = [
            " Player 1  ━━━━━━c━━━┿━━━━━━━b━a  Player 2",
            "               left        right  far right",
        ];
        assert_eq!(rendered(line(), 43, 2), expected);
        assert_stays_inside(line, 30, 3);
    }
}
