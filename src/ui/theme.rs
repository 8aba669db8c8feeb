//! Every colour, named by its role, and the ways of doing without colour or Unicode.
//!
//! The terminal keeps its own background, which may be dark or light. So coloured text is a middle
//! tone from the 256-colour palette, and anything brighter brings a background of its own. A game's
//! table is such a background: text that is written on its felt is brightened to suit it.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use super::ascii;
use crate::games::{Outcome, Player};

const WHITE: Color = Color::Indexed(231);
const BLACK: Color = Color::Indexed(16);
const GREY: Color = Color::Indexed(244);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// The style for text that is written over something that may have a colour.
pub const OVERWRITTEN: Style = Style::reset().bold();
pub const MUTED: Style = Style::new().fg(GREY);
/// The style for something out of the ordinary, such as a changed rule.
pub const NOTE: Style = MARKED.ink();
pub const SELECTED: Style = Style::new().bold().reversed();
pub const PROBLEM: Style = Style::new().fg(RED.text).bold();
pub const GAIN: Style = FINISH.ink().bold();
pub const LOSS: Style = RED.ink().bold();
/// What the bird says.
pub const SPEECH: Style = Style::new().italic();

/// One colour in the shades that it needs: for text, for a filled shape, and for text on that
/// shape.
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

    /// The style for bars and lines, which need less contrast than letters do.
    pub const fn shape(self) -> Style {
        Style::new().fg(self.fill)
    }

    pub const fn badge(self) -> Style {
        Style::new().fg(self.on_fill).bg(self.fill).bold()
    }
}

const RED: Hue = Hue::new(167, 160, WHITE);

/// The players' colours: yellow for Player 1 and blue for Player 2.
pub const PLAYERS: [Hue; 2] = [Hue::new(136, 178, BLACK), Hue::new(33, 27, WHITE)];
pub const NEUTRAL: Hue = Hue::new(244, 242, WHITE);
/// The blue of the bird's feathers.
pub const BIRD: Hue = Hue::new(33, 33, BLACK);
pub const CHART: Hue = Hue::new(30, 37, BLACK);
/// The part of a chart that is pointed at.
pub const MARKED: Hue = Hue::new(166, 166, BLACK);

/// The colours for several lines in one chart. None of them is a player's colour.
pub const SERIES: [Hue; 5] = [CHART, RUN, MARKED, FINISH, Hue::new(162, 162, WHITE)];

/// The colours of an interval that holds the truth, and of one that misses it.
pub const HIT: Hue = Hue::new(30, 30, WHITE);
pub const MISS: Hue = RED;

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

/// The paper is not quite white, so that a card shows on a white terminal.
const PAPER: Color = Color::Indexed(254);

/// The cards that lost a battle are in the shade.
pub const SHADED_PAPER: Color = Color::Indexed(249);
pub const SHADED_RED: Color = Color::Indexed(124);

pub const WAR_FELT: Color = Color::Indexed(22);
pub const SHOWDOWN_FELT: Color = Color::Indexed(236);
pub const ROADS_FELT: Color = Color::Indexed(234);

/// The players' colours on a painted table, where they can be as bright as the palette allows.
const BRIGHT_PLAYERS: [Hue; 2] = [Hue::ground(220, BLACK), Hue::ground(45, BLACK)];

/// The colour of whatever has just changed on a painted table.
pub const HIGHLIGHT: Color = WHITE;

/// The colour of the large letters that announce a war or a penalty on a painted table.
pub const ALARM: Hue = Hue::new(167, 203, BLACK);

pub const ABYSS: Color = BLACK;

/// Neighbouring tiles of a road take turns in two shades, so that they can be counted.
pub const TILES_AHEAD: [Color; 2] = [Color::Indexed(237), Color::Indexed(240)];
pub const TILES_BEHIND: [[Color; 2]; 2] = [
    [Color::Indexed(94), Color::Indexed(136)],
    [Color::Indexed(18), Color::Indexed(25)],
];

/// The heat map's colours for each player's road, from impossible to most likely.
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
    /// Whether solid shapes can be drawn. They need both colour and block characters, and are
    /// outlined otherwise.
    pub fn has_solids(self) -> bool {
        self.charset == Charset::Unicode && self.colours == Colours::Full
    }

    /// Whether pixel art of one colour can be drawn at `scale` times its size. At an even scale it
    /// needs no half blocks, which ASCII lacks.
    pub fn can_draw_at(self, scale: u16) -> bool {
        self.charset == Charset::Unicode || scale.is_multiple_of(2)
    }

    /// A player's colour for the pieces on a game's table.
    pub fn on_table(self, player: Player) -> Hue {
        if self.has_solids() {
            BRIGHT_PLAYERS[player]
        } else {
            PLAYERS[player]
        }
    }

    /// The colour on a game's table of a result that favours neither player.
    pub fn no_winner(self) -> Hue {
        if self.has_solids() {
            Hue::ground(252, BLACK)
        } else {
            NEUTRAL
        }
    }

    /// In ASCII mode, replaces with words the symbols that no single ASCII character can stand for.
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
            if cell.symbol() == " " && self.colours == Colours::Full {
                continue;
            }
            if is_felt(cell.bg) {
                cell.fg = on_felt(cell.fg, cell.symbol());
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

pub fn is_felt(colour: Color) -> bool {
    [WAR_FELT, SHOWDOWN_FELT, ROADS_FELT].contains(&colour)
}

/// The colour for text on felt. Felt is dark on every terminal, so the default colour and middle
/// tones are brightened.
fn on_felt(colour: Color, symbol: &str) -> Color {
    const BRIGHTER: [(Color, Color); 7] = [
        (GREY, Color::Indexed(249)),
        (PLAYERS[0].text, BRIGHT_PLAYERS[0].text),
        (PLAYERS[1].text, BRIGHT_PLAYERS[1].text),
        (RED.text, Color::Indexed(210)),
        (CHART.text, Color::Indexed(80)),
        (RUN.text, Color::Indexed(183)),
        (MARKED.text, Color::Indexed(215)),
    ];
    if colour == Color::Reset {
        return WHITE;
    }
    match BRIGHTER.iter().find(|(tone, _)| *tone == colour) {
        Some(&(_, brighter)) if !is_block(symbol) => brighter,
        _ => colour,
    }
}

fn is_block(symbol: &str) -> bool {
    symbol.starts_with(|c| ('▀'..='▟').contains(&c))
}

/// The darker text shade of a fill colour. On white, a bright fill is too pale for anything as thin
/// as a letter.
fn as_text(colour: Color) -> Color {
    let mut hues = PLAYERS
        .iter()
        .chain(&SERIES)
        .chain(&[ALARM, ATTACK, DEFEND]);
    hues.find(|hue| hue.fill == colour)
        .map_or(colour, |hue| hue.text)
}
