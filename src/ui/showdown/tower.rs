//! A hand as a tower, with the next card on top. The taller tower is ahead.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::cards::{full_name, hue};
use super::colours::{ACTIONS, SCENERY, SHADED_ACTIONS};
use crate::games::Player;
use crate::games::showdown::Card;
use crate::ui::parts::{Centred, fill, paint, row};
use crate::ui::theme::{Hue, STRONG, Theme};

/// However far behind a hand is, its tower keeps this many storeys if it has the cards.
const LEAST_STOREYS: usize = 3;

/// What takes one place in a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storey {
    Card(Card),
    /// The card that has just been drawn.
    New(Card),
    /// The place that a drawn card is about to slide into.
    Gap,
    /// The number of cards that do not fit.
    More(usize),
}

/// Fits both hands, each with its next card first, into towers of at most `room` storeys. If one
/// is too tall, both lose the same number from the bottom, so the lead can still be seen.
pub fn fitted(hands: [Vec<Storey>; 2], room: usize) -> [Vec<Storey>; 2] {
    let excess = hands[0].len().max(hands[1].len()).saturating_sub(room);
    hands.map(|mut storeys| {
        let cards = storeys.len();
        let height = cards.saturating_sub(excess).max(LEAST_STOREYS);
        if height < cards {
            let hidden = storeys.split_off(height - 1);
            let count = hidden.iter().filter(|&&it| it != Storey::Gap).count();
            storeys.push(Storey::More(count));
        }
        storeys
    })
}

/// The place of the storey that has `below` storeys under it.
pub fn storey_place(tower: Rect, card: Size, below: usize) -> Rect {
    let y = tower
        .bottom()
        .saturating_sub(card.height * (below as u16 + 1));
    Rect {
        y,
        height: card.height,
        ..tower
    }
}

pub struct Tower<'a> {
    pub owner: Player,
    /// The storeys from the top down.
    pub storeys: &'a [Storey],
    pub card_size: Size,
    pub theme: Theme,
}

impl Widget for Tower<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let owner = theme.player(self.owner);
        for (below, &storey) in self.storeys.iter().rev().enumerate() {
            let place = storey_place(area, self.card_size, below);
            let inside = between_rails(place);
            // The rails are in the owner's colour, so the tower can be seen from afar.
            for rail in [place.x, inside.right()] {
                paint(
                    Rect {
                        x: rail,
                        width: inside.x - place.x,
                        ..place
                    },
                    owner,
                    theme,
                    buf,
                );
            }
            match storey {
                Storey::Card(card) => SmallCard::held(card, theme).render(inside, buf),
                Storey::New(card) => SmallCard::drawn(card, theme).render(inside, buf),
                Storey::Gap => fill(inside, " ", Style::new(), buf),
                Storey::More(count) => {
                    fill(inside, " ", owner.badge(), buf);
                    Centred(vec![format!("+{count}").into()]).render(inside, buf);
                }
            }
        }
    }
}

/// The part of a storey that its card takes.
pub fn between_rails(storey: Rect) -> Rect {
    storey.inner(Margin::new(1 + storey.width / 10, 0))
}

/// A card in a tower or in the air, which shows only its name.
pub struct SmallCard {
    card: Card,
    hue: Hue,
    is_new: bool,
    theme: Theme,
}

impl SmallCard {
    pub fn held(card: Card, theme: Theme) -> Self {
        Self {
            card,
            hue: hue(card, ACTIONS.of(theme)),
            is_new: false,
            theme,
        }
    }

    /// A card that has just been drawn. It is on white paper, as the brightest thing in its tower.
    pub fn drawn(card: Card, theme: Theme) -> Self {
        Self {
            hue: theme.palette.paper,
            is_new: true,
            ..Self::held(card, theme)
        }
    }

    pub fn fallen(card: Card, theme: Theme) -> Self {
        Self {
            hue: hue(card, SHADED_ACTIONS.of(theme)),
            ..Self::held(card, theme)
        }
    }
}

impl Widget for SmallCard {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            card,
            hue,
            is_new,
            theme,
        } = self;
        let style = if theme.has_solids() || is_new {
            hue.badge()
        } else {
            hue.ink().patch(STRONG)
        };
        for position in area.positions() {
            buf[position].reset();
        }
        buf.set_style(area, style);
        let seam = SCENERY.of(theme).abyss;
        if area.height > 1 && theme.has_solids() && seam != hue.fill {
            // A line parts each thick card from the one below it.
            fill(row(area, area.height - 1), "▁", Style::new().fg(seam), buf);
        }
        let name = if area.width > "ATTACK 5".len() as u16 {
            full_name(card)
        } else {
            card.to_string()
        };
        Centred(vec![Line::from(name)]).render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_is_shown_or_counted_and_the_leader_is_taller() {
        let card = Storey::Card("A1".parse().unwrap());
        for sizes in (0..40).flat_map(|first| (0..40).map(move |second| [first, second])) {
            let towers = fitted(sizes.map(|size| vec![card; size]), 11);
            let cards_in = |storey: &Storey| match *storey {
                Storey::More(count) => count,
                _ => 1,
            };
            let counted = towers
                .each_ref()
                .map(|tower| tower.iter().map(cards_in).sum::<usize>());
            assert_eq!(counted, sizes);
            let [first, second] = towers.map(|tower| tower.len());
            assert!(first.max(second) <= 11);
            assert_eq!(first.cmp(&second), sizes[0].cmp(&sizes[1]));
        }
    }
}
