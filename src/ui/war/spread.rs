//! The piles, and the cards of one battle spread out beside them.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::cards;
use crate::app::Progress;
use crate::games::Player;
use crate::games::war::{Battle, Card, War};
use crate::ui::game::Scene;
use crate::ui::parts::{Canvas, Edge, Flip, Tile, centred, partway};
use crate::ui::theme::{MUTED, NEUTRAL, PLAYERS};

/// The share of the animation in which the cards are laid. In the rest they go to the winner.
const LAYING: f32 = 0.6;

/// How much of a covered card shows its rank and suit.
const INDEX_WIDTH: u16 = 4;

pub struct Spread {
    pub rows: [Rect; 2],
    pub card: Size,
}

/// One step of a battle, which both players take together if they can.
#[derive(Clone, Copy)]
enum Laid {
    Up([Card; 2]),
    /// Which of the players had a card to lay.
    Down([bool; 2]),
}

/// How far each card is from the next.
#[derive(Clone, Copy)]
struct Spacing {
    after_up: u16,
    after_down: u16,
}

impl Spread {
    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene<War>, held: [usize; 2]) {
        for player in Player::BOTH {
            match held[player] {
                0 => self.draw_gap(canvas, self.place(player, 0)),
                _ => cards::draw_back(canvas, self.place(player, 0), player),
            }
        }
        match scene.event() {
            Some(battle) => self.draw_battle(canvas, battle, scene.progress),
            None => {
                for player in Player::BOTH {
                    self.draw_gap(canvas, self.place(player, self.start(self.card.width)));
                }
            }
        }
    }

    fn draw_gap(&self, canvas: &mut Canvas, area: Rect) {
        Tile { hue: NEUTRAL, edge: Edge::Ghost }.draw(canvas, area);
    }

    fn draw_battle(&self, canvas: &mut Canvas, battle: &Battle, progress: Progress) {
        let steps = steps(battle);
        let (skipped, offsets) = self.arrange(&steps);
        if skipped > 0 {
            for pile in Player::BOTH.map(|player| self.place(player, 0)) {
                canvas.put(pile.right(), pile.y + pile.height / 2, Span::styled("··", MUTED));
            }
        }
        let winner = battle.spoils.as_ref().map(|spoils| spoils.winner);
        let laying = progress.phase(0.0, LAYING);
        for (index, (&step, &offset)) in steps[skipped..].iter().zip(&offsets).enumerate() {
            let share = |index: usize| index as f32 / offsets.len() as f32;
            let progress = laying.phase(share(index), share(index + 1));
            for player in Player::BOTH.into_iter().filter(|_| progress.has_begun()) {
                let has_won = winner == Some(player) && index + 1 == offsets.len();
                let edge = if has_won { Edge::Winner } else { Edge::Plain };
                self.draw_step(canvas, step, player, offset, progress, edge);
            }
        }
        if let (Some(spoils), Some(&last)) = (&battle.spoils, offsets.last()) {
            self.draw_prize(canvas, spoils.winner, spoils.cards.len(), last, progress.phase(LAYING, 1.0));
        }
    }

    /// A card slides from its pile, and turns over on the way if it is to be seen.
    fn draw_step(&self, canvas: &mut Canvas, step: Laid, player: Player, offset: u16, progress: Progress, edge: Edge) {
        let place = partway(self.place(player, 0), self.place(player, offset), progress.phase(0.0, 0.6));
        match (step, Flip::at(place, progress)) {
            (Laid::Down(laid), _) if laid[player] => cards::draw_back(canvas, place, player),
            (Laid::Down(_), _) => {}
            (Laid::Up(_), Flip::Back(narrow)) => cards::draw_back(canvas, narrow, player),
            (Laid::Up(up), Flip::Blank(narrow)) => drop(Tile::plain(cards::hue(up[player])).draw(canvas, narrow)),
            (Laid::Up(up), Flip::Face) => cards::draw_face(canvas, place, up[player], edge),
        }
    }

    /// The cards won travel to the winner's pile, and leave their number on it.
    fn draw_prize(&self, canvas: &mut Canvas, winner: Player, count: usize, from: u16, progress: Progress) {
        let pile = self.place(winner, 0);
        if progress.is_done() {
            canvas.centre(pile, vec![Line::from(Span::styled(format!(" +{count} "), PLAYERS[winner].badge()))]);
        } else if progress.has_begun() {
            let small = |area| centred(area, Size::new(self.card.width * 2 / 3, self.card.height * 2 / 3));
            for player in Player::BOTH {
                cards::draw_back(canvas, partway(small(self.place(player, from)), small(pile), progress), winner);
            }
        }
    }

    fn place(&self, player: Player, offset: u16) -> Rect {
        Rect { x: self.rows[player].x + offset, width: self.card.width, ..self.rows[player] }
    }

    /// Where a spread of `width` starts: in the middle of the table if it can, and clear of the pile.
    fn start(&self, width: u16) -> u16 {
        (self.rows[0].width.saturating_sub(width) / 2).max(self.card.width + 2)
    }

    /// Closes the cards up until they fit, and as a last resort leaves out the earliest. Returns
    /// how many it left out, and how far from the left the others lie.
    fn arrange(&self, steps: &[Laid]) -> (usize, Vec<u16>) {
        let full = self.card.width;
        let spacings = [(full + 1, 3), (full, 2), (INDEX_WIDTH, 2), (INDEX_WIDTH, 1)];
        let attempts = (0..steps.len())
            .flat_map(|skipped| spacings.map(|(after_up, after_down)| (skipped, Spacing { after_up, after_down })));
        let mut fitting = attempts.filter_map(|(skipped, spacing)| {
            let offsets = spacing.offsets(&steps[skipped..]);
            let width = offsets.last()? + full;
            let start = self.start(width);
            (start + width <= self.rows[0].width)
                .then(|| (skipped, offsets.iter().map(|offset| start + offset).collect()))
        });
        fitting.next().expect("the table is wide enough for a pile and one card")
    }
}

impl Spacing {
    fn offsets(self, steps: &[Laid]) -> Vec<u16> {
        let advance = |next: &mut u16, step: &Laid| {
            let gap = if matches!(step, Laid::Up(_)) { self.after_up } else { self.after_down };
            Some(std::mem::replace(next, *next + gap))
        };
        steps.iter().scan(0, advance).collect()
    }
}

fn steps(battle: &Battle) -> Vec<Laid> {
    let in_wars = battle.wars.iter().flat_map(|war| {
        let laid = war.down.each_ref().map(Vec::len);
        let down = (0..laid[0].max(laid[1])).map(move |index| Laid::Down(laid.map(|laid| index < laid)));
        down.chain(war.up.map(Laid::Up))
    });
    std::iter::once(Laid::Up(battle.first_up)).chain(in_wars).collect()
}
