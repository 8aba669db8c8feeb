//! The palettes for a terminal with 16 colours, or only 8.
//!
//! Some of these terminals show a bright colour as its plain one, and have no bright backgrounds.
//! So every fill is one of the plain eight, and nothing depends on a bright colour being brighter.
//! Few of these colours can be read on both black and white, so the whole screen is painted black.

use ratatui::style::Color::{self, Black, Blue, Cyan, Gray, Green, Magenta, Red, White, Yellow};
use ratatui::style::Color::{LightCyan, LightGreen, LightMagenta, LightRed, LightYellow};
use ratatui::style::Style;

use super::palette::{Hue, Palette, Pigments};

const YELLOW: Hue = dark_on(Yellow, ink(LightYellow));
const CYAN: Hue = dark_on(Cyan, ink(LightCyan));
pub const GREEN: Hue = dark_on(Green, ink(LightGreen));
/// Blue letters cannot be read on black, so this colour's text is white on a blue patch.
const BLUE: Hue = light_on(Blue, ink(White).bg(Blue));
pub const RED: Hue = light_on(Red, ink(LightRed));
pub const MAGENTA: Hue = light_on(Magenta, ink(LightMagenta));
pub const GREY: Hue = dark_on(Gray, ink(Gray));

pub const ON_THE_TERMINAL: Palette = Palette {
    text: Gray,
    // The only grey that is darker than text is bright black, which may look like black.
    muted: ink(Gray),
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
    paper: GREY,
    dot_on_a_bar: None,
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
};

/// A table is blue or black, and the light colours can be read on both.
pub const ON_A_TABLE: Palette = Palette {
    text: White,
    marked: light_on(Magenta, ink(White)),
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

/// Paper with print in one colour. Away from the paper, the print looks like `elsewhere`.
pub const fn printed_on(paper: Color, print: Color, elsewhere: Hue) -> Hue {
    Hue {
        on_fill: print,
        shapes_on_fill: print,
        ..dark_on(paper, elsewhere.text)
    }
}

/// A black patch that keeps its colour only in its letters.
pub const fn in_the_dark(hue: Hue, letters: Color) -> Hue {
    Hue {
        fill: Black,
        on_fill: letters,
        shapes_on_fill: hue.fill,
        ..hue
    }
}
