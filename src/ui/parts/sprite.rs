//! Pixel art, drawn two pixels to a cell with half blocks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::centred;
use crate::ui::theme::{STRONG, Theme, pigment};

/// The sprite in `assets/art` of this name.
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

/// Rows of letters from `assets/art`: a dot is see-through, and the theme colours the rest.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pixels: &'static str,
    scale: u16,
}

impl Sprite {
    pub const fn new(pixels: &'static str) -> Self {
        Self { pixels, scale: 1 }
    }

    pub fn scaled(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    pub fn size(self) -> Size {
        let width = self.pixels.lines().next().map_or(0, str::len);
        let height = self.pixels.lines().count();
        Size::new(
            width as u16 * self.scale,
            (height as u16 * self.scale).div_ceil(2),
        )
    }

    pub fn fits(self, area: Rect) -> bool {
        self.size().width <= area.width && self.size().height <= area.height
    }

    /// Draws in the middle of its area, over whatever background is there.
    pub fn themed(self, theme: Theme) -> impl Widget {
        ThemedSprite {
            sprite: self,
            has_solids: theme.has_solids(),
        }
    }
}

struct ThemedSprite {
    sprite: Sprite,
    has_solids: bool,
}

impl Widget for ThemedSprite {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { sprite, has_solids } = self;
        let area = centred(area, sprite.size());
        let rows: Vec<&[u8]> = sprite.pixels.lines().map(str::as_bytes).collect();
        let pixel = |x: u16, y: u16| {
            let letter = char::from(
                *rows
                    .get(usize::from(y / sprite.scale))?
                    .get(usize::from(x / sprite.scale))?,
            );
            // In one colour, black details have to be holes.
            (letter != '.' && (has_solids || letter != 'k'))
                .then(|| pigment(letter).filter(|_| has_solids))
        };
        for Position { x, y } in area.positions() {
            let Some(cell) = buf.cell_mut((x, y)) else {
                continue;
            };
            let x = x - area.x;
            let y = (y - area.y) * 2;
            let (symbol, ink, paper) = match (pixel(x, y), pixel(x, y + 1)) {
                (None, None) => continue,
                (Some(upper), None) => ("▀", upper, None),
                (None, Some(lower)) => ("▄", lower, None),
                (Some(upper), Some(lower)) => {
                    (if upper == lower { "█" } else { "▄" }, lower, upper)
                }
            };
            let ink = ink.unwrap_or(cell.fg);
            let paper = paper.unwrap_or(cell.bg);
            cell.set_symbol(symbol).set_fg(ink).set_bg(paper);
        }
    }
}

/// A drawing in letters. It is centred as a whole, so that its lines stay aligned.
pub struct AsciiArt(pub &'static str);

impl Widget for AsciiArt {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let art = Text::styled(self.0, STRONG);
        (&art).render(
            centred(area, Size::new(art.width() as u16, art.height() as u16)),
            buf,
        );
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
