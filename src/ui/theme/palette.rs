//! The colours that every screen shares, named by their role. Each game keeps its own in its
//! `colours.rs`.

use ratatui::style::{Color, Style};

/// One colour in the forms that it needs: for text, for a filled shape, and for text on that shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue {
    pub(super) text: Style,
    pub fill: Color,
    /// The colour of text on the fill.
    pub on_fill: Color,
    /// The colour of solid shapes on the fill. They are backgrounds, which cannot always be bright.
    pub shapes_on_fill: Color,
    /// Whether text on the fill is bold. Terminals with few colours turn bold black into grey.
    pub(super) is_bold_on_fill: bool,
}

impl Hue {
    /// The style for text in this colour.
    pub const fn ink(self) -> Style {
        self.text
    }

    /// The style for text on a patch of this colour.
    pub const fn badge(self) -> Style {
        let badge = Style::new().fg(self.on_fill).bg(self.fill);
        if self.is_bold_on_fill {
            badge.bold()
        } else {
            badge.not_bold()
        }
    }
}

/// The colours for one surface. Only the two sides wear yellow and cyan.
#[derive(Debug)]
pub struct Palette {
    /// Text that has no colour of its own.
    pub text: Color,
    pub muted: Style,
    pub players: [Hue; 2],
    /// Whatever favours neither side.
    pub neutral: Hue,
    /// Charts, tabs and pointers.
    pub accent: Hue,
    /// Whatever is pointed at or out of the ordinary, such as a changed rule.
    pub marked: Hue,
    pub good: Hue,
    /// Errors, losses, wars and penalty points.
    pub bad: Hue,
    /// The large letters that announce a war or a penalty.
    pub alarm: Hue,
    /// The callers of a match, and the lines of a chart that has several.
    pub series: [Hue; 6],
    /// The band of likely values behind those lines.
    pub funnel: Color,
    pub bird: Hue,
    /// A plain card or a die, with black print.
    pub paper: Hue,
    /// A mark on a narrow bar. White or black could match the background, and cut the bar in two.
    pub dot_on_a_bar: Option<Color>,
    pub pigments: Pigments,
}

/// The colours of the pictures in `assets/art`.
#[derive(Clone, Copy, Debug)]
pub struct Pigments {
    pub white: Color,
    pub silver: Color,
    pub grey: Color,
    pub black: Color,
    pub gold: Color,
    pub amber: Color,
    pub tan: Color,
    pub feather: Color,
    pub wing: Color,
}

impl Pigments {
    /// The colour of a letter in a picture. `None` stands for the picture's ink.
    pub fn of(&self, letter: char) -> Option<Color> {
        Some(match letter {
            'w' => self.white,
            's' => self.silver,
            'm' => self.grey,
            'k' => self.black,
            'g' => self.gold,
            'a' => self.amber,
            't' => self.tan,
            'b' => self.feather,
            'n' => self.wing,
            _ => return None,
        })
    }
}
