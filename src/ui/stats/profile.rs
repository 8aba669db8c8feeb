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
    /// The chance of a bar that fills the height. Both roads are given the same.
    pub top: f64,
    /// The columns for each step.
    pub pitch: u16,
    pub theme: Theme,
}

/// The racer's chance of being on their likeliest step, short of the finish.
pub fn peak_of(racer: &Whereabouts) -> f64 {
    let steps = racer.chances.iter().rev().skip(1);
    steps.copied().fold(0.0, f64::max)
}

impl Widget for Profile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            player,
            racer,
            top,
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

        let peak = peak_of(racer);
        let percent = |chance: f64| percent_of(chance, 1.0 - chance);
        let figures = if racer.finished() > peak {
            format!(
                " finish {}, best step {}",
                percent(racer.finished()),
                percent(peak)
            )
        } else {
            format!(" peak {}", percent(peak))
        };
        label.push_span(Span::styled(figures, theme.muted()));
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
                eighths: (chance / top * 8.0 * f64::from(area.height)).round() as u16,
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
    fn every_bar_is_its_chance_on_the_given_scale_and_a_peak_is_the_likeliest_place() {
        for (player, rolls) in [
            (Player::One, 3),
            (Player::One, 26),
            (Player::Two, 18),
            (Player::Two, 22),
        ] {
            let racer = &Roads::default().whereabouts(player, rolls);
            let profile = Profile {
                player,
                racer,
                top: 0.3,
                pitch: 1,
                theme: RICH,
            };
            let lines = rendered(profile, 78, 6);
            for (x, chance) in (0..).zip(&racer.chances[..racer.chances.len() - 1]) {
                let rows_off = bar_height(&lines, x) - 6.0 * chance / 0.3;
                assert!(rows_off.abs() <= 1.0 / 16.0, "{lines:#?}");
            }
            let is_the_finish_likeliest = racer.likeliest_in_words() == "the finish";
            assert_eq!(
                lines[4].contains("peak"),
                !is_the_finish_likeliest,
                "{lines:#?}"
            );
        }
    }
}
