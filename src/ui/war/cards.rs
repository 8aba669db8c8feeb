//! One playing card, face up or face down, at any size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::colours::{CARDS, SHADED_CARDS, Suits};
use super::layout::{CARD_SIZES, CardSize, Emblem};
use crate::games::Player;
use crate::games::war::{Card, Rank, Suit};
use crate::ui::parts::{Centred, Edge, Sprite, Tile, fill, row, sprite};
use crate::ui::theme::{Hue, Theme};

const COURT: [Sprite; 3] = [sprite!("jack"), sprite!("queen"), sprite!("king")];
const SUITS: [Sprite; 4] = [
    sprite!("clubs"),
    sprite!("diamonds"),
    sprite!("hearts"),
    sprite!("spades"),
];

const SMALL_SUITS: [Sprite; 4] = [
    sprite!("clubs-small"),
    sprite!("diamonds-small"),
    sprite!("hearts-small"),
    sprite!("spades-small"),
];

pub fn hue(card: Card, suits: Suits) -> Hue {
    match card.suit() {
        Some(suit) if suit.is_red() => suits.red,
        Some(_) => suits.black,
        None => suits.joker,
    }
}

/// A card in two or three characters: "10♥".
pub fn index(card: Card) -> String {
    let rank = card.rank().symbol().chars();
    rank.chain(card.suit().map(Suit::symbol)).collect()
}

pub struct CardBack {
    pub owner: Player,
    pub theme: Theme,
}

impl Widget for CardBack {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Tile::plain(self.theme.player(self.owner), self.theme).render(area, buf);
        fill(Tile::inside(area), "░", Style::new().not_bold(), buf);
    }
}

/// How a card has fared in its battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardResult {
    Undecided,
    Won,
    Lost,
}

pub struct CardFace {
    pub card: Card,
    pub result: CardResult,
    pub theme: Theme,
}

impl Widget for CardFace {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.tile().render(area, buf);
        let inside = Tile::inside(area);
        let last_row = row(inside, inside.height.saturating_sub(1));
        let index = Line::from(index(self.card));
        let suits = |size: &CardSize| {
            size.outline.width <= area.width
                && size.outline.height <= area.height
                && self.theme.can_draw_at(size.scale)
        };
        let Some(size) = CARD_SIZES.into_iter().find(suits) else {
            return Centred(vec![index]).render(inside, buf);
        };
        let rank = self.render_rank_and_emblem(size, inside, buf);
        if rank.bottom() < inside.bottom() {
            index.render(last_row, buf);
        } else {
            index.right_aligned().render(last_row, buf);
        }
    }
}

impl CardFace {
    fn tile(&self) -> Tile {
        let (suits, edge) = match self.result {
            CardResult::Undecided => (CARDS.of(self.theme), Edge::Plain),
            CardResult::Won => (CARDS.of(self.theme), Edge::Winner),
            CardResult::Lost => (SHADED_CARDS.of(self.theme), Edge::Plain),
        };
        Tile {
            hue: hue(self.card, suits),
            edge,
            theme: self.theme,
        }
    }

    /// Draws the rank at the top left and the emblem at the bottom right. Returns the rank's area.
    fn render_rank_and_emblem(&self, size: CardSize, inside: Rect, buf: &mut Buffer) -> Rect {
        let spare = Size::new(
            inside.width - size.face.width,
            inside.height - size.face.height,
        );
        let area = inside.inner(Margin::new(
            spare.width.min(2 * size.scale) / 2,
            spare.height.min(2) / 2,
        ));
        let ink = self.tile().hue.shapes_on_fill;

        let rank_pixels = size
            .font
            .rows(self.card.rank().symbol())
            .unwrap_or_default()
            .join("\n");
        let rank = Sprite::new(&rank_pixels).scaled(size.scale);
        let rank_area = area.resize(rank.size()).intersection(area);
        rank.in_ink(ink).themed(self.theme).render(rank_area, buf);

        let emblem = match (size.emblem, self.card.suit()) {
            (Emblem::Picture, _) => picture(self.card).scaled(size.scale),
            (Emblem::SmallSuit, Some(suit))
                if rank_area.width + SMALL_SUITS[0].size().width < area.width =>
            {
                SMALL_SUITS[suit as usize]
            }
            (Emblem::SmallSuit | Emblem::None, _) => return rank_area,
        };
        let Size { width, height } = emblem.size();
        let corner = Rect::new(area.right() - width, area.bottom() - height, width, height);
        emblem.in_ink(ink).themed(self.theme).render(corner, buf);
        rank_area
    }
}

fn picture(card: Card) -> Sprite<'static> {
    let rank = card.rank();
    match card.suit() {
        None => sprite!("joker"),
        Some(_) if (Rank::JACK..=Rank::KING).contains(&rank) => {
            COURT[usize::from(rank.0 - Rank::JACK.0)]
        }
        Some(suit) => SUITS[suit as usize],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{ASCII, COLOURLESS, assert_stays_inside, rendered};

    fn face(card: &str, theme: Theme) -> CardFace {
        let mut deck = Rank::all().flat_map(Rank::cards);
        CardFace {
            card: deck.find(|it| it.to_string() == card).unwrap(),
            result: CardResult::Undecided,
            theme,
        }
    }

    #[test]
    fn every_card_has_a_face_of_its_own_and_a_large_rank() {
        for theme in [COLOURLESS, ASCII] {
            let mut faces = std::collections::BTreeSet::new();
            for card in Rank::all().flat_map(Rank::cards) {
                let lines = rendered(face(&card.to_string(), theme), 16, 11);
                let inked = lines[1..7].iter().filter(|line| line.contains(['█', '▀']));
                assert!(inked.count() >= 4, "{lines:#?}");
                faces.insert(lines);
            }
            assert_eq!(faces.len(), 53, "only the two jokers are alike");
        }
    }

    #[test]
    fn a_card_of_any_size_stays_inside_its_area() {
        for card in ["10S", "KH", "JK"] {
            assert_stays_inside(|| face(card, COLOURLESS), 31, 21);
        }
    }
}
