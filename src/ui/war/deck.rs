//! The whole deck in a row, with Player 1's cards on the left and Player 2's on the right.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::ui::parts::{centred, fill, paint, row, split_bottom};
use crate::ui::theme::Theme;

const WIDEST_CARD: u16 = 3;

/// Where one player's cards are.
#[derive(Clone, Copy, Debug, Default)]
pub struct CardCounts {
    pub in_hand: usize,
    pub in_side_pile: usize,
    /// How many of the cards in the hand and the side pile were won in the battle on show.
    pub just_won: usize,
}

#[derive(Clone, Copy)]
struct HeldCard {
    owner: Player,
    is_in_side_pile: bool,
    is_just_won: bool,
}

pub struct DeckRow {
    pub holdings: [CardCounts; 2],
    /// The number of cards in the whole deck. Those that neither player holds leave a gap in the
    /// middle.
    pub deck_size: usize,
    pub theme: Theme,
}

impl Widget for DeckRow {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // Where the row is too narrow, two cards share each column.
        let per_column = if self.deck_size > area.width.into() {
            2
        } else {
            1
        };
        let columns = self.deck_size.div_ceil(per_column) as u16;
        let width = (area.width / columns).clamp(1, WIDEST_CARD);
        let height = area.height / per_column as u16;
        let whole = centred(area, Size::new(columns * width, area.height));
        for (index, card) in self.cards().into_iter().enumerate() {
            let x = whole.x + (index / per_column) as u16 * width;
            let y = whole.y + (index % per_column) as u16 * height;
            let place = Rect::new(x, y, width, height).intersection(area);
            match card {
                Some(card) => self.render_card(card, place, buf),
                None => fill(split_bottom(place, 1)[1], "·", self.theme.muted(), buf),
            }
        }
    }
}

impl DeckRow {
    /// The cards from left to right. Both players' newest cards are nearest to the middle.
    fn cards(&self) -> Vec<Option<HeldCard>> {
        let mut cards = vec![None; self.deck_size];
        for owner in Player::BOTH {
            let CardCounts {
                in_hand,
                in_side_pile,
                just_won,
            } = self.holdings[owner];
            let held = in_hand + in_side_pile;
            for index in 0..held {
                let place = [index, self.deck_size - 1 - index][owner];
                cards[place] = Some(HeldCard {
                    owner,
                    is_in_side_pile: index >= in_hand,
                    is_just_won: index + just_won >= held,
                });
            }
        }
        cards
    }

    fn render_card(&self, card: HeldCard, place: Rect, buf: &mut Buffer) {
        let hue = self.theme.player(card.owner);
        if card.is_in_side_pile && place.height == 1 {
            return fill(place, "▫", hue.ink(), buf);
        }
        // The cards of a side pile lie lower than those of the hand.
        let height = if card.is_in_side_pile {
            place.height / 2
        } else {
            place.height
        };
        let [_, strip] = split_bottom(place, height);
        render_edge_on(card.owner, self.theme, strip, buf);
        if card.is_just_won && self.theme.has_solids() {
            let top = row(strip, 0);
            fill(top, " ", hue.badge(), buf);
            Line::from("+").centered().render(top, buf);
        }
    }
}

/// Draws a face-down card as a strip, with a hairline between it and the next. Without solid
/// colours, the two players' cards differ in texture.
pub fn render_edge_on(owner: Player, theme: Theme, place: Rect, buf: &mut Buffer) {
    let hue = theme.player(owner);
    let style = theme.shape(hue);
    if owner == Player::Two && !theme.has_solids() {
        return fill(place, "░", style, buf);
    }
    let Some(last_column) = place.columns().next_back() else {
        return;
    };
    let body = Rect {
        width: place.width - 1,
        ..place
    };
    paint(body, hue, theme, buf);
    fill(last_column, "▉", style, buf);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn every_card_has_a_place_and_a_side_pile_lies_lower() {
        let holding = |in_hand, in_side_pile| CardCounts {
            in_hand,
            in_side_pile,
            just_won: 0,
        };
        let row = || DeckRow {
            holdings: [holding(3, 2), holding(1, 0)],
            deck_size: 8,
            theme: COLOURLESS,
        };
        assert_eq!(rendered(row(), 8, 2), ["▉▉▉    ░", "▉▉▉▉▉··░"]);
        assert_eq!(rendered(row(), 4, 2), ["▉▉▫·", "▉▫·░"]);
        assert_stays_inside(row, 20, 4);
    }
}
