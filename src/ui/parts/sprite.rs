//! Pixel art, drawn two pixels to a cell with half blocks.

use ratatui::layout::{Position, Rect, Size};

use super::{Canvas, centred};
use crate::ui::theme::pigment;

/// The sprite in `assets/art` of this name.
macro_rules! sprite {
    ($name:literal) => {
        $crate::ui::parts::Sprite::new(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $name, ".txt")))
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
        let (width, height) = (self.pixels.lines().next().map_or(0, str::len), self.pixels.lines().count());
        Size::new(width as u16 * self.scale, (height as u16 * self.scale).div_ceil(2))
    }

    pub fn fits(self, area: Rect) -> bool {
        self.size().width <= area.width && self.size().height <= area.height
    }

    /// In the middle of `area`, over whatever background is there.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let area = centred(area, self.size());
        let rows: Vec<&[u8]> = self.pixels.lines().map(str::as_bytes).collect();
        let has_solids = canvas.theme.has_solids();
        let pixel = |x: u16, y: u16| {
            let letter = char::from(*rows.get(usize::from(y / self.scale))?.get(usize::from(x / self.scale))?);
            // In one colour, black details have to be holes.
            (letter != '.' && (has_solids || letter != 'k')).then(|| pigment(letter).filter(|_| has_solids))
        };
        for Position { x, y } in area.positions() {
            let Some(cell) = canvas.buffer.cell_mut((x, y)) else { continue };
            let (x, y) = (x - area.x, (y - area.y) * 2);
            let (symbol, ink, paper) = match (pixel(x, y), pixel(x, y + 1)) {
                (None, None) => continue,
                (Some(upper), None) => ("▀", upper, None),
                (None, Some(lower)) => ("▄", lower, None),
                (Some(upper), Some(lower)) => (if upper == lower { "█" } else { "▄" }, lower, upper),
            };
            let (ink, paper) = (ink.unwrap_or(cell.fg), paper.unwrap_or(cell.bg));
            cell.set_symbol(symbol).set_fg(ink).set_bg(paper);
        }
    }
}
