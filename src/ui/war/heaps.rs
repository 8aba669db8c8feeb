//! One player's face-down cards: the hand on the left, and any side pile on the right.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cards::CardBack;
use crate::app::Progress;
use crate::games::Player;
use crate::ui::parts::{Centred, Tile, partway, row};
use crate::ui::theme::{CHART, MUTED, PLAYERS, Theme};

pub struct Heaps {
    pub owner: Player,
    pub hand: usize,
    /// `None` if the rules have none.
    pub side_pile: Option<usize>,
    /// The cards just won.
    pub gain: Option<usize>,
    /// Of the side pile on its way to the hand, in this battle.
    pub reshuffle: Option<Progress>,
    pub card_width: u16,
    pub theme: Theme,
}

impl Heaps {
    pub fn places(area: Rect, card_width: u16) -> [Rect; 2] {
        let hand = Rect {
            width: card_width,
            ..area
        };
        [
            hand,
            Rect {
                x: area.right().saturating_sub(card_width),
                ..hand
            },
        ]
        .map(|place| place.intersection(area))
    }

    fn render_heap(&self, cards: usize, gain: Option<usize>, area: Rect, buf: &mut Buffer) {
        match cards {
            0 => Tile::ghost(self.theme).render(area, buf),
            _ => CardBack {
                owner: self.owner,
                theme: self.theme,
            }
            .render(area, buf),
        }
        let gain = gain.map(|gain| {
            Line::from(Span::styled(
                format!(" +{gain} "),
                PLAYERS[self.owner].badge(),
            ))
        });
        Centred(gain.into_iter().collect()).render(area, buf);
    }
}

impl Widget for Heaps {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [hand, pile] = Self::places(area, self.card_width);
        let Some(piled) = self.side_pile else {
            return self.render_heap(self.hand, self.gain, hand, buf);
        };
        for (name, cards, gain, place) in [
            ("hand", self.hand, None, hand),
            ("pile", piled, self.gain, pile),
        ] {
            self.render_heap(cards, gain, place, buf);
            let style = if cards == 0 {
                MUTED
            } else {
                PLAYERS[self.owner].badge()
            };
            for (label, y) in [
                (name.to_owned(), 1),
                (cards.to_string(), place.height.saturating_sub(2)),
            ] {
                let width = usize::from(Tile::inside(place).width);
                Line::from(Span::styled(format!("{label:^width$}"), style))
                    .centered()
                    .render(row(place, y), buf);
            }
        }
        match self.reshuffle {
            // A war can use up all that was just shuffled.
            Some(progress) if progress.is_done() && self.hand == 0 => {}
            Some(progress) if progress.is_done() => {
                Centred(vec![Span::styled("SHUFFLE", CHART.badge()).into()]).render(hand, buf);
            }
            Some(progress) => CardBack {
                owner: self.owner,
                theme: self.theme,
            }
            .render(partway(pile, hand, progress), buf),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn both_heaps_are_counted_and_a_reshuffle_is_marked() {
        let side_pile = Some(2);
        let reshuffle = Some(Progress::DONE);
        let heaps = || Heaps {
            owner: Player::One,
            hand: 13,
            side_pile,
            gain: Some(2),
            reshuffle,
            card_width: 7,
            theme: COLOURLESS,
        };
        assert_eq!(
            rendered(heaps(), 15, 5)[1..4],
            ["│hand │ │pile │", "SHUFFLE │ +2 ░│", "│ 13  │ │  2  │"]
        );
        assert_stays_inside(heaps, 16, 6);
    }
}
