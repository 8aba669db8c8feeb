//! The cards of one battle, spread out between the hands and any side piles.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::beats::{Beat, Beats, Laid, Step};
use super::cards::{CardBack, CardFace, CoveredCard};
use crate::app::Progress;
use crate::games::Player;
use crate::ui::parts::{Edge, Flip, Tile, centred, from_cell, partway};
use crate::ui::theme::{BLACK_SUIT, MUTED, Theme};

/// How much of a covered card shows its rank and suit.
const INDEX_WIDTH: u16 = 4;

/// Player 1's cards lie along the top of the area, and Player 2's along the bottom.
pub struct Spread<'a> {
    /// `None` before the first.
    pub battle: Option<Beats<'a>>,
    pub has_side_piles: bool,
    pub card: Size,
    pub theme: Theme,
}

/// Where cards of one size go in one area.
#[derive(Clone, Copy)]
struct Places {
    area: Rect,
    card: Size,
    /// The columns on the right that a side pile takes.
    reserved: u16,
}

/// How far each card is from the next.
#[derive(Clone, Copy)]
struct Spacing {
    after_up: u16,
    after_down: u16,
}

/// How a card that lies face up is seen.
#[derive(Clone, Copy)]
enum Look {
    Covered,
    Whole(Edge),
}

impl Widget for &Spread<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let places = Places {
            area,
            card: self.card,
            reserved: if self.has_side_piles {
                self.card.width + 1
            } else {
                0
            },
        };
        match self.battle {
            Some(battle) => self.render_battle(battle, places, buf),
            None => {
                for player in Player::BOTH {
                    Tile::ghost(self.theme)
                        .render(places.at(player, places.start(self.card.width)), buf);
                }
            }
        }
    }
}

impl Spread<'_> {
    fn back(&self, owner: Player) -> CardBack {
        CardBack {
            owner,
            theme: self.theme,
        }
    }

    fn render_battle(&self, beats: Beats, places: Places, buf: &mut Buffer) {
        let steps = beats.steps();
        let (skipped, offsets) = places.arrange_while_sliding(&steps);
        if skipped > 0 {
            for player in Player::BOTH {
                let hand = places.at(player, 0);
                let beside = from_cell(places.area, hand.right(), hand.y + hand.height / 2);
                Span::styled("··", MUTED).render(beside, buf);
            }
        }
        let winner = match &beats.battle.spoils {
            Some(spoils) if beats.now() == Beat::Result => Some(spoils.winner),
            _ => None,
        };
        for (index, (&step, &offset)) in steps[skipped..].iter().zip(&offsets).enumerate() {
            for player in Player::BOTH {
                let look = match offsets.get(index + 1) {
                    Some(&next) if next + 1 < offset + self.card.width => Look::Covered,
                    None if winner == Some(player) => Look::Whole(Edge::Winner),
                    _ => Look::Whole(Edge::Plain),
                };
                let place = partway(places.at(player, 0), places.at(player, offset), step.slide);
                self.render_card(player, step, look, place, buf);
            }
        }
        if let (Some(winner), Some(&last)) = (winner, offsets.last()) {
            self.render_prize(winner, last, beats.collection(), places, buf);
        }
    }

    fn render_card(&self, player: Player, step: Step, look: Look, place: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let card = match step.laid {
            Laid::Up(cards) => cards[player],
            Laid::Down(has_laid) if has_laid[player] => {
                return self.back(player).render(place, buf);
            }
            Laid::Down(_) => return,
        };
        match (Flip::at(place, step.flip), look) {
            (Flip::Back(narrow), _) => self.back(player).render(narrow, buf),
            (Flip::Blank(narrow), _) => Tile::plain(BLACK_SUIT, theme).render(narrow, buf),
            (Flip::Face, Look::Covered) => CoveredCard { card, theme }.render(place, buf),
            (Flip::Face, Look::Whole(edge)) => CardFace { card, edge, theme }.render(place, buf),
        }
    }

    /// The cards won travel to the winner's hand or side pile.
    fn render_prize(
        &self,
        winner: Player,
        from: u16,
        progress: Progress,
        places: Places,
        buf: &mut Buffer,
    ) {
        let pile = places.at(
            winner,
            if self.has_side_piles {
                places.area.width.saturating_sub(self.card.width)
            } else {
                0
            },
        );
        if progress.has_begun() && !progress.is_done() {
            let small = |area| {
                centred(
                    area,
                    Size::new(self.card.width * 2 / 3, self.card.height * 2 / 3),
                )
            };
            for player in Player::BOTH {
                self.back(winner).render(
                    partway(small(places.at(player, from)), small(pile), progress),
                    buf,
                );
            }
        }
    }
}

impl Places {
    fn at(self, player: Player, offset: u16) -> Rect {
        let y = [
            self.area.y,
            self.area.bottom().saturating_sub(self.card.height),
        ][player];
        Rect::new(self.area.x + offset, y, self.card.width, self.card.height)
            .intersection(self.area)
    }

    /// Where a spread of `width` starts: in the middle of the table if it can, and clear of the pile.
    fn start(&self, width: u16) -> u16 {
        (self.area.width.saturating_sub(width) / 2).max(self.card.width + 2)
    }

    /// Closes the cards up until they fit, and as a last resort leaves out the earliest. Returns
    /// how many it left out, and how far from the left the others lie.
    fn arrange(&self, steps: &[Step]) -> (usize, Vec<u16>) {
        let full = self.card.width;
        let spacings = [(full + 1, 3), (full, 2), (INDEX_WIDTH, 2), (INDEX_WIDTH, 1)];
        for skipped in 0..steps.len() {
            for (after_up, after_down) in spacings {
                let offsets = Spacing {
                    after_up,
                    after_down,
                }
                .offsets(&steps[skipped..]);
                let width = offsets[offsets.len() - 1] + full;
                let start = self.start(width);
                if start + width + self.reserved <= self.area.width {
                    return (
                        skipped,
                        offsets.iter().map(|offset| start + offset).collect(),
                    );
                }
            }
        }
        (0, Vec::new())
    }

    /// The cards on the table close up as each new one comes, so their places tell nothing of the next.
    fn arrange_while_sliding(&self, steps: &[Step]) -> (usize, Vec<u16>) {
        let (skipped, mut offsets) = self.arrange(steps);
        if let [earlier @ .., newest] = steps {
            let (skipped_before, offsets_before) = self.arrange(earlier);
            let still_shown = offsets_before
                .iter()
                .skip(skipped.saturating_sub(skipped_before));
            for (offset, &before) in offsets.iter_mut().zip(still_shown) {
                *offset = newest.slide.between(before, *offset);
            }
        }
        (skipped, offsets)
    }
}

impl Spacing {
    fn offsets(self, steps: &[Step]) -> Vec<u16> {
        let mut offsets = Vec::new();
        let mut next = 0;
        for step in steps {
            offsets.push(next);
            next += match step.laid {
                Laid::Up(_) => self.after_up,
                Laid::Down(_) => self.after_down,
            };
        }
        offsets
    }
}
