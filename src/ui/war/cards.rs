//! One playing card, face up or face down, at any size.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::games::war::{Card, Rank, Suit};
use crate::ui::parts::{Centred, Edge, Sprite, Tile, from_cell, row, sprite};
use crate::ui::theme::{BLACK_SUIT, Charset, Hue, JOKER, PLAYERS, RED_SUIT, Theme};

/// The pips of a two up to a ten, on three columns and seven rows.
const PIPS: [[&str; 7]; 9] = [
    ["", " o", "", "", "", " o", ""],
    ["", " o", "", " o", "", " o", ""],
    ["", "o o", "", "", "", "o o", ""],
    ["", "o o", "", " o", "", "o o", ""],
    ["", "o o", "", "o o", "", "o o", ""],
    ["", "o o", " o", "o o", "", "o o", ""],
    ["", "o o", " o", "o o", " o", "o o", ""],
    ["o o", "", "o o", " o", "o o", "", "o o"],
    ["o o", " o", "o o", "", "o o", " o", "o o"],
];

const COURT: [Sprite; 3] = [sprite!("jack"), sprite!("queen"), sprite!("king")];
const ACES: [Sprite; 4] = [
    sprite!("clubs"),
    sprite!("diamonds"),
    sprite!("hearts"),
    sprite!("spades"),
];
const LARGE_JOKER: Sprite = sprite!("joker");
const SMALL_JOKER: &str = "(^o^)";

pub fn hue(card: Card) -> Hue {
    match card.suit() {
        Some(suit) if suit.is_red() => RED_SUIT,
        Some(_) => BLACK_SUIT,
        None => JOKER,
    }
}

/// "10♥" in its colour.
pub fn code(card: Card) -> Span<'static> {
    Span::styled(index(card), hue(card).ink())
}

fn index(card: Card) -> String {
    card.rank()
        .symbol()
        .chars()
        .chain(card.suit().map(Suit::symbol))
        .collect()
}

pub struct CardBack {
    pub owner: Player,
    pub theme: Theme,
}

impl Widget for CardBack {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Tile::plain(PLAYERS[self.owner], self.theme).render(area, buf);
        for line in Tile::inside(area).rows() {
            Span::styled("░".repeat(line.width.into()), Style::new().not_bold()).render(line, buf);
        }
    }
}

/// A card that is partly under the next. It has only its top corner, so nothing shows cut in half.
pub struct CoveredCard {
    pub card: Card,
    pub theme: Theme,
}

impl Widget for CoveredCard {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Tile::plain(hue(self.card), self.theme).render(area, buf);
        index(self.card).render(Tile::inside(area), buf);
    }
}

pub struct CardFace {
    pub card: Card,
    pub edge: Edge,
    pub theme: Theme,
}

impl Widget for CardFace {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { card, edge, theme } = self;
        let hue = hue(card);
        Tile { hue, edge, theme }.render(area, buf);
        let inside = Tile::inside(area);
        let last_row = row(inside, inside.height.saturating_sub(1));
        Line::from(index(card)).render(inside, buf);
        Line::from(index(card))
            .right_aligned()
            .render(last_row, buf);

        let suit = match card.suit() {
            Some(suit) => suit.symbol().to_string(),
            None => SMALL_JOKER.into(),
        };
        let is_large = inside.height >= 7 && inside.width >= 7;
        match PIPS.get(usize::from(card.rank().0)) {
            Some(pips) if is_large => render_pips(pips, &suit, inside, buf),
            None if is_large && theme.charset == Charset::Unicode => {
                picture(card).themed(theme).render(inside, buf)
            }
            _ => Centred(vec![suit.into()]).render(inside, buf),
        }
    }
}

fn render_pips(pips: &[&str], suit: &str, area: Rect, buf: &mut Buffer) {
    let step = (area.width - 7) / 2;
    let left = area.x + area.width / 2 - step;
    let top = area.y + (area.height - 7) / 2;
    for (y, pips) in (top..).zip(pips) {
        for (column, _) in pips.match_indices('o') {
            suit.render(from_cell(area, left + column as u16 * step, y), buf);
        }
    }
}

/// For a jack or higher.
fn picture(card: Card) -> Sprite<'static> {
    match card.suit() {
        None => LARGE_JOKER,
        Some(suit) if card.rank() == Rank::ACE => ACES[suit as usize],
        Some(_) => COURT[usize::from(card.rank().0 - Rank::JACK.0)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    fn face(card: &str) -> CardFace {
        let card = Rank::all()
            .flat_map(Rank::cards)
            .find(|it| it.to_string() == card)
            .unwrap();
        CardFace {
            card,
            edge: Edge::Plain,
            theme: COLOURLESS,
        }
    }

    #[test]
    fn a_small_card_has_its_index_in_two_corners() {
        assert_eq!(
            rendered(face("10H"), 7, 5),
            ["╭─────╮", "│10♥  │", "│  ♥  │", "│  10♥│", "╰─────╯"]
        );
        assert_eq!(
            rendered(face("JK"), 7, 5)[1..4],
            ["│JK   │", "│(^o^)│", "│   JK│"]
        );
        assert_eq!(
            rendered(
                CardBack {
                    owner: Player::One,
                    theme: COLOURLESS
                },
                4,
                3
            ),
            ["╭──╮", "│░░│", "╰──╯"]
        );
    }

    #[test]
    fn a_large_card_has_as_many_pips_as_its_rank() {
        for rank in 2..=10 {
            assert_eq!(
                rendered(face(&format!("{rank}S")), 15, 11)
                    .concat()
                    .matches('♠')
                    .count(),
                rank + 2
            );
        }
        ["10S", "KH", "JK"]
            .into_iter()
            .for_each(|card| assert_stays_inside(|| face(card), 15, 11));
    }
}
