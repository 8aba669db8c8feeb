//! The colours of Showdown's cards and landscape.

use ratatui::style::Color::{self, Black, Blue, Gray, Green, Indexed, LightMagenta, LightRed};

use crate::ui::theme::full::{BLACK, GREY, WHITE, hue, patch};
use crate::ui::theme::{ByPalette, Hue, basic, full};

pub const FELT: ByPalette<Color> = ByPalette {
    full: Indexed(17),
    basic: Blue,
};

pub const ACTIONS: ByPalette<Actions> = ByPalette {
    full: Actions {
        attack: hue(167, 124, WHITE),
        defend: full::GREEN,
        run: hue(134, 97, WHITE),
    },
    basic: Actions {
        attack: basic::RED,
        defend: basic::GREEN,
        run: basic::MAGENTA,
    },
};

/// The cards that have come off worse, or have fallen into the chasm.
pub const SHADED_ACTIONS: ByPalette<Actions> = ByPalette {
    full: Actions {
        attack: hue(167, 52, GREY),
        defend: hue(28, 22, GREY),
        run: hue(134, 53, GREY),
    },
    basic: Actions {
        attack: basic::in_the_dark(basic::RED, LightRed),
        defend: basic::in_the_dark(basic::GREEN, Green),
        run: basic::in_the_dark(basic::MAGENTA, LightMagenta),
    },
};

pub const SCENERY: ByPalette<Scenery> = ByPalette {
    full: Scenery {
        star: Indexed(103),
        rim: Indexed(242),
        rock: patch(238, WHITE),
        cliff: Indexed(235),
        abyss: BLACK,
    },
    basic: Scenery {
        star: Gray,
        rim: Gray,
        rock: basic::GREY,
        cliff: Black,
        abyss: Black,
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Actions {
    pub attack: Hue,
    pub defend: Hue,
    pub run: Hue,
}

#[derive(Clone, Copy, Debug)]
pub struct Scenery {
    pub star: Color,
    /// The lit top of the ground.
    pub rim: Color,
    pub rock: Hue,
    /// The walls of the chasm.
    pub cliff: Color,
    pub abyss: Color,
}
