//! The colours of Roads' board.

use ratatui::style::Color::{self, Black, Indexed};

use crate::ui::theme::full::{BLACK, WHITE, patch};
use crate::ui::theme::{ByPalette, Hue, Theme};

pub const FELT: ByPalette<Color> = ByPalette {
    full: Indexed(234),
    basic: Black,
};

const SHADES: Shades = Shades {
    tiles_ahead: [Indexed(237), Indexed(240)],
    tiles_behind: [[Indexed(94), Indexed(136)], [Indexed(23), Indexed(31)]],
    heat: [
        [
            patch(236, WHITE),
            patch(58, WHITE),
            patch(94, WHITE),
            patch(136, BLACK),
            patch(178, BLACK),
            patch(220, BLACK),
        ],
        [
            patch(236, WHITE),
            patch(23, WHITE),
            patch(30, WHITE),
            patch(38, BLACK),
            patch(45, BLACK),
            patch(123, BLACK),
        ],
    ],
};

#[derive(Clone, Copy, Debug)]
pub struct Shades {
    /// Neighbouring tiles of a road take turns in two shades, so that they can be counted.
    pub tiles_ahead: [Color; 2],
    /// The two shades of the tiles that each player has passed.
    pub tiles_behind: [[Color; 2]; 2],
    /// The heat map's colours for each player's road, from impossible to most likely.
    pub heat: [[Hue; 6]; 2],
}

/// The shades for painting the board. `None` if the terminal has too few colours, so that patterns
/// must be used instead.
pub fn shades(theme: Theme) -> Option<&'static Shades> {
    let shades = ByPalette {
        full: Some(&SHADES),
        basic: None,
    };
    shades.of(theme).filter(|_| theme.has_solids())
}
