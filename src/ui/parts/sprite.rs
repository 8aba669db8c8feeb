//! Pixel art, drawn two pixels to a cell with half blocks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::centred;
use crate::ui::theme::{STRONG, Theme};

/// Loads the sprite with this name from `assets/art`.
macro_rules! sprite {
    ($name:literal) => {
        $crate::ui::parts::Sprite::new(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/art/",
            $name,
            ".txt"
        )))
    };
}
pub(crate) use sprite;

/// A picture from `assets/art`, with a letter for each pixel. A dot is transparent, and the theme
/// gives each other letter a colour.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    pixels: &'a str,
    scale: u16,
    /// The colour of the pixels that have none of their own. `None` takes it from the cell.
    ink: Option<Color>,
    /// Whether every pixel is drawn in the ink, whatever its letter.
    is_silhouette: bool,
    /// The empty half rows above the picture.
    lowered_by: u16,
}

impl<'a> Sprite<'a> {
    pub const fn new(pixels: &'a str) -> Self {
        Self {
            pixels,
            scale: 1,
            ink: None,
            is_silhouette: false,
            lowered_by: 0,
        }
    }

    pub fn scaled(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    pub fn in_ink(self, ink: Color) -> Self {
        Self {
            ink: Some(ink),
            ..self
        }
    }

    pub fn silhouette(self) -> Self {
        Self {
            is_silhouette: true,
            ..self
        }
    }

    pub fn lowered(self, half_rows: u16) -> Self {
        Self {
            lowered_by: half_rows,
            ..self
        }
    }

    /// The height in pixels, which are half rows.
    pub fn pixel_height(self) -> u16 {
        self.lowered_by + self.pixels.lines().count() as u16 * self.scale
    }

    pub fn size(self) -> Size {
        let width = self.pixels.lines().next().map_or(0, str::len);

        Size::new(width as u16 * self.scale, self.pixel_height().div_ceil(2))
    }

    pub fn fits(self, area: Rect) -> bool {
        self.size().width <= area.width && self.size().height <= area.height
    }

    /// Draws in the middle of its area, over whatever background is there.
    pub fn themed(self, theme: Theme) -> impl Widget {
        ThemedSprite {
            sprite: self,
            theme,
            bounds: None,
        }
    }

    /// Draws in `area`, but leaves out whatever falls outside `bounds`.
    pub fn render_within(self, area: Rect, bounds: Rect, theme: Theme, buf: &mut Buffer) {
        let sprite = ThemedSprite {
            sprite: self,
            theme,
            bounds: Some(bounds),
        };
        sprite.render(area, buf);
    }
}

struct ThemedSprite<'a> {
    sprite: Sprite<'a>,
    theme: Theme,
    bounds: Option<Rect>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pixel {
    SeeThrough,
    /// The pixel takes the text colour of whatever it is drawn on.
    Ink,
    Coloured(Color),
}

impl ThemedSprite<'_> {
    fn pixel(&self, rows: &[&str], x: u16, y: u16) -> Pixel {
        let Some(y) = y.checked_sub(self.sprite.lowered_by) else {
            return Pixel::SeeThrough;
        };
        let row = rows.get(usize::from(y / self.sprite.scale));
        let letter = row.and_then(|row| row.as_bytes().get(usize::from(x / self.sprite.scale)));
        match letter.map(|&letter| char::from(letter)) {
            None | Some('.') => Pixel::SeeThrough,
            Some(letter) if self.theme.has_solids() => {
                let pigment = self
                    .theme
                    .palette
                    .pigments
                    .of(letter)
                    .filter(|_| !self.sprite.is_silhouette);
                let colour = pigment.or(self.sprite.ink);
                colour.map_or(Pixel::Ink, Pixel::Coloured)
            }
            // Without colour, black details can only be shown as holes.
            Some('k') => Pixel::SeeThrough,
            Some(_) => Pixel::Ink,
        }
    }
}

impl Widget for ThemedSprite<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = centred(area, self.sprite.size());
        let rows: Vec<&str> = self.sprite.pixels.lines().collect();
        for position in area.intersection(self.bounds.unwrap_or(area)).positions() {
            let Some(cell) = buf.cell_mut(position) else {
                continue;
            };
            let x = position.x - area.x;
            let y = (position.y - area.y) * 2;
            let (symbol, ink, paper) = match (self.pixel(&rows, x, y), self.pixel(&rows, x, y + 1))
            {
                (Pixel::SeeThrough, Pixel::SeeThrough) => continue,
                (upper, Pixel::SeeThrough) => ("▀", upper, Pixel::SeeThrough),
                // Many fonts leave seams between full blocks, so a solid cell is a coloured space.
                (upper @ Pixel::Coloured(_), lower) if upper == lower => (" ", lower, upper),
                (Pixel::Ink, Pixel::Ink) => ("█", Pixel::Ink, Pixel::Ink),
                (upper, lower) => ("▄", lower, upper),
            };
            if matches!((cell.symbol(), symbol), ("▀", "▄") | ("▄", "▀")) && self.theme.has_solids()
            {
                // The other half of the cell belongs to another sprite, which stays in view.
                cell.bg = cell.fg;
            }
            cell.set_symbol(symbol);
            if let Pixel::Coloured(colour) = ink {
                cell.set_fg(colour);
            }
            if let Pixel::Coloured(colour) = paper {
                cell.set_bg(colour);
            }
            if symbol != "█" && cell.fg == cell.bg && self.theme.has_solids() {
                // Some terminals repaint a character that has the colour of its background.
                cell.set_symbol(" ");
            }
        }
    }
}

/// A drawing in letters. It is centred as a whole, so that its lines stay aligned.
pub struct AsciiArt(pub &'static str);

impl Widget for AsciiArt {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let art = Text::styled(self.0, STRONG);
        let size = Size::new(art.width() as u16, art.height() as u16);
        art.render(centred(area, size), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, RICH, assert_stays_inside, rendered};

    #[test]
    fn two_pixels_share_a_cell_and_black_is_a_hole_without_colour() {
        let sprite = Sprite::new("w.wk\n.wwk");
        assert_eq!(rendered(sprite.themed(RICH), 6, 1), [" ▀▄██"]);
        assert_eq!(rendered(sprite.themed(COLOURLESS), 6, 1), [" ▀▄█"]);
        assert_stays_inside(|| sprite.scaled(2).themed(RICH), 9, 3);
    }
}
