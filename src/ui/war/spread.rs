//! The piles, and the cards of one battle spread out beside them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cards::{self, CardBack, CardFace};
use crate::app::Progress;
use crate::games::Player;
use crate::games::war::{Battle, Card};
use crate::ui::parts::{Centred, Edge, Flip, Tile, centred, from_cell, partway};
use crate::ui::theme::{MUTED, PLAYERS, Theme};

/// The share of the animation in which the cards are laid. In the rest they go to the winner.
const LAYING: f32 = 0.6;

/// How much of a covered card shows its rank and suit.
const INDEX_WIDTH: u16 = 4;

/// Player 1's cards lie along the top of the area, and Player 2's along the bottom.
pub struct Spread<'a> {
    /// `None` before the first.
    pub battle: Option<&'a Battle>,
    pub held: [usize; 2],
    pub progress: Progress,
    pub card: Size,
    pub theme: Theme,
}

/// Where cards of one size go in one area.
#[derive(Clone, Copy)]
struct Places {
    area: Rect,
    card: Size,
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

impl Widget for &Spread<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let places = Places { area, card: self.card };
        for player in Player::BOTH {
            match self.held[player] {
                0 => Tile::ghost(self.theme).render(places.at(player, 0), buf),
                _ => self.back(player).render(places.at(player, 0), buf),
            }
        }
        match self.battle {
            Some(battle) => self.render_battle(battle, places, buf),
            None => {
                for player in Player::BOTH {
                    Tile::ghost(self.theme).render(places.at(player, places.start(self.card.width)), buf);
                }
            }
        }
    }
}

impl Spread<'_> {
    fn back(&self, owner: Player) -> CardBack {
        CardBack { owner, theme: self.theme }
    }

    fn render_battle(&self, battle: &Battle, places: Places, buf: &mut Buffer) {
        let steps = steps(battle);
        let (skipped, offsets) = places.arrange(&steps);
        for pile in Player::BOTH.map(|player| places.at(player, 0)).into_iter().filter(|_| skipped > 0) {
            Span::styled("··", MUTED).render(from_cell(places.area, pile.right(), pile.y + pile.height / 2), buf);
        }
        let winner = battle.spoils.as_ref().map(|spoils| spoils.winner);
        let laying = self.progress.phase(0.0, LAYING);
        for (index, (&step, &offset)) in steps[skipped..].iter().zip(&offsets).enumerate() {
            let share = |index: usize| index as f32 / offsets.len() as f32;
            let progress = laying.phase(share(index), share(index + 1));
            for player in Player::BOTH.into_iter().filter(|_| progress.has_begun()) {
                let has_won = winner == Some(player) && index + 1 == offsets.len();
                let edge = if has_won { Edge::Winner } else { Edge::Plain };
                // A card slides from its pile, and turns over on the way if it is to be seen.
                let place = partway(places.at(player, 0), places.at(player, offset), progress.phase(0.0, 0.6));
                match (step, Flip::at(place, progress)) {
                    (Laid::Down(laid), _) if laid[player] => self.back(player).render(place, buf),
                    (Laid::Down(_), _) => {}
                    (Laid::Up(_), Flip::Back(narrow)) => self.back(player).render(narrow, buf),
                    (Laid::Up(up), Flip::Blank(narrow)) => {
                        Tile::plain(cards::hue(up[player]), self.theme).render(narrow, buf);
                    }
                    (Laid::Up(up), Flip::Face) => {
                        CardFace { card: up[player], edge, theme: self.theme }.render(place, buf)
                    }
                }
            }
        }
        if let (Some(spoils), Some(&last)) = (&battle.spoils, offsets.last()) {
            self.render_prize(spoils.winner, spoils.cards.len(), last, places, buf);
        }
    }

    /// The cards won travel to the winner's pile, and leave their number on it.
    fn render_prize(&self, winner: Player, count: usize, from: u16, places: Places, buf: &mut Buffer) {
        let (pile, progress) = (places.at(winner, 0), self.progress.phase(LAYING, 1.0));
        if progress.is_done() {
            Centred(vec![Line::from(Span::styled(format!(" +{count} "), PLAYERS[winner].badge()))]).render(pile, buf);
        } else if progress.has_begun() {
            let small = |area| centred(area, Size::new(self.card.width * 2 / 3, self.card.height * 2 / 3));
            for player in Player::BOTH {
                self.back(winner).render(partway(small(places.at(player, from)), small(pile), progress), buf);
            }
        }
    }
}

impl Places {
    fn at(self, player: Player, offset: u16) -> Rect {
        let y = [self.area.y, self.area.bottom().saturating_sub(self.card.height)][player];
        Rect::new(self.area.x + offset, y, self.card.width, self.card.height).intersection(self.area)
    }

    /// Where a spread of `width` starts: in the middle of the table if it can, and clear of the pile.
    fn start(&self, width: u16) -> u16 {
        (self.area.width.saturating_sub(width) / 2).max(self.card.width + 2)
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
            (start + width <= self.area.width).then(|| (skipped, offsets.iter().map(|offset| start + offset).collect()))
        });
        fitting.next().unwrap_or_default()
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
