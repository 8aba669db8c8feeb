//! Where everything lies on Showdown's table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use super::cards::{CardSizes, LARGE, MEDIUM, SMALL};
use crate::ui::parts::{centred, split_bottom};

const WIDEST_CAPTION: u16 = 46;

/// The rows that belong to one player.
#[derive(Clone, Copy)]
pub struct Side {
    pub name: Rect,
    pub hand: Rect,
    /// The row for "new!" and "lost". It is empty if there is none to spare.
    pub labels: Rect,
}

pub struct Places {
    /// The size of a card in a hand.
    pub held: Size,
    pub sides: [Side; 2],
    /// Everything between the two hands.
    pub middle: Rect,
    pub in_play: [Rect; 2],
    pub caption: Rect,
    /// The row of the discard pile and the abyss.
    pub piles: Rect,
}

impl Places {
    pub fn new(table: Rect) -> Self {
        let area = table.inner(Margin::new(2, 0));
        let CardSizes { held, played } = card_sizes(area);
        // The labels have a row each, unless the cards in play would have no room for their
        // pictures.
        let labels = u16::from(area.height >= 2 * (held.height + 2) + 8);
        let area = centred(
            area,
            Size::new(area.width, 2 * (held.height + 5) + played.height),
        );
        let rows = [
            Length(1),
            Length(held.height),
            Length(labels),
            Fill(1),
            Length(labels),
            Length(held.height),
            Length(1),
        ];
        let [name_1, hand_1, labels_1, middle, labels_2, hand_2, name_2] =
            area.layout(&Layout::vertical(rows));

        let duel = centred(
            middle,
            Size::new(2 * played.width + WIDEST_CAPTION, middle.height),
        );
        let columns = Layout::horizontal([Length(played.width), Fill(1), Length(played.width)]);
        let [left, between, right] = duel.layout(&columns);
        let [caption, piles] = split_bottom(between, Self::piles_height(middle));
        Self {
            held,
            sides: [
                Side {
                    name: name_1,
                    hand: hand_1,
                    labels: labels_1,
                },
                Side {
                    name: name_2,
                    hand: hand_2,
                    labels: labels_2,
                },
            ],
            middle,
            in_play: [left, right].map(|column| centred(column, played)),
            caption: caption.inner(Margin::new(1, 0)),
            piles,
        }
    }

    fn piles_height(middle: Rect) -> u16 {
        if middle.height >= 10 { 4 } else { 2 }
    }
}

/// The places of the discard pile and the abyss, side by side in `area`.
pub fn pile_places(area: Rect) -> [Rect; 2] {
    let area = centred(
        area,
        Size::new(
            area.width.saturating_sub(2).min(WIDEST_CAPTION),
            area.height,
        ),
    );
    area.layout(&Layout::horizontal([Fill(3), Fill(2)]).flex(Flex::Center))
}

/// The largest card sizes that leave room for a usual hand, and for a caption between the cards in
/// play.
fn card_sizes(area: Rect) -> CardSizes {
    let fits = |CardSizes { held, played }: &CardSizes| {
        area.width >= (12 * held.width).max(2 * played.width + 30)
            && area.height >= 2 * (held.height + 2) + played.height
    };
    [LARGE, MEDIUM].into_iter().find(fits).unwrap_or(SMALL)
}
