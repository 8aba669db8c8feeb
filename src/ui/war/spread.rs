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
        let Some((newest, earlier)) = steps.split_last() else {
            return;
        };
        let (skipped, mut offsets) = places.arrange(&steps);
        // The cards on the table close up as each new one comes, so their places tell nothing of the next.
        let (skipped_before, offsets_before) = places.arrange(earlier);
        for (offset, &before) in offsets.iter_mut().zip(
            offsets_before
                .iter()
                .skip(skipped.saturating_sub(skipped_before)),
        ) {
            *offset = newest.slide.between(before, *offset);
        }
        for pile in Player::BOTH
            .map(|player| places.at(player, 0))
            .into_iter()
            .filter(|_| skipped > 0)
        {
            Span::styled("··", MUTED).render(
                from_cell(places.area, pile.right(), pile.y + pile.height / 2),
                buf,
            );
        }
        let spoils = beats
            .battle
            .spoils
            .as_ref()
            .filter(|_| beats.now() == Beat::Result);
        for (index, (&step, &offset)) in steps[skipped..].iter().zip(&offsets).enumerate() {
            let next = offsets.get(index + 1);
            for player in Player::BOTH {
                let has_won =
                    next.is_none() && spoils.is_some_and(|spoils| spoils.winner == player);
                let place = partway(places.at(player, 0), places.at(player, offset), step.slide);
                match (step.laid, Flip::at(place, step.flip)) {
                    (Laid::Down(laid), _) if laid[player] => self.back(player).render(place, buf),
                    (Laid::Down(_), _) => {}
                    (Laid::Up(_), Flip::Back(narrow)) => self.back(player).render(narrow, buf),
                    (Laid::Up(_), Flip::Blank(narrow)) => {
                        Tile::plain(BLACK_SUIT, self.theme).render(narrow, buf)
                    }
                    (Laid::Up(up), Flip::Face)
                        if next.is_some_and(|&next| next + 1 < offset + self.card.width) =>
                    {
                        CoveredCard {
                            card: up[player],
                            theme: self.theme,
                        }
                        .render(place, buf);
                    }
                    (Laid::Up(up), Flip::Face) => {
                        let edge = if has_won { Edge::Winner } else { Edge::Plain };
                        CardFace {
                            card: up[player],
                            edge,
                            theme: self.theme,
                        }
                        .render(place, buf);
                    }
                }
            }
        }
        if let (Some(spoils), Some(&last)) = (spoils, offsets.last()) {
            self.render_prize(spoils.winner, last, beats.collection(), places, buf);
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
        let attempts = (0..steps.len()).flat_map(|skipped| {
            spacings.map(|(after_up, after_down)| {
                (
                    skipped,
                    Spacing {
                        after_up,
                        after_down,
                    },
                )
            })
        });
        let mut fitting = attempts.filter_map(|(skipped, spacing)| {
            let offsets = spacing.offsets(&steps[skipped..]);
            let width = offsets.last()? + full;
            let start = self.start(width);
            (start + width + self.reserved <= self.area.width).then(|| {
                (
                    skipped,
                    offsets.iter().map(|offset| start + offset).collect(),
                )
            })
        });
        fitting.next().unwrap_or_default()
    }
}

impl Spacing {
    fn offsets(self, steps: &[Step]) -> Vec<u16> {
        let advance = |next: &mut u16, step: &Step| {
            let gap = if matches!(step.laid, Laid::Up(_)) {
                self.after_up
            } else {
                self.after_down
            };
            Some(std::mem::replace(next, *next + gap))
        };
        steps.iter().scan(0, advance).collect()
    }
}
