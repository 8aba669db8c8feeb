//! The middle of the board: the dice, and what they did.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::die::DieFace;
use super::{ROLLED, WALKED};
use crate::games::Player;
use crate::games::roads::{Move, Road, Roads};
use crate::text::counted;
use crate::ui::game::Scene;
use crate::ui::parts::{Centred, centred, prose};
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
        let pips = if rolling.is_done() {
            made.die.pips()
        } else {
            ((scene.turn + 5 * usize::from(tumble)) % 6) as u8 + 1
        };
        self.die(made.player, pips).render(
            Rect {
                x: place.x + tumble % 2,
                ..centred(place, die)
            },
            buf,
        );

        let mut lines = explain(made, scene.game().road(made.player), caption.width);
        if scene.is_to_be_called && !made.finishes {
            // Those who must call the race need the distances more than the cells.
            let to_go = |player| {
                format!(
                    "{player}: {:>2} to go",
                    scene.game().steps_to_go(scene.after(), player)
                )
            };
            let notice = if made.is_penalised() {
                lines[2].clone()
            } else {
                Line::default()
            };
            let distances =
                Player::BOTH.map(|player| prose(&to_go(player), caption.width).swap_remove(0));
            lines.splice(1..lines.len() - 1, std::iter::once(notice).chain(distances));
        }
        if !rolling.is_done() {
            lines = prose(&format!("{} rolls", made.player), caption.width);
        } else if !scene.progress.phase(ROLLED, WALKED).is_done() {
            lines.truncate(1);
        }
        // The first line has the same place whatever follows it.
        lines.resize(5, Line::default());
        Centred(lines).render(caption, buf);
    }

    fn render_roll_off(&self, area: Rect, buf: &mut Buffer) {
        let starter = self.0.after().next;
        let die = DieFace::size_in(area);
        let Some((&dice, ties)) = self.0.history.opening.split_last() else {
            return Centred(prose(
                &format!("{starter} starts.\nPress space to roll."),
                area.width,
            ))
            .render(area, buf);
        };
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
        let words = format!(
            "Roll-off{after}:\n{high} beats {low}, so\n{starter} starts.\nPress space to roll."
        );
        Centred(prose(&words, caption.width)).render(caption, buf);
    }
}

fn explain(made: &Move, road: &Road, width: u16) -> Vec<Line<'static>> {
    let mut lines = prose(&format!("{} rolls {}", made.player, made.die), width);
    if made.finishes {
        lines.extend([
            "and reaches the".into(),
            Line::default(),
            Span::styled(" FINISH LINE ", FINISH.badge()).into(),
        ]);
        return lines;
    }
    if made.is_penalised() {
        lines.extend([
            format!("and lands on {}.", road.cell(made.landed)).into(),
            Span::styled(" PENALTY POINT! ", PENALTY.badge()).into(),
            format!(
                "{} back to {}.",
                counted((made.landed - made.to).into(), "step"),
                road.cell(made.to)
            )
            .into(),
        ]);
    } else {
        lines.extend([
            format!("and moves to {}.", road.cell(made.to)).into(),
            Line::default(),
        ]);
    }
    lines.push(Line::styled(
        format!("{} rolls next.", made.player.other()),
        MUTED,
    ));
    lines
}
