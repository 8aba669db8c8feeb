//! The middle of the board: each player's die on their own side, and between them what has changed.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::die::DieFace;
use super::phases::Phases;
use crate::app::Shown;
use crate::games::roads::{Move, Roads};
use crate::games::{ForWatching, Player, Sentence};
use crate::ui::game::Scene;
use crate::ui::parts::{BigText, Centred, Tile, centred};

/// The most columns between the two dice, for each row of a die's height.
const WORDS_PER_DIE_ROW: u16 = 6;

pub struct Infield<'a>(pub &'a Scene<'a, Roads>);

impl Widget for Infield<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let die = DieFace::size_in(area);
        let width = 2 * die.width + WORDS_PER_DIE_ROW * die.height;
        let columns = Layout::horizontal([Length(die.width), Fill(1), Length(die.width)]);
        let [left, words, right] = centred(area, Size::new(width, area.height)).layout(&columns);
        let places = [left, right].map(|column| centred(column, die));

        match (scene.shown, scene.event()) {
            (Shown::Stretch { .. }, _) => {
                Centred(self.say(&scene.commentary, area.width)).render(area, buf);
            }
            (Shown::Turn, Some(made)) => {
                Tile::ghost(scene.theme).render(places[made.player.other()], buf);
                self.render_roll(made, places[made.player], buf);
                self.render_news(made, words, buf);
            }
            (Shown::Turn, None) => self.render_start(places, words, buf),
        }
    }
}

impl Infield<'_> {
    fn die(&self, player: Player, pips: u8) -> DieFace {
        DieFace {
            pips,
            hue: self.0.theme.player(player),
            theme: self.0.theme,
        }
    }

    fn say(&self, sentences: &[Sentence], width: u16) -> Vec<Line<'static>> {
        self.0.sides.paragraph(sentences, width, self.0.theme)
    }

    /// Draws the die. The faces that it shows before it lands give nothing away.
    fn render_roll(&self, made: &Move, place: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let phases = Phases::of(scene);
        let tumble = phases.roll.between(0, phases.tumbles);
        let pips = if phases.roll.is_done() {
            made.die.pips()
        } else {
            ((scene.turn + 5 * usize::from(tumble)) % 6) as u8 + 1
        };
        // It rocks away from the words, so that it never covers them.
        let x = [place.x - tumble % 2, place.x + tumble % 2][made.player];
        self.die(made.player, pips).render(Rect { x, ..place }, buf);
    }

    fn render_news(&self, made: &Move, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let phases = Phases::of(scene);
        if !phases.roll.is_done() && scene.has_time_for_words {
            // What the die must show stays up for as long as it rolls.
            let need = scene.history.roll_needed(scene.turn - 1);
            return Centred(self.say(need.as_slice(), area.width)).render(area, buf);
        }
        let lines = self.say(&scene.commentary, area.width);
        if !made.is_penalised() || !phases.walk.is_done() {
            return Centred(lines).render(area, buf);
        }
        // The large letters leave room for the sentences before those appear, so nothing jumps.
        let sentences = Roads::commentary(scene.history, scene.turn);
        let words_height = self.say(&sentences, area.width).len() as u16;
        let clear_of_the_dice = area.width.saturating_sub(2);
        let room = Size::new(clear_of_the_dice, area.height.saturating_sub(words_height));
        let cry = [format!("BACK {}", made.landed - made.to)];
        let cry = BigText::fitting(&cry, room, scene.theme.palette.alarm, scene.theme);
        let rows = Layout::vertical([cry.size().height, words_height]).flex(Flex::Center);
        let [top, bottom] = area.layout(&rows);
        cry.render(top, buf);
        Centred(lines).render(bottom, buf);
    }

    /// Draws the dice that decided the roll-off, if there was one, and says who starts.
    fn render_start(&self, places: [Rect; 2], words: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        for player in Player::BOTH {
            match scene.history.opening.last() {
                Some(dice) => self
                    .die(player, dice[player].pips())
                    .render(places[player], buf),
                None => Tile::ghost(scene.theme).render(places[player], buf),
            }
        }
        let mut lines = self.say(&scene.commentary, words.width);
        if scene.is_paused {
            lines.push(Line::styled("Press space to roll.", scene.theme.muted()));
        }
        Centred(lines).render(words, buf);
    }
}
