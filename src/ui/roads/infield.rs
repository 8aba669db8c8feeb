//! The middle of the board: the dice, and what they did.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::die::DieFace;
use super::phases::Phases;
use crate::games::roads::{Move, Roads};
use crate::games::{Player, Sentence, sentence};
use crate::ui::game::Scene;
use crate::ui::parts::{BigText, Centred, centred, split_top};

/// The width of the words beside a small die. Beside a large one they have twice as much.
const CAPTION_WIDTH: u16 = 32;

pub struct Infield<'a>(pub &'a Scene<'a, Roads>);

impl Widget for Infield<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.0.event() {
            Some(made) => self.render_move(made, area, buf),
            None => self.render_roll_off(area, buf),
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

    fn render_move(&self, made: &Move, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let die = DieFace::size_in(area);
        let phases = Phases::of(scene, made);
        let caption_width = CAPTION_WIDTH * (die.height / 4);
        let area = centred(area, Size::new(die.width + caption_width, die.height));
        let [place, caption] =
            area.layout(&Layout::horizontal([Length(die.width), Fill(1)]).spacing(1));

        // The die shows three faces, rocking from side to side, before it lands. They give nothing
        // away.
        let rolling = phases.roll;
        let tumble = rolling.between(0, 2);
        let passing_face = ((scene.turn + 5 * usize::from(tumble)) % 6) as u8 + 1;
        let pips = if rolling.is_done() {
            made.die.pips()
        } else {
            passing_face
        };
        let rocked = Rect {
            x: place.x + tumble % 2,
            ..centred(place, die)
        };
        self.die(made.player, pips).render(rocked, buf);

        let [headline, rest] = split_top(caption, 1 + die.height / 8);
        Centred(vec![self.headline(made, phases, caption.width)]).render(headline, buf);
        if made.is_penalised() && phases.knock.has_begun() {
            let words = [format!("BACK {}", made.landed - made.to)];
            BigText::fitting(
                &words,
                rest.as_size(),
                scene.theme.palette.alarm,
                scene.theme,
            )
            .render(rest, buf);
        } else if scene.progress.is_done() && !made.finishes {
            let next = self.say(
                &[sentence!("{} rolls next.", made.player.other())],
                caption.width,
            );
            Centred(vec![next.style(scene.theme.muted())]).render(rest, buf);
        }
    }

    fn say(&self, wordings: &[Sentence], width: u16) -> Line<'static> {
        self.0.sides.fitting_line(wordings, width, self.0.theme)
    }

    /// Tells as much of a move as the animation has shown.
    fn headline(&self, made: &Move, phases: Phases, width: u16) -> Line<'static> {
        let Move { player, die, .. } = made;
        let words = if !phases.roll.is_done() {
            sentence!("{} rolls", player)
        } else if phases.walk.is_done() && made.is_penalised() {
            sentence!("{} rolls {} onto an X.", player, die)
        } else if phases.walk.is_done() && made.finishes {
            sentence!("{} rolls {}: home!", player, die)
        } else {
            sentence!("{} rolls {}.", player, die)
        };
        self.say(&[words], width)
    }

    fn render_roll_off(&self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let starter = scene.after().next;
        let invitation = sentence!("{} starts.\nPress space to roll.", starter);
        let Some((&dice, ties)) = scene.history.opening.split_last() else {
            return Centred(scene.sides.prose(&invitation, area.width, scene.theme))
                .render(area, buf);
        };
        let die = DieFace::size_in(area);
        let area = centred(area, Size::new(2 * die.width + CAPTION_WIDTH, area.height));
        let [left, caption, right] = area.layout(&Layout::horizontal([
            Length(die.width),
            Fill(1),
            Length(die.width),
        ]));
        for (player, place) in Player::BOTH.into_iter().zip([left, right]) {
            self.die(player, dice[player].pips())
                .render(centred(place, die), buf);
        }
        let after = match ties.len() {
            0 => String::new(),
            1 => ", after a tie".into(),
            ties => format!(", after {ties} ties"),
        };
        let high = dice[starter];
        let low = dice[starter.other()];
        let words = sentence!(
            "Roll-off{}:\n{} beats {}, so\n{}",
            after,
            high,
            low,
            invitation
        );
        Centred(scene.sides.prose(&words, caption.width, scene.theme)).render(caption, buf);
    }
}
