//! The slider on which a call is made, with one player at each end.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{Leaning, MatchTarget, Pick, SliderPosition, Targets};
use crate::games::Player;
use crate::ui::parts::{fill, odd_width, tag};
use crate::ui::theme::{STRONG, Theme};

const TAG_WIDTH: u16 = 3;

pub struct Slider {
    pub pick: Pick,
    pub theme: Theme,
}

impl StatefulWidget for Slider {
    type State = Targets<MatchTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let theme = self.theme;
        // An odd width gives 50% a cell of its own.
        let track_width = odd_width(area.width - 2 * TAG_WIDTH);
        let widths = [Length(TAG_WIDTH), Length(track_width), Fill(1)];
        let [first, track, second] = area.layout(&Layout::horizontal(widths));
        for (player, place) in Player::BOTH.into_iter().zip([first, second]) {
            tag(player, theme).render(place, buf);
            targets.add(place, MatchTarget::Side(player));
        }

        let middle = cell_of(SliderPosition::MIDDLE, track);
        fill(track, "─", theme.muted(), buf);
        if let Pick::Chosen(position) = self.pick {
            let handle = cell_of(position, track);
            let leaning = Leaning::of(position.call());
            let style = leaning.map_or(STRONG, |leaning| theme.name(leaning.player));
            fill(handle.union(middle), "━", style, buf);
            Span::styled("┼", theme.muted()).render(middle, buf);
            Span::styled("●", style).render(handle, buf);
        } else {
            Span::styled("┼", theme.muted()).render(middle, buf);
        }

        for cell in track.columns() {
            let distance = |&position: &SliderPosition| cell_of(position, track).x.abs_diff(cell.x);
            // On a short track several positions share a cell, and a click takes the boldest.
            let mut positions: Vec<_> = SliderPosition::all().collect();
            if cell.x > middle.x {
                positions.reverse();
            }
            if let Some(nearest) = positions.into_iter().min_by_key(distance) {
                targets.add(cell, MatchTarget::Slider(nearest));
            }
        }
    }
}

/// The cell of `track` in which a position's handle is drawn. Only 50% has the middle one.
fn cell_of(position: SliderPosition, track: Rect) -> Rect {
    let half = track.width / 2;
    let offset = match Leaning::of(position.call()) {
        None => half,
        Some(Leaning { player, percent }) => {
            let distance = (half * (percent as u16 - 50)).div_ceil(50);
            [half - distance, half + distance][player]
        }
    };
    Rect {
        x: track.x + offset,
        width: 1,
        ..track
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::ui::parts::testing::{RICH, cells_of, lines};

    /// The column of the handle, and what a click on it would choose.
    fn handle(position: SliderPosition, width: u16) -> (usize, SliderPosition) {
        let mut targets = Targets::default();
        let mut origin = Position::ORIGIN;
        let cells = cells_of(width, 1, |area, buf| {
            origin = area.as_position();
            let pick = Pick::Chosen(position);
            Slider { pick, theme: RICH }.render(area, buf, &mut targets);
        });
        let line = &lines(&cells)[0];
        assert!(line.starts_with(" 1 ") && line.ends_with(" 2"), "{line}");
        let column = line.chars().position(|symbol| symbol == '●').unwrap();
        let Some(MatchTarget::Slider(clicked)) =
            targets.at(Position::new(origin.x + column as u16, origin.y))
        else {
            panic!("the handle cannot be clicked")
        };
        (column, clicked)
    }

    #[test]
    fn the_handle_covers_no_side_and_a_click_on_it_leaves_it_there() {
        for width in [17, 20, 21, 31, 59] {
            for position in SliderPosition::all() {
                let (column, clicked) = handle(position, width);
                assert_eq!(handle(clicked, width).0, column);
                assert!(clicked == position || width < 27);
            }
        }
    }
}
