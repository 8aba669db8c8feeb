//! The tab that shows where the racers may be: on the board, and along their roads laid straight.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, StatefulWidget, Widget};

use super::heat_map::{HeatMap, swatch};
use super::parts::Meaning;
use super::{Clicks, TabView};
use crate::app::stats::board::Board;
use crate::games::roads::{Roads, Whereabouts};
use crate::games::{AnySetup, Player};
use crate::study::Heat;
use crate::text::{counted, percent_of};
use crate::ui::parts::{BigText, Centred, centred, row};
use crate::ui::theme::{CHART, MUTED, PLAYERS, Theme};

/// The rows of both roads laid straight.
const LOWEST_PROFILES: u16 = 4;
const TALLEST_PROFILES: u16 = 12;

impl StatefulWidget for TabView<'_, Board> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, _: &mut Clicks) {
        let Self { tab, batch, theme } = self;
        let AnySetup::Roads(setup) = &batch.setup else {
            return;
        };
        let game = &setup.game;
        let racers = Player::BOTH.map(|player| game.whereabouts(player, tab.rolls));
        let meaning = Meaning::new(
            &finding(&racers),
            &afterword(game, &racers, tab.rolls),
            area.width,
        );
        let [above, below] = meaning.split(area);
        meaning.render(below, buf);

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
        render_infield(tab.rolls, theme, map.infield(top), buf);
        render_profiles(&racers, bottom, buf);
    }
}

/// The number of rolls, and under it the key to the heat.
fn render_infield(rolls: u32, theme: Theme, area: Rect, buf: &mut Buffer) {
    let banner_height = if area.height > 10 { 6 } else { 3 };
    let rows = Layout::vertical([banner_height, 3]).flex(Flex::SpaceAround);
    let [banner, key] = area
        .resize(Size::new(area.width, area.height.saturating_sub(1)))
        .layout(&rows);
    let words = [counted(rolls.into(), "roll")];
    BigText::fitting(&words, banner.as_size(), CHART, theme).render(banner, buf);

    const SWATCH: u16 = 6;
    let swatches = |player: Player| {
        let mut line = Line::from(Span::styled(
            format!("{player} "),
            PLAYERS[player].ink().bold(),
        ));
        line.extend(Heat::POSSIBLE.map(|heat| swatch(heat, player, SWATCH, theme)));
        line
    };
    let labels = Heat::POSSIBLE.map(|heat| format!("{:^1$}", heat.label(), SWATCH.into()));
    let labels = Line::styled(format!("chance   {}", labels.concat()), MUTED);
    Centred(vec![labels, swatches(Player::One), swatches(Player::Two)]).render(key, buf);
}

/// A bar for each step. Both roads end at the right, and share their scale.
fn render_profiles(racers: &[Whereabouts; 2], area: Rect, buf: &mut Buffer) {
    let longest_road = racers[Player::One].chances.len() as u16;
    let pitch = (area.width / longest_road).max(1);
    let area = centred(area, Size::new(pitch * longest_road, area.height / 2 * 2));
    let tallest = racers
        .iter()
        .flat_map(|racer| racer.chances.clone())
        .fold(0.0, f64::max);
    let bands: [Rect; 2] = area.layout(&Layout::vertical([Fill(1); 2]));
    for (player, band) in Player::BOTH.into_iter().zip(bands) {
        let chances = &racers[player].chances;
        let [_, band] = band.layout(&Layout::horizontal([
            Fill(1),
            Length(pitch * chances.len() as u16),
        ]));
        Span::styled("_".repeat(band.width.into()), MUTED)
            .render(row(band, band.height.saturating_sub(1)), buf);
        // On the side that the racers are furthest from.
        let name = Line::from(Span::styled(
            player.to_string(),
            PLAYERS[player].ink().bold(),
        ));
        let is_early = 2.0 * racers[player].mean_steps_to_go() > chances.len() as f64;
        let side = if is_early {
            Alignment::Right
        } else {
            Alignment::Left
        };
        name.alignment(side)
            .render(row(band, band.height.saturating_sub(2)), buf);

        let eighths = 8.0 * f64::from(band.height);
        for (step, chance) in (0..).zip(chances) {
            let height = (chance / tallest * eighths).round() as u64;
            if height > 0 {
                let bar = Bar::new(height)
                    .text_value("")
                    .style(PLAYERS[player].shape());
                let place = Rect {
                    x: band.x + pitch * step,
                    width: pitch,
                    ..band
                }
                .intersection(band);
                BarChart::new([bar])
                    .bar_width(pitch)
                    .max(eighths as u64)
                    .render(place, buf);
            }
        }
    }
}

fn finding(racers: &[Whereabouts; 2]) -> String {
    if racers.iter().all(|racer| racer.still_racing() < 0.001) {
        return "By now both have all but surely finished.".into();
    }
    let [first, second] = racers
        .each_ref()
        .map(|racer| match racer.mean_steps_to_go() {
            ..0.1 => "under 0.1".into(),
            steps => format!("{steps:.1}"),
        });
    format!("On average Player 1 has {first} steps to go, Player 2 has {second}.")
}

fn afterword(game: &Roads, racers: &[Whereabouts; 2], rolls: u32) -> String {
    let setback = game.road(Player::One).setback;
    if racers.iter().any(|racer| racer.finished() > 0.0005) {
        let [first, second] = racers
            .each_ref()
            .map(|racer| percent_of(racer.finished(), racer.still_racing()));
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
    fn racers_are_said_to_be_home_only_once_that_is_all_but_sure() {
        for setback in 0..=10 {
            let game = Roads::new(RaceRules {
                setback,
                ..RaceRules::default()
            });
            for rolls in 0..60 {
                let racers = Player::BOTH.map(|player| game.whereabouts(player, rolls));
                let are_home = racers.iter().all(|racer| racer.finished() > 0.999);
                let words = finding(&racers);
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
