//! Where everything lies on War's table, and how large its cards are.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::ui::parts::{Font, centred};

/// What is drawn in a card's bottom right corner.
#[derive(Clone, Copy)]
pub enum Emblem {
    /// The picture of a court card, or the suit of any other.
    Picture,
    SmallSuit,
    None,
}

/// One size of card, and how its face is drawn.
#[derive(Clone, Copy)]
pub struct CardSize {
    pub outline: Size,
    /// The room that the rank and the emblem need inside the outline.
    pub face: Size,
    pub font: Font,
    pub scale: u16,
    pub emblem: Emblem,
    /// The rows that a stage needs for cards of this size and a game's result together. `None` if
    /// the last cards never have this size.
    stage_with_result: Option<u16>,
}

const HUGE: CardSize = CardSize {
    outline: Size::new(45, 30),
    face: Size::new(40, 26),
    font: Font::RANKS,
    scale: 3,
    emblem: Emblem::Picture,
    stage_with_result: None,
};
const LARGE: CardSize = CardSize {
    outline: Size::new(33, 22),
    face: Size::new(27, 17),
    scale: 2,
    stage_with_result: Some(32),
    ..HUGE
};
const ROOMY: CardSize = CardSize {
    outline: Size::new(29, 19),
    stage_with_result: None,
    ..LARGE
};
const USUAL: CardSize = CardSize {
    outline: Size::new(19, 13),
    face: Size::new(13, 9),
    scale: 1,
    stage_with_result: Some(26),
    ..ROOMY
};
const NARROW: CardSize = CardSize {
    outline: Size::new(16, 11),
    stage_with_result: None,
    ..USUAL
};
const SHORT: CardSize = CardSize {
    outline: Size::new(16, 8),
    face: Size::new(13, 6),
    emblem: Emblem::SmallSuit,
    stage_with_result: Some(16),
    ..NARROW
};
/// ASCII has no half blocks, so it can draw only at an even scale.
const SHORT_IN_ASCII: CardSize = CardSize {
    face: Size::new(14, 6),
    font: Font::LETTERS,
    scale: 2,
    emblem: Emblem::None,
    ..SHORT
};
const SMALL: CardSize = CardSize {
    outline: Size::new(13, 5),
    face: Size::new(9, 3),
    scale: 1,
    stage_with_result: None,
    ..SHORT_IN_ASCII
};

/// The sizes, largest first.
pub const CARD_SIZES: [CardSize; 8] = [
    HUGE,
    LARGE,
    ROOMY,
    USUAL,
    NARROW,
    SHORT,
    SHORT_IN_ASCII,
    SMALL,
];

/// A card that has room for nothing but its name.
const NAME_ONLY: Size = Size::new(7, 3);

/// The least number of columns between the two cards.
const GAP: u16 = 3;

/// A table has a margin from the first of these heights, and a row between its parts from the
/// second.
const MARGIN_FROM: u16 = 22;
const SPACING_FROM: u16 = 30;

/// The deck takes one row in this many.
const ROWS_PER_DECK_ROW: u16 = 11;

/// The parts of the table, from top to bottom.
pub struct Places {
    pub names: Rect,
    pub cards: Rect,
    pub caption: Rect,
    pub holdings: Rect,
    pub deck: Rect,
}

impl Places {
    pub fn new(table: Rect) -> Self {
        let margin = u16::from(table.height >= MARGIN_FROM);
        let gap = u16::from(table.height >= SPACING_FROM);
        let deck_height = (table.height / ROWS_PER_DECK_ROW).clamp(2, 4);
        let rows = [
            Length(margin),
            Length(1),
            Fill(1),
            Length(2),
            Length(gap),
            Length(1),
            Length(deck_height),
            Length(1),
        ];
        let inside = table.inner(Margin::new(1, 0));
        let [_, names, cards, caption, _, holdings, deck, _] =
            inside.layout(&Layout::vertical(rows));
        let indented = |row: Rect| row.inner(Margin::new(1, 0));
        Self {
            names: indented(names),
            cards,
            caption: caption.inner(Margin::new(margin, 0)),
            holdings: indented(holdings),
            deck,
        }
    }
}

/// The places of the two largest cards that fit side by side, with a column to spare on each side.
pub fn card_places(area: Rect) -> [Rect; 2] {
    let fits = |card: &Size| 2 * card.width + GAP + 2 <= area.width && card.height <= area.height;
    let outlines = CARD_SIZES.into_iter().map(|size| size.outline);
    let card = outlines.chain([NAME_ONLY]).find(fits).unwrap_or_default();
    let gap = (area.width.saturating_sub(2 * card.width) / 3).clamp(GAP, GAP.max(card.width / 2));
    let columns = Layout::horizontal([card.width; 2])
        .spacing(gap)
        .flex(Flex::Center);
    area.layout(&columns).map(|column| centred(column, card))
}

/// The rows that the last cards keep when the result is announced.
pub fn last_cards_height(stage: Rect) -> u16 {
    let fits = |size: &CardSize| {
        size.stage_with_result
            .is_some_and(|rows| rows <= stage.height)
    };
    CARD_SIZES
        .into_iter()
        .find(fits)
        .unwrap_or(SMALL)
        .outline
        .height
}
