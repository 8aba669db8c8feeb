//! The colours of War's cards and table.

use ratatui::style::Color::{self, Blue, Gray, Indexed, Red};

use crate::ui::theme::full::{self, hue};
use crate::ui::theme::{ByPalette, Hue, basic};

pub const FELT: ByPalette<Color> = ByPalette {
    full: Indexed(22),
    basic: Blue,
};

pub const CARDS: ByPalette<Suits> = ByPalette {
    full: suits(full::PAPER, 160),
    basic: BASIC_CARDS,
};

/// The suits of a card that has lost its battle.
pub const SHADED_CARDS: ByPalette<Suits> = ByPalette {
    full: suits(249, 124),
    basic: BASIC_CARDS,
};

const BASIC_CARDS: Suits = Suits {
    black: basic::GREY,
    red: basic::printed_on(Gray, Red, basic::RED),
    joker: basic::printed_on(Gray, Blue, basic::MAGENTA),
};

/// The fill of each suit is the paper.
#[derive(Clone, Copy, Debug)]
pub struct Suits {
    pub black: Hue,
    pub red: Hue,
    pub joker: Hue,
}

const fn suits(paper: u8, red: u8) -> Suits {
    Suits {
        black: full::paper(paper),
        red: hue(167, paper, Indexed(red)),
        joker: hue(134, paper, Indexed(91)),
    }
}
