//! The middle of the board: the dice, and what they did.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::die::DieFace;
use super::{ROLLED, WALKED};
use crate::games::Player;
use crate::games::roads::{Move, Roads};
use crate::text::counted;
use crate::ui::game::Scene;
use crate::ui::parts::{Centred, centred};
use crate::ui::theme::{FINISH, MUTED, PENALTY, PLAYERS};

const CAPTION_WIDTH: u16 = 30;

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
            hue: PLAYERS[player],
            theme: self.0.theme,
        }
    }

    fn render_move(&self, made: &Move, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let die = DieFace::size_in(area);
        let area = centred(area, Size::new(die.width + CAPTION_WIDTH, area.height));
        let [place, caption] =
            area.layout(&Layout::horizontal([Length(die.width), Fill(1)]).spacing(1));

        // The die shows three faces, rocking from side to side, before it lands. They give nothing away.
        let rolling = scene.progress.phase(0.0, ROLLED);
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

        let mut lines = self.caption(made);
        // The first line has the same place whatever follows it.
        lines.resize(5, Line::default());
        Centred(lines).render(caption, buf);
    }

    fn say(&self, words: &str) -> Line<'static> {
        self.0.sides.prose(words, u16::MAX).swap_remove(0)
    }

    /// As much as the animation has shown.
    fn caption(&self, made: &Move) -> Vec<Line<'static>> {
        let Self(scene) = self;
        let player = made.player;
        if !scene.progress.phase(0.0, ROLLED).is_done() {
            return vec![self.say(&format!("{player} rolls"))];
        }
        let mut lines = vec![self.say(&format!("{player} rolls {}", made.die))];
        if !scene.progress.phase(ROLLED, WALKED).is_done() {
            return lines;
        }
        if made.finishes {
            lines.extend([
                "and reaches the".into(),
                Line::default(),
                Span::styled(" FINISH LINE ", FINISH.badge()).into(),
            ]);
            return lines;
        }

        let mut notice = Line::default();
        if made.is_penalised() {
            let back = counted((made.landed - made.to).into(), "step");
            notice.push_span(Span::styled(
                format!(" PENALTY! {back} back "),
                PENALTY.badge(),
            ));
        }
        if scene.is_to_be_called {
            // Those who must call the race need both distances.
            lines.push(notice);
            for player in Player::BOTH {
                let to_go = scene.game().steps_to_go(scene.after(), player);
                lines.push(self.say(&format!("{player}: {to_go:>2} to go")));
            }
        } else {
            let steps = counted(made.to.into(), "step");
            lines.extend([
                format!("and is now {steps} on.").into(),
                notice,
                Line::default(),
            ]);
        }
        let next = scene.sides.name(player.other());
        lines.push(Line::styled(format!("{next} rolls next."), MUTED));
        lines
    }

    fn render_roll_off(&self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let starter = scene.after().next;
        let invitation = format!("{starter} starts.\nPress space to roll.");
        let Some((&dice, ties)) = scene.history.opening.split_last() else {
            return Centred(scene.sides.prose(&invitation, area.width)).render(area, buf);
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
        let words = format!("Roll-off{after}:\n{high} beats {low}, so\n{invitation}");
        Centred(scene.sides.prose(&words, caption.width)).render(caption, buf);
    }
}
