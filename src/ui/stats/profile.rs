//! One road laid straight, with a bar for the chance that its racer is on each step.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::games::roads::Whereabouts;
use crate::text::percent_of;
use crate::ui::parts::{VerticalBar, row};
use crate::ui::theme::Theme;

/// A racer whose chance of still racing is below this has all but surely finished.
pub const NEGLIGIBLE: f64 = 0.001;

/// The finish has no bar. Every racer ends up there, so its bar would flatten all the others.
pub struct Profile<'a> {
    pub player: Player,
    pub racer: &'a Whereabouts,
    /// The columns for each step.
    pub pitch: u16,
    pub theme: Theme,
}

impl Widget for Profile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            player,
            racer,
            pitch,
            theme,
        } = self;
        let steps = &racer.chances[..racer.chances.len() - 1];
        let road = "_".repeat(usize::from(pitch) * steps.len()) + "│";
        Span::styled(road, theme.muted()).render(row(area, area.height.saturating_sub(1)), buf);

        let mut label = Line::from(Span::styled(player.to_string(), theme.name(player)));
        let label_row = row(area, area.height.saturating_sub(2));
        if racer.still_racing() < NEGLIGIBLE {
            return label.render(label_row, buf);
        }

        // Each road has its own scale, which the label gives as the height of the tallest bar.
        let peak = steps.iter().copied().fold(0.0, f64::max);
        label.push_span(Span::styled(
            format!(" peak {}", percent_of(peak, 1.0 - peak)),
            theme.muted(),
        ));
        let mean_step = steps.len() as f64 - racer.mean_steps_to_go();
        let is_on_the_left = 2.0 * mean_step * f64::from(pitch) < area.width.into();
        let free_side = if is_on_the_left {
            Alignment::Right
        } else {
            Alignment::Left
        };
        label.alignment(free_side).render(label_row, buf);

        for (step, chance) in (0..).zip(steps) {
            let place = Rect {
                x: area.x + pitch * step,
                width: pitch,
                ..area
            };
            VerticalBar {
                eighths: (chance / peak * 8.0 * f64::from(area.height)).round() as u16,
                hue: theme.player(player),
                theme,
            }
            .render(place.intersection(area), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::roads::Roads;
    use crate::ui::parts::testing::{RICH, bar_height, rendered};

    #[test]
    fn every_bar_read_against_the_peak_is_its_chance_and_the_tallest_fills_the_height() {
        for (player, rolls) in [
            (Player::One, 3),
            (Player::One, 26),
            (Player::Two, 18),
            (Player::Two, 22),
        ] {
            let racer = &Roads::default().whereabouts(player, rolls);
            let lines = rendered(
                Profile {
                    player,
                    racer,
                    pitch: 1,
                    theme: RICH,
                },
                78,
                6,
            );
            let (_, peak) = lines[4].split_once("peak ").unwrap();
            let peak: f64 = peak.split_once('%').unwrap().0.parse().unwrap();
            let heights: Vec<_> = (0..racer.chances.len() as u16 - 1)
                .map(|x| bar_height(&lines, x))
                .collect();
            assert!(heights.contains(&6.0), "{lines:#?}");
            for (height, chance) in heights.iter().zip(&racer.chances) {
                assert!(
                    (peak * height / 6.0 - 100.0 * chance).abs() < 0.06 + peak / 96.0,
                    "{lines:#?}"
                );
            }
        }
    }
}
