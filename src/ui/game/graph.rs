//! The odds as a line: above the even line Player 1 leads, and below it Player 2.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::canvas::{Canvas, Painter, Shape};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{GameOnShow, Targets};
use crate::games::Player;
use crate::ui::parts::row;
use crate::ui::theme::{Charset, MUTED, PLAYERS, Theme};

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
        Span::styled(even.repeat(area.width.into()), MUTED)
            .render(row(area, (area.height - 1) / 2), buf);

        let (marker, dots_across, dots_down) = match self.theme.charset {
            Charset::Unicode => (Marker::Braille, 2, 4),
            Charset::Ascii => (Marker::Custom('*'), 1, 1),
        };
        let curve = self.game.playback.forecast().curve(turn);
        let dots = dots_across * columns;
        let trace = Trace {
            leads: (0..dots)
                .map(|dot| curve.lead_at(turn_at(dot, dots, turn)))
                .collect(),
            height: dots_down * usize::from(area.height),
            has_fill: marker == Marker::Braille,
        };
        Canvas::default()
            .marker(marker)
            .paint(|canvas| canvas.draw(&trace))
            .render(used, buf);

        for (index, column) in (0..).zip(used.columns()) {
            graph_turns.add(column, turn_at(index, columns, turn).round() as usize);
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

struct Trace {
    /// The lead at each column of dots, from 1 when Player 1 is sure to win to −1. `None` if it is
    /// not known yet.
    leads: Vec<Option<f64>>,
    /// The height in dots.
    height: usize,
    has_fill: bool,
}

impl Shape for Trace {
    fn draw(&self, painter: &mut Painter) {
        let mut before = None;
        for (x, lead) in self.leads.iter().enumerate() {
            let Some(lead) = *lead else { continue };
            let y = ((1.0 - lead) / 2.0 * (self.height - 1) as f64).round() as usize;
            let leader = if lead > 0.0 { Player::One } else { Player::Two };
            // Fill in the dots between two values that are far apart, so that the line has no gaps.
            let from: usize = before.unwrap_or(y);
            for y in (from + 1).min(y)..=from.saturating_sub(1).max(y) {
                painter.paint(x, y, PLAYERS[leader].text);
            }
            before = Some(y);
            // The area under the line is lightly filled, if the dots are fine enough for that.
            if self.has_fill && x % 2 == 0 {
                let middle = self.height / 2;
                for y in y.min(middle)..y.max(middle) {
                    painter.paint(x, y, PLAYERS[leader].text);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::rendered;

    #[test]
    fn a_lead_is_a_line_above_or_below_the_middle_with_no_gaps() {
        let leads = vec![None, Some(0.0), Some(1.0), Some(-1.0)];
        let trace = Trace {
            leads,
            height: 3,
            has_fill: false,
        };
        let canvas = Canvas::default()
            .marker(Marker::Custom('*'))
            .paint(|canvas| canvas.draw(&trace));
        assert_eq!(rendered(canvas, 4, 3), ["  *", " * *", "   *"]);
    }
}
