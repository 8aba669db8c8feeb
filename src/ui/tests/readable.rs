//! Every screen can be read in every palette, on the terminals that the palette is meant for.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::colours::{contrast, rgb};
use super::*;
use crate::app::{LARGEST, Motion, SMALLEST};
use crate::ui::Colours;

/// The least contrast that WCAG asks of large text and of graphics.
const LEAST_CONTRAST: f64 = 3.0;

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];

/// ratatui's named colours, in the order of their numbers.
const NAMED: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

/// The keys that lead from the menu to each screen.
const SCREENS: [&str; 32] = [
    "j",
    "1",
    "1 ] ]",
    "1 end",
    "1 ] l",
    "2",
    "2 ] ]",
    "2 end",
    "2 p ] ]",
    "2 ] l",
    "3",
    "3 ]",
    "3 end",
    "3 end tab",
    "3 o",
    "2 o x",
    "2 ?",
    "3 s - -",
    "3 s - - o tab 1 enter",
    "3 s - - a",
    "3 s - - tab n n",
    "2 s - - tab tab",
    "3 s tab tab tab space space",
    "3 s - - backtab",
    "3 s - - backtab l",
    "2 s - - backtab backtab",
    "c",
    "c n",
    "c n a enter b enter c enter d",
    "c 1",
    "c 1 enter",
    "c 2 enter end",
];

#[derive(Clone, Copy, Debug)]
enum Terminal {
    Xterm,
    /// The bright eight colours look like the plain eight.
    EightColours,
    /// The Linux console. It is always black.
    Vga,
}

impl Terminal {
    fn shows(self, colour: Color) -> [u8; 3] {
        let Some(number) = NAMED.iter().position(|&named| named == colour) else {
            return rgb(colour);
        };
        // The three low bits of a colour's number stand for red, green and blue.
        let mixed = |off: u8, on: u8| [1, 2, 4].map(|bit| if number & bit == 0 { off } else { on });
        match (self, number) {
            (Self::Vga, 3) => [170, 85, 0],
            (Self::Vga, ..8) => mixed(0, 170),
            (Self::Vga, _) => mixed(85, 255),
            (_, 7) | (Self::EightColours, 15) => [229; 3],
            (Self::Xterm, 8..) => mixed(0, 255),
            _ => mixed(0, 205),
        }
    }

    /// The backgrounds that the terminal may have, each with the colour of its text.
    fn defaults(self) -> &'static [[[u8; 3]; 2]] {
        match self {
            Self::Vga => &[[BLACK, [170; 3]]],
            _ => &[[BLACK, WHITE], [WHITE, BLACK]],
        }
    }

    fn can_read(self, cell: &Cell) -> bool {
        self.defaults().iter().all(|&[ground, text]| {
            let or = |colour, default| {
                if colour == Color::Reset {
                    default
                } else {
                    self.shows(colour)
                }
            };
            contrast([or(cell.fg, text), or(cell.bg, ground)]) >= LEAST_CONTRAST
        })
    }
}

/// Calls `test` with each screen at each size, including the podium of a match.
fn on_every_screen(themes: &[Theme], test: impl Fn(&Buffer, Theme)) {
    let mut podium = Driver::calling(None, 1, "a,b,c,d", Motion::Off);
    podium.press("1 enter 2 enter 1 1 enter 2 2 enter end enter");
    let from_the_menu = SCREENS.iter().map(|keys| {
        let mut driver = Driver::menu(Motion::Off);
        for key in keys.split(' ') {
            driver.press(key);
            if keys.starts_with('c') {
                driver.finish_work().wait(1_000);
            }
        }
        driver
    });
    for mut driver in from_the_menu.chain([podium]) {
        driver.finish_work();
        for size in [SMALLEST, USUAL, LARGEST] {
            for &theme in themes {
                test(&draw(&mut driver, size, theme), theme);
            }
        }
    }
}

/// Everything except blocks counts as text.
fn is_text(cell: &Cell) -> bool {
    cell.symbol()
        .starts_with(|symbol| symbol != ' ' && !('▀'..='▟').contains(&symbol))
}

#[test]
fn all_text_is_readable_and_each_palette_keeps_to_its_colours() {
    on_every_screen(&[RICH, ASCII, BASIC, CONSOLE], |buffer, theme| {
        let is_basic = theme.colours == Colours::Basic;
        let terminals: &[_] = if is_basic {
            &[Terminal::Xterm, Terminal::EightColours, Terminal::Vga]
        } else {
            &[Terminal::Xterm]
        };
        for place in buffer.area.positions() {
            let cell = &buffer[place];
            let fail = |why: &str| panic!("{why} at {place}: {cell:?} in\n{}", text(buffer));
            if is_text(cell) && !terminals.iter().all(|terminal| terminal.can_read(cell)) {
                fail("unreadable");
            }
            // A terminal that enforces a minimum contrast would repaint such a cell.
            if cell.symbol() != " " && cell.fg == cell.bg && cell.bg != Color::Reset {
                fail("a character in the colour of its background");
            }
            if cell
                .symbol()
                .starts_with(|symbol| ('⠀'..='⣿').contains(&symbol))
            {
                fail("braille");
            }
            if is_basic && !(NAMED.contains(&cell.fg) && NAMED[..8].contains(&cell.bg)) {
                fail("a colour that a basic terminal lacks, or an unpainted cell");
            }
        }
        assert!(buffer.content.iter().any(|cell| cell.fg != Color::Reset));
    });
}
