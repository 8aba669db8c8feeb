//! Every colour, named by its role, and the ways of doing without colour or Unicode.
//!
//! The terminal keeps its own background, which may be dark or light. So coloured text is a middle
//! tone from the 256-colour palette, and anything brighter brings a background of its own.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use super::ascii;
use crate::games::Outcome;

const WHITE: Color = Color::Indexed(231);
const BLACK: Color = Color::Indexed(16);
const GREY: Color = Color::Indexed(244);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// For writing over something that may have a colour.
pub const OVERWRITTEN: Style = Style::reset().bold();
pub const MUTED: Style = Style::new().fg(GREY);
/// For what is out of the ordinary, such as a changed rule.
pub const NOTE: Style = MARKED.ink();
pub const SELECTED: Style = Style::new().bold().reversed();
pub const PROBLEM: Style = Style::new().fg(RED.text).bold();
pub const GAIN: Style = FINISH.ink().bold();
pub const LOSS: Style = RED.ink().bold();
/// What the bird says.
pub const SPEECH: Style = Style::new().italic();

/// One colour in its uses: as text, and as a filled shape with something written on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue {
    pub text: Color,
    pub fill: Color,
    pub on_fill: Color,
}

impl Hue {
    const fn new(text: u8, fill: u8, on_fill: Color) -> Self {
        Self {
            text: Color::Indexed(text),
            fill: Color::Indexed(fill),
            on_fill,
        }
    }

    const fn ground(fill: u8, on_fill: Color) -> Self {
        Self::new(fill, fill, on_fill)
    }

    pub const fn ink(self) -> Style {
        Style::new().fg(self.text)
    }

    /// For bars and lines, which need less contrast than letters do.
    pub const fn shape(self) -> Style {
        Style::new().fg(self.fill)
    }

    pub const fn badge(self) -> Style {
        Style::new().fg(self.on_fill).bg(self.fill).bold()
    }
}

const RED: Hue = Hue::new(167, 160, WHITE);

/// Yellow and blue.
pub const PLAYERS: [Hue; 2] = [Hue::new(136, 178, BLACK), Hue::new(33, 27, WHITE)];
pub const NEUTRAL: Hue = Hue::new(244, 242, WHITE);
pub const CHART: Hue = Hue::new(30, 37, BLACK);
/// The part of a chart that is pointed at.
pub const MARKED: Hue = Hue::new(166, 166, BLACK);

/// For lines in one chart, which are neither player's.
pub const SERIES: [Hue; 5] = [CHART, RUN, MARKED, FINISH, Hue::new(162, 162, WHITE)];

pub const ATTACK: Hue = Hue::new(167, 124, WHITE);
pub const DEFEND: Hue = Hue::new(30, 30, WHITE);
pub const RUN: Hue = Hue::new(134, 97, WHITE);

pub const WAR: Hue = RED;
pub const BLACK_SUIT: Hue = Hue {
    text: Color::Reset,
    fill: PAPER,
    on_fill: BLACK,
};
pub const RED_SUIT: Hue = Hue {
    text: RED.text,
    fill: PAPER,
    on_fill: RED.fill,
};

pub const JOKER: Hue = Hue {
    text: RUN.text,
    fill: PAPER,
    on_fill: Color::Indexed(91),
};

/// Not quite white, so that a card shows on a white terminal.
const PAPER: Color = Color::Indexed(254);

/// The ground of one of Roads' two tracks.
pub struct Ground {
    pub ahead: Color,
    /// Of the dots that mark the steps ahead.
    pub steps: Color,
    pub behind: Color,
    /// Round the pawn, so that it shows on both.
    pub rim: Color,
}

pub const GROUNDS: [Ground; 2] = [
    Ground {
        ahead: Color::Indexed(58),
        steps: Color::Indexed(220),
        behind: Color::Indexed(136),
        rim: Color::Indexed(227),
    },
    Ground {
        ahead: Color::Indexed(17),
        steps: Color::Indexed(75),
        behind: Color::Indexed(25),
        rim: Color::Indexed(123),
    },
];

/// For each player's road, from where they cannot be to where they most likely are.
pub const HEAT: [[Hue; 6]; 2] = [
    [
        COLD,
        Hue::ground(58, WHITE),
        Hue::ground(100, WHITE),
        Hue::ground(142, BLACK),
        Hue::ground(184, BLACK),
        Hue::ground(226, BLACK),
    ],
    [
        COLD,
        Hue::ground(17, WHITE),
        Hue::ground(25, WHITE),
        Hue::ground(33, BLACK),
        Hue::ground(45, BLACK),
        Hue::ground(87, BLACK),
    ],
];
const COLD: Hue = Hue::ground(236, WHITE);

/// The winner's colour, if there is one.
pub fn hue_of(outcome: Outcome) -> Hue {
    outcome.winner().map_or(NEUTRAL, |winner| PLAYERS[winner])
}

pub const CHEQUERS: [Color; 2] = [WHITE, BLACK];

pub const PENALTY: Hue = RED;
pub const FINISH: Hue = Hue::new(28, 28, WHITE);

/// The colour of a letter in `assets/art`. `None` stands for the ink of whatever it is drawn on.
pub fn pigment(letter: char) -> Option<Color> {
    Some(match letter {
        'w' => WHITE,
        's' => Color::Indexed(251),
        'g' => Color::Indexed(220),
        'a' => Color::Indexed(172),
        't' => Color::Indexed(173),
        'b' => PLAYERS[1].text,
        'n' => Color::Indexed(25),
        'k' => BLACK,
        'm' => GREY,
        _ => return None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Full,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub charset: Charset,
    pub colours: Colours,
}

impl Theme {
    /// Solid shapes take both colour and block characters. Without either, they are outlined.
    pub fn has_solids(self) -> bool {
        self.charset == Charset::Unicode && self.colours == Colours::Full
    }

    /// Writes out the symbols that no single ASCII character stands for, where it must.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        match self.charset {
            Charset::Unicode => text.into(),
            Charset::Ascii => ascii::spell(text).into(),
        }
    }

    /// Takes out of a finished frame what the terminal cannot show. Doing it last, in one place,
    /// means that no widget can forget to.
    pub(super) fn adapt(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.charset == Charset::Ascii && !cell.symbol().is_ascii() {
                let symbol = cell.symbol().chars().next();
                cell.set_char(symbol.and_then(ascii::stand_in).unwrap_or('?'));
            }
            if self.has_solids() && cell.symbol() == "█" {
                // Many fonts leave seams between full blocks.
                cell.bg = cell.fg;
            }
            if cell.bg == Color::Reset && !is_block(cell.symbol()) {
                cell.fg = as_text(cell.fg);
            }
            if self.colours == Colours::None {
                if cell.bg != Color::Reset {
                    cell.modifier.insert(Modifier::REVERSED);
                }
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
    }
}

fn is_block(symbol: &str) -> bool {
    symbol.starts_with(|c| ('▀'..='▟').contains(&c))
}

/// A bright fill is too pale on white for anything as thin as a letter or a line.
fn as_text(colour: Color) -> Color {
    let mut hues = PLAYERS.iter().chain(&SERIES);
    hues.find(|hue| hue.fill == colour)
        .map_or(colour, |hue| hue.text)
}
