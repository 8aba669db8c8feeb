//! The slider on which a call is made, with one player at each end.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{Leaning, MatchTarget, SliderPosition, Targets};
use crate::games::Player;
use crate::ui::parts::{badge, from_cell, odd_width, row};
use crate::ui::theme::{Hue, Theme};

const BADGE_WIDTH: u16 = 10;
const HANDLE_WIDTH: u16 = 5;

/// The slider widget. It is drawn in the first row of its area, but can be clicked anywhere in it.
pub struct Slider {
    pub position: SliderPosition,
    pub hue: Hue,
    pub theme: Theme,
}

impl StatefulWidget for Slider {
    type State = Targets<MatchTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        // An odd width gives 50% a cell of its own.
        let track_width = odd_width(area.width.saturating_sub(2 * (BADGE_WIDTH + 1)));
        let widths = [Length(BADGE_WIDTH), Length(track_width), Fill(1)];
        let [first, track, second] = row(area, 0).layout(&Layout::horizontal(widths).spacing(1));

        let half = "━".repeat(usize::from(track.width / 2));
        let line = Line::from(vec![
            Span::styled(&half, self.theme.player(Player::One).ink()),
            Span::styled("┿", self.theme.muted()),
            Span::styled(&half, self.theme.player(Player::Two).ink()),
        ]);
        line.render(track, buf);

        // The handle stays on the track, so it never covers a player's name.
        let travel = f64::from(track.width.saturating_sub(HANDLE_WIDTH).max(1));
        let call = self.position.call();
        let percent = Leaning::of(call).map_or(50, |leaning| leaning.percent);
        let handle = Span::styled(format!("{percent:>3}% "), self.hue.badge());
        let x = track.x + ((1.0 - call) * travel).round() as u16;
        handle.render(from_cell(track, x, track.y), buf);

        for column in area.columns() {
            let along = f64::from(column.x) - f64::from(track.x + HANDLE_WIDTH / 2);
            let position = SliderPosition::nearest(1.0 - along / travel);
            targets.add(column, MatchTarget::Slider(position));
        }
        for (player, place) in Player::BOTH.into_iter().zip([first, second]) {
            badge(player, self.theme).render(place, buf);
            targets.add(place, MatchTarget::Side(player));
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::ui::parts::testing::RICH;
    use crate::ui::parts::testing::{cells_of, lines};

    #[test]
    fn the_handle_covers_no_name_and_a_click_on_it_leaves_it_there() {
        for width in [44, 59, 63, 128] {
            for position in SliderPosition::all() {
                let mut targets = Targets::default();
                let mut origin = Position::ORIGIN;
                let cells = cells_of(width, 1, |area, buf| {
                    origin = area.as_position();
                    Slider {
                        position,
                        hue: RICH.accent(),
                        theme: RICH,
                    }
                    .render(area, buf, &mut targets);
                });
                let line = &lines(&cells)[0];
                assert!(
                    line.starts_with(" Player 1  ") && line.ends_with("  Player 2"),
                    "{line}"
                );

                let percent_sign = line.chars().position(|symbol| symbol == '%').unwrap() as u16;
                let middle = Position::new(origin.x + percent_sign - 1, origin.y);
                if width >= 59 {
                    assert_eq!(
                        targets.at(middle),
                        Some(MatchTarget::Slider(position)),
                        "{line}"
                    );
                }
            }
        }
    }
}
