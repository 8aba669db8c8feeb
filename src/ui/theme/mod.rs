//! What the terminal can show, and the colours that a widget draws with.
//!
//! A widget is given a [`Theme`], which holds the [`Palette`] of the surface under it. That is the
//! terminal's own background, which may be dark or light, or a game's painted table.

pub mod basic;
pub mod full;
mod palette;

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

pub use palette::{Hue, Palette};

use super::ascii;
use crate::games::{Outcome, Player};

// These styles have no colour, so they suit every surface.
pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// The style for text that is written over something that may have a colour.
pub const OVERWRITTEN: Style = Style::reset().bold();
pub const SELECTED: Style = Style::new().bold().reversed();
/// What the bird says.
pub const SPEECH: Style = Style::new().italic();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// The terminal has 256 colours.
    Full,
    /// The terminal has 16 colours, or only 8.
    Basic,
    None,
}

/// One of a game's own colours, or a set of them, as each palette has it.
pub struct ByPalette<T> {
    pub full: T,
    pub basic: T,
}

impl<T> ByPalette<T> {
    pub fn of(self, theme: Theme) -> T {
        match theme.colours {
            Colours::Basic => self.basic,
            Colours::Full | Colours::None => self.full,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub charset: Charset,
    pub colours: Colours,
    pub palette: &'static Palette,
}

impl Theme {
    /// The theme for drawing on the terminal's own background.
    pub const fn new(charset: Charset, colours: Colours) -> Self {
        let palette = match colours {
            Colours::Basic => &basic::ON_THE_TERMINAL,
            // Without colour, the last pass takes this palette out again.
            Colours::Full | Colours::None => &full::ON_THE_TERMINAL,
        };
        Self {
            charset,
            colours,
            palette,
        }
    }

    /// The theme for drawing on a game's table. A table that cannot be painted leaves the
    /// terminal's background in view, so the theme then stays the same.
    pub fn on_table(self) -> Self {
        let palette = match self.colours {
            _ if !self.has_solids() => self.palette,
            Colours::Basic => &basic::ON_A_TABLE,
            Colours::Full | Colours::None => &full::ON_A_TABLE,
        };
        Self { palette, ..self }
    }

    /// Whether solid shapes can be drawn. They need both colour and block characters, and are
    /// outlined otherwise.
    pub fn has_solids(self) -> bool {
        self.charset == Charset::Unicode && self.colours != Colours::None
    }

    /// Whether pixel art of one colour can be drawn at `scale` times its size. At an even scale it
    /// needs no half blocks, which ASCII lacks.
    pub fn can_draw_at(self, scale: u16) -> bool {
        self.charset == Charset::Unicode || scale.is_multiple_of(2)
    }

    pub fn player(self, player: Player) -> Hue {
        self.palette.players[player]
    }

    /// The style for a side's name in running text.
    pub fn name(self, player: Player) -> Style {
        self.player(player).ink().bold()
    }

    /// The winner's colour, or a neutral one if there is no winner.
    pub fn outcome(self, outcome: Outcome) -> Hue {
        match outcome.winner() {
            Some(winner) => self.player(winner),
            None => self.palette.neutral,
        }
    }

    pub fn muted(self) -> Style {
        self.palette.muted
    }

    pub fn accent(self) -> Hue {
        self.palette.accent
    }

    /// The style for an error, a loss or a miss.
    pub fn problem(self) -> Style {
        self.palette.bad.ink().bold()
    }

    /// The style for block characters in a colour. In ASCII they become thin marks, which need as
    /// much contrast as letters do.
    pub fn shape(self, hue: Hue) -> Style {
        if self.has_solids() {
            Style::new().fg(hue.fill)
        } else {
            hue.ink()
        }
    }

    /// A row of cells that are filled with a colour.
    pub fn solid(self, hue: Hue, width: usize) -> Span<'static> {
        if self.has_solids() {
            // Many fonts leave seams between full blocks, so the background does the work.
            Span::styled(" ".repeat(width), Style::new().fg(hue.fill).bg(hue.fill))
        } else {
            Span::styled("█".repeat(width), hue.ink())
        }
    }

    /// In ASCII mode, replaces with words the symbols that no single ASCII character can stand for.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        match self.charset {
            Charset::Unicode => text.into(),
            Charset::Ascii => ascii::spell(text).into(),
        }
    }

    /// Fits a finished frame to a terminal that lacks Unicode, or some or all colours. Doing it
    /// last, in one place, means that no widget can forget to.
    pub(super) fn adapt(self, buffer: &mut Buffer) {
        if self.charset == Charset::Ascii {
            remove_unicode(buffer);
        }
        match self.colours {
            Colours::Full => {}
            Colours::Basic => paint_black(buffer, self.palette.text),
            Colours::None => remove_colour(buffer),
        }
    }
}

fn remove_unicode(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            let symbol = cell.symbol().chars().next();
            cell.set_char(symbol.and_then(ascii::stand_in).unwrap_or('?'));
        }
    }
}

/// Replaces the terminal's own colours, which may be dark on light.
fn paint_black(buffer: &mut Buffer, text: Color) {
    for cell in &mut buffer.content {
        if cell.fg == Color::Reset {
            cell.set_fg(text);
        }
        if cell.bg == Color::Reset {
            cell.set_bg(Color::Black);
            // A terminal that enforces some contrast would repaint a black table's corners.
            if cell.fg == Color::Black {
                cell.set_char(' ');
            }
        }
    }
}

/// A cell that had a background is reversed, so that badges still stand out.
fn remove_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if cell.bg != Color::Reset {
            cell.modifier.insert(Modifier::REVERSED);
        }
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}
