//! Where everything lies on Showdown's table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::ui::parts::{centred, split_bottom};

/// The sizes of the table's pieces, on one size of table.
#[derive(Clone, Copy)]
struct Scale {
    played_card: Size,
    /// A card in a tower, with the rails on its two sides.
    held_card: Size,
    caption_height: u16,
    ground_height: u16,
}

const HUGE: Scale = Scale {
    played_card: Size::new(39, 29),
    held_card: Size::new(16, 3),
    caption_height: 8,
    ground_height: 8,
};
const LARGE: Scale = Scale {
    played_card: Size::new(27, 20),
    held_card: Size::new(10, 2),
    caption_height: 7,
    ground_height: 6,
};
const ROOMY: Scale = Scale {
    played_card: Size::new(21, 13),
    held_card: Size::new(8, 1),
    caption_height: 6,
    ground_height: 5,
};
const USUAL: Scale = Scale {
    played_card: Size::new(16, 13),
    held_card: Size::new(6, 1),
    caption_height: 4,
    ground_height: 4,
};
const SHORT: Scale = Scale {
    played_card: Size::new(16, 11),
    ground_height: 3,
    ..USUAL
};
const SHORTEST: Scale = Scale {
    played_card: Size::new(16, 8),
    ..SHORT
};

/// The least number of columns between the two played cards, and between each and its tower.
const BETWEEN_CARDS: u16 = 4;
const BESIDE_TOWER: u16 = 2;

impl Scale {
    fn fits(&self, area: Rect) -> bool {
        let one_side = self.held_card.width + BESIDE_TOWER + self.played_card.width;
        let height = self.played_card.height + self.caption_height + self.ground_height;
        2 * one_side + BETWEEN_CARDS <= area.width && height <= area.height
    }
}

pub struct Places {
    pub sky: Rect,
    pub ground: Rect,
    /// The room for each tower, from the top of the table down to the ground.
    pub towers: [Rect; 2],
    pub held_card: Size,
    pub played: [Rect; 2],
    pub caption: Rect,
}

impl Places {
    pub fn new(table: Rect) -> Self {
        let inside = table.inner(Margin::new(2, 0));
        let scale = [HUGE, LARGE, ROOMY, USUAL, SHORT]
            .into_iter()
            .find(|scale| scale.fits(inside))
            .unwrap_or(SHORTEST);
        let [sky, ground] = split_bottom(table, scale.ground_height);

        let tower = Length(scale.held_card.width);
        let columns = Layout::horizontal([tower, Fill(1), tower]).spacing(1);
        let [left, stage, right] = sky.inner(Margin::new(2, 0)).layout(&columns);
        let [duel, caption] = split_bottom(stage, scale.caption_height);

        let card = scale.played_card;
        let gap =
            (duel.width.saturating_sub(2 * card.width) / 3).clamp(BETWEEN_CARDS, card.width / 2);
        let pair = Layout::horizontal([card.width; 2])
            .spacing(gap)
            .flex(Flex::Center);
        let below_the_edge = |tower: Rect| split_bottom(tower, tower.height - 1)[1];
        // The cards stand just above the words that are about them.
        let [_, duel] = split_bottom(duel, card.height + (duel.height - card.height) / 2);
        Self {
            sky,
            ground,
            towers: [left, right].map(below_the_edge),
            held_card: scale.held_card,
            played: duel.layout(&pair).map(|column| centred(column, card)),
            caption,
        }
    }
}
