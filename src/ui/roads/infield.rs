//! The middle of the board: the dice, and what they did.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::ROLLED;
use super::die::DieFace;
use crate::games::Player;
use crate::games::roads::{Move, Road, Roads};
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
        DieFace { pips, hue: PLAYERS[player], theme: self.0.theme }
    }

    fn render_move(&self, made: &Move, area: Rect, buf: &mut Buffer) {
        let (Self(scene), die) = (self, DieFace::size_in(area));
        let area = centred(area, Size::new(die.width + CAPTION_WIDTH, area.height));
        let [place, caption] = area.layout(&Layout::horizontal([Length(die.width), Fill(1)]).spacing(1));

        // The die shows three other faces, rocking from side to side, before it lands.
        let tumbles_left = scene.progress.phase(0.0, ROLLED).between(3, 0);
        let pips = (made.die.pips() - 1 + 5 * tumbles_left as u8) % 6 + 1;
        self.die(made.player, pips).render(Rect { x: place.x + tumbles_left % 2, ..centred(place, die) }, buf);
        Centred(explain(made, scene.game().road(made.player), caption.width)).render(caption, buf);
    }

    fn render_roll_off(&self, area: Rect, buf: &mut Buffer) {
        let Some((&dice, ties)) = self.0.history.opening.split_last() else { return };
        let (starter, die) = (self.0.after().next, DieFace::size_in(area));
        let area = centred(area, Size::new(2 * die.width + CAPTION_WIDTH, area.height));
        let [left, caption, right] = area.layout(&Layout::horizontal([Length(die.width), Fill(1), Length(die.width)]));
        for (player, place) in Player::BOTH.into_iter().zip([left, right]) {
            self.die(player, dice[player].pips()).render(centred(place, die), buf);
        }
        let after = match ties.len() {
            0 => String::new(),
            1 => ", after a tie".into(),
            ties => format!(", after {ties} ties"),
        };
        let (high, low) = (dice[starter], dice[starter.other()]);
        let words = format!("Roll-off{after}:\n{high} beats {low}, so\n{starter} starts.\nPress space to roll.");
        Centred(prose(&words, caption.width)).render(caption, buf);
    }
}

fn explain(made: &Move, road: &Road, width: u16) -> Vec<Line<'static>> {
    let mut lines = prose(&format!("{} rolls {}", made.player, made.die), width);
    if made.finishes {
        lines.extend(["and reaches the".into(), Span::styled(" FINISH LINE ", FINISH.badge()).into()]);
        return lines;
    }
    if made.is_penalised() {
        lines.extend([
            format!("and lands on {}.", road.cell(made.landed)).into(),
            Span::styled(" PENALTY POINT! ", PENALTY.badge()).into(),
            format!("{} steps back to {}.", made.landed - made.to, road.cell(made.to)).into(),
        ]);
    } else {
        lines.extend([format!("and moves to {}.", road.cell(made.to)).into(), Line::default()]);
    }
    lines.push(Line::styled(format!("{} rolls next.", made.player.other()), MUTED));
    lines
}
