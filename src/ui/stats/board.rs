//! The tab that shows where the racers may be: on the board, and along their roads laid straight.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::heat_map::{HeatMap, swatch};
use super::parts::Caption;
use super::profile::{NEGLIGIBLE, Profile, peak_of};
use crate::games::roads::{Roads, Whereabouts};
use crate::games::{AnySetup, Player, Sentence, sentence};
use crate::study::Heat;
use crate::text::{counted, percent_of};
use crate::ui::parts::{BigText, Centred, centred, from_cell, prose_line};
use crate::ui::theme::Theme;

/// An infield with this many rows has its letters twice as large.
const TALL_INFIELD: u16 = 11;

/// The rows for both roads laid straight, with the finish above them and the axis below.
const LOWEST_PROFILES: u16 = 6;
const TALLEST_PROFILES: u16 = 14;

pub struct BoardView<'a> {
    pub setup: &'a AnySetup,
    /// How many rolls each racer has had.
    pub rolls: u32,
    pub theme: Theme,
}

impl Widget for BoardView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            setup,
            rolls,
            theme,
        } = self;
        let AnySetup::Roads(setup) = setup else {
            return;
        };
        let game = &setup.game;
        let racers = Player::BOTH.map(|player| game.whereabouts(player, rolls));
        let mut afterword = on_the_distance_left(&racers);
        let further = on_the_shape(game, &racers, rolls);
        if afterword.to_string().len() + further.len() < area.width.into() {
            afterword = sentence!("{} {}", afterword, further);
        }
        let caption = Caption::new(&on_the_likeliest(&racers), &afterword, area.width, theme);
        let [above, below] = caption.split(area);
        caption.render(below, buf);

        let room = Size::new(above.width, above.height.saturating_sub(LOWEST_PROFILES));
        let map = HeatMap::fitting(game.board(), &racers, room, theme);
        let mut profiles_height = above
            .height
            .saturating_sub(map.size().height)
            .min(TALLEST_PROFILES);
        let longest_road = racers[Player::One].chances.len();
        if profiles_height < LOWEST_PROFILES || longest_road > above.width.into() {
            profiles_height = 0;
        }
        let rows = Layout::vertical([map.size().height, profiles_height]).flex(Flex::SpaceEvenly);
        let [top, bottom] = above.layout(&rows);
        map.render(top, buf);
        render_infield(rolls, theme, map.infield(top), buf);
        render_profiles(&racers, theme, bottom, buf);
    }
}

/// Draws the number of rolls, and under it the key to the colours.
fn render_infield(rolls: u32, theme: Theme, area: Rect, buf: &mut Buffer) {
    let banner_height = if area.height >= TALL_INFIELD { 6 } else { 3 };
    let rows = Layout::vertical([banner_height, 3]).flex(Flex::SpaceAround);
    let [banner, key] = area
        .resize(Size::new(area.width, area.height.saturating_sub(1)))
        .layout(&rows);
    let words = [counted(rolls.into(), "roll")];
    BigText::fitting(&words, banner.as_size(), theme.accent(), theme).render(banner, buf);

    const SWATCH: u16 = 6;
    let swatches = |player: Player| {
        let mut line = Line::from(Span::styled(format!("{player} "), theme.name(player)));
        line.extend(Heat::POSSIBLE.map(|heat| swatch(heat, player, SWATCH, theme)));
        line
    };
    let labels = Heat::POSSIBLE.map(|heat| format!("{:^1$}", heat.label(), SWATCH.into()));
    let labels = Line::styled(format!("chance   {}", labels.concat()), theme.muted());
    Centred(vec![labels, swatches(Player::One), swatches(Player::Two)]).render(key, buf);
}

/// Draws both roads laid straight over one axis of steps, under the chances of having finished.
fn render_profiles(racers: &[Whereabouts; 2], theme: Theme, area: Rect, buf: &mut Buffer) {
    let longest_road = racers[Player::One].chances.len() as u16;
    let pitch = (area.width / longest_road).max(1);
    let band_height = area.height.saturating_sub(2) / 2;
    let area = centred(area, Size::new(pitch * longest_road, area.height));
    let [finish, first, second, axis] =
        area.layout(&Layout::vertical([1, band_height, band_height, 1]));
    prose_line(&on_the_finish(racers), theme)
        .right_aligned()
        .render(finish, buf);
    let top = racers.iter().map(peak_of).fold(0.0, f64::max);
    for (player, band) in Player::BOTH.into_iter().zip([first, second]) {
        Profile {
            player,
            racer: &racers[player],
            top,
            pitch,
            theme,
        }
        .render(band, buf);
    }
    for step in (0..longest_road).step_by(5) {
        let label = if step == 0 {
            "step".into()
        } else {
            step.to_string()
        };
        Span::styled(label, theme.muted())
            .render(from_cell(axis, axis.x + pitch * step, axis.y), buf);
    }
}

fn chances_of_the_finish(racers: &[Whereabouts; 2]) -> [String; 2] {
    racers
        .each_ref()
        .map(|racer| percent_of(racer.finished(), racer.still_racing()))
}

fn on_the_finish(racers: &[Whereabouts; 2]) -> Sentence {
    if racers.iter().all(|racer| racer.finished() == 0.0) {
        return Sentence::default();
    }
    let [first, second] = chances_of_the_finish(racers);
    sentence!(
        "At the finish: {} {}, {} {}",
        Player::One,
        first,
        Player::Two,
        second
    )
}

fn on_the_likeliest(racers: &[Whereabouts; 2]) -> Sentence {
    let [first, second] = racers.each_ref().map(Whereabouts::likeliest_in_words);
    sentence!(
        "Likeliest: {} for {}, {} for {}.",
        first,
        Player::One,
        second,
        Player::Two
    )
}

fn on_the_distance_left(racers: &[Whereabouts; 2]) -> Sentence {
    if racers.iter().all(|racer| racer.still_racing() < NEGLIGIBLE) {
        return "By now both have all but surely finished.".into();
    }
    let [first, second] = racers
        .each_ref()
        .map(|racer| match racer.mean_steps_to_go() {
            ..0.1 => "under 0.1".into(),
            steps => format!("{steps:.1}"),
        });
    sentence!(
        "On average {} has {} steps to go, {} has {}.",
        Player::One,
        first,
        Player::Two,
        second
    )
}

fn on_the_shape(game: &Roads, racers: &[Whereabouts; 2], rolls: u32) -> String {
    let setback = game.road(Player::One).setback;
    if racers.iter().any(|racer| racer.finished() > 0.0005) {
        let [first, second] = chances_of_the_finish(racers);
        format!("Their chances of being at the finish are {first} and {second}.")
    } else if setback > 0 && rolls > 1 {
        format!(
            "An X sends a racer back {}: see the gaps and heaps.",
            counted(setback.into(), "step")
        )
    } else {
        "Each roll moves the racers on, and spreads them out.".into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::roads::RaceRules;

    #[test]
    fn the_likeliest_steps_are_named_with_their_ties() {
        let after = |rolls| {
            on_the_likeliest(
                &Player::BOTH.map(|player| Roads::default().whereabouts(player, rolls)),
            )
            .to_string()
        };
        assert_eq!(
            after(1),
            "Likeliest: steps 1 to 6 for Player 1, steps 1 to 6 for Player 2."
        );
        assert!(after(5).starts_with("Likeliest: step 17 for Player 1,"));
        assert_eq!(
            after(40),
            "Likeliest: the finish for Player 1, the finish for Player 2."
        );
    }

    #[test]
    fn racers_are_said_to_be_home_only_once_that_is_all_but_sure() {
        for setback in 0..=10 {
            let game = Roads::new(RaceRules {
                setback,
                ..RaceRules::default()
            });
            for rolls in 0..60 {
                let racers = Player::BOTH.map(|player| game.whereabouts(player, rolls));
                let are_home = racers.iter().all(|racer| racer.finished() > 0.999);
                let words = on_the_distance_left(&racers).to_string();
                assert_eq!(
                    words.contains("finished"),
                    are_home,
                    "{rolls} rolls: {words}"
                );
                assert!(!words.contains(" 0.0"), "{words}");
            }
        }
    }
}
