//! The palettes for a terminal with 16 colours, or only 8.
//!
//! Some of these terminals show a bright colour as its plain one, and have no bright backgrounds.
//! So every fill is one of the plain eight, and nothing depends on a bright colour being brighter.

use ratatui::style::Color::{self, Black, Blue, Cyan, Gray, Green, Magenta, Red, White, Yellow};
use ratatui::style::Color::{LightCyan, LightGreen, LightMagenta, LightRed, LightYellow};
use ratatui::style::Style;

use super::palette::{Actions, Felts, Hue, Palette, Pigments, Scenery, Suits};

// Few of these colours can be read on both black and white. The others bring a background for their
// text, which on a black terminal does not show.
const YELLOW: Hue = dark_on(Yellow, ink(LightYellow).bg(Black));
const CYAN: Hue = dark_on(Cyan, ink(LightCyan).bg(Black));
const GREEN: Hue = dark_on(Green, ink(LightGreen).bg(Black));
const BLUE: Hue = light_on(Blue, ink(White).bg(Blue));
const RED: Hue = light_on(Red, ink(LightRed));
const MAGENTA: Hue = light_on(Magenta, ink(LightMagenta));
const GREY: Hue = dark_on(Gray, ink(Color::Reset));

const SUITS: Suits = Suits {
    black: GREY,
    red: Hue {
        on_fill: Red,
        shapes_on_fill: Red,
        ..dark_on(Gray, RED.text)
    },
    joker: Hue {
        on_fill: Blue,
        shapes_on_fill: Blue,
        ..dark_on(Gray, MAGENTA.text)
    },
};

pub const ON_THE_TERMINAL: Palette = Palette {
    text: Color::Reset,
    // The only grey that is darker than text is bright black, which may look like black.
    muted: ink(Color::Reset),
    players: [YELLOW, CYAN],
    neutral: GREY,
    accent: GREEN,
    marked: MAGENTA,
    good: GREEN,
    bad: RED,
    alarm: RED,
    series: [MAGENTA, GREEN, RED, BLUE, GREY, MAGENTA],
    funnel: Blue,
    bird: GREEN,
    actions: Actions {
        attack: RED,
        defend: GREEN,
        run: MAGENTA,
    },
    shaded_actions: Actions {
        attack: in_the_dark(RED, LightRed),
        defend: in_the_dark(GREEN, Green),
        run: in_the_dark(MAGENTA, LightMagenta),
    },
    scenery: Scenery {
        star: Gray,
        rim: Gray,
        rock: GREY,
        cliff: Black,
        abyss: Black,
    },
    suits: SUITS,
    shaded_suits: SUITS,
    felts: Felts {
        showdown: Blue,
        war: Blue,
        roads: Black,
    },
    pigments: Pigments {
        white: Gray,
        silver: Gray,
        grey: Green,
        black: Black,
        gold: Yellow,
        amber: Red,
        tan: Yellow,
        feather: Blue,
        wing: Magenta,
    },
    shades: None,
};

/// A table is blue or black, and the light colours can be read on both.
pub const ON_A_TABLE: Palette = Palette {
    text: White,
    muted: ink(Gray),
    players: [
        dark_on(Yellow, ink(LightYellow)),
        dark_on(Cyan, ink(LightCyan)),
    ],
    neutral: dark_on(Gray, ink(Gray)),
    accent: dark_on(Green, ink(LightGreen)),
    marked: light_on(Magenta, ink(White)),
    good: dark_on(Green, ink(LightGreen)),
    bad: light_on(Red, ink(White).bg(Red)),
    ..ON_THE_TERMINAL
};

const fn ink(colour: Color) -> Style {
    Style::new().fg(colour)
}

/// A colour whose badges have black letters.
const fn dark_on(fill: Color, text: Style) -> Hue {
    Hue {
        text,
        fill,
        on_fill: Black,
        shapes_on_fill: Black,
        is_bold_on_fill: false,
    }
}

/// A colour whose badges have white letters.
const fn light_on(fill: Color, text: Style) -> Hue {
    Hue {
        text,
        fill,
        on_fill: White,
        shapes_on_fill: Gray,
        is_bold_on_fill: true,
    }
}

/// A black patch that keeps its colour only in its letters.
const fn in_the_dark(hue: Hue, letters: Color) -> Hue {
    Hue {
        fill: Black,
        on_fill: letters,
        shapes_on_fill: hue.fill,
        ..hue
    }
}
