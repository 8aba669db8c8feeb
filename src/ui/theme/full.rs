//! The palettes for a terminal with 256 colours. They leave out the first 16, which each terminal
//! sets as it likes.

use ratatui::style::Color::{self, Indexed};
use ratatui::style::Style;

use super::palette::{Hue, Palette, Pigments};

pub const WHITE: Color = Indexed(231);
pub const GREY: Color = Indexed(248);
pub const BLACK: Color = Indexed(16);

const YELLOW: Hue = hue(136, 220, BLACK);
const CYAN: Hue = hue(31, 45, BLACK);
const RED: Hue = hue(167, 160, WHITE);
pub const GREEN: Hue = hue(28, 28, WHITE);
const VIOLET: Hue = hue(99, 99, WHITE);
const ORANGE: Hue = hue(166, 166, BLACK);
const PINK: Hue = hue(162, 162, WHITE);

/// The paper is not quite white, so that a card shows on a white terminal.
pub const PAPER: u8 = 254;

/// The terminal's background may be dark or light, so coloured text is a middle tone.
pub const ON_THE_TERMINAL: Palette = Palette {
    text: Color::Reset,
    muted: Style::new().fg(Indexed(244)),
    players: [YELLOW, CYAN],
    neutral: hue(244, 242, WHITE),
    accent: VIOLET,
    marked: ORANGE,
    good: GREEN,
    bad: RED,
    alarm: hue(167, 203, BLACK),
    series: [
        PINK,
        GREEN,
        ORANGE,
        VIOLET,
        hue(95, 95, WHITE),
        hue(65, 65, WHITE),
    ],
    funnel: Indexed(241),
    bird: hue(63, 63, WHITE),
    paper: paper(PAPER),
    dot_on_a_bar: Some(Indexed(226)),
    pigments: Pigments {
        white: WHITE,
        silver: Indexed(251),
        grey: Indexed(244),
        black: BLACK,
        gold: Indexed(220),
        amber: Indexed(172),
        tan: Indexed(173),
        feather: Indexed(69),
        wing: Indexed(62),
    },
};

/// A table is dark on every terminal, so its text is brighter. Filled shapes keep their colours.
pub const ON_A_TABLE: Palette = Palette {
    text: WHITE,
    muted: Style::new().fg(Indexed(249)),
    players: [with_text(YELLOW, 220), with_text(CYAN, 45)],
    neutral: hue(249, 252, BLACK),
    accent: with_text(VIOLET, 183),
    marked: with_text(ORANGE, 215),
    good: with_text(GREEN, 120),
    bad: with_text(RED, 210),
    ..ON_THE_TERMINAL
};

/// A colour from the numbers of its text and its fill.
pub const fn hue(text: u8, fill: u8, on_fill: Color) -> Hue {
    Hue {
        text: Style::new().fg(Indexed(text)),
        fill: Indexed(fill),
        on_fill,
        shapes_on_fill: on_fill,
        is_bold_on_fill: true,
    }
}

/// A colour that is only ever a background.
pub const fn patch(fill: u8, on_fill: Color) -> Hue {
    hue(fill, fill, on_fill)
}

const fn with_text(hue: Hue, text: u8) -> Hue {
    Hue {
        text: Style::new().fg(Indexed(text)),
        ..hue
    }
}

/// Paper of this colour. Away from the paper, its print has the colour of ordinary text.
pub const fn paper(fill: u8) -> Hue {
    Hue {
        text: Style::new().fg(Color::Reset),
        ..patch(fill, BLACK)
    }
}
