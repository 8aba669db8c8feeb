//! A surface of four pixels to a cell, for shapes whose edges run through the middle of cells.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::widgets::Widget;

/// Pixel (2x, 2y) is the top left quarter of the screen's cell (x, y).
pub struct Pixels {
    bounds: Rect,
    colours: Vec<Option<Color>>,
}

impl Pixels {
    pub fn covering(area: Rect) -> Self {
        let bounds = Rect::new(2 * area.x, 2 * area.y, 2 * area.width, 2 * area.height);
        Self {
            bounds,
            colours: vec![None; bounds.area() as usize],
        }
    }

    pub fn fill(&mut self, pixels: Rect, colour: Color) {
        self.paint(pixels, |_| colour);
    }

    pub fn paint(&mut self, pixels: Rect, colour_at: impl Fn(Position) -> Color) {
        for pixel in pixels.intersection(self.bounds).positions() {
            let index = self.index(pixel);
            self.colours[index] = Some(colour_at(pixel));
        }
    }

    fn index(&self, Position { x, y }: Position) -> usize {
        usize::from(y - self.bounds.y) * usize::from(self.bounds.width)
            + usize::from(x - self.bounds.x)
    }
}

/// A cell has only two colours, so where three meet, one gives way.
impl Widget for Pixels {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for cell in area.positions() {
            let quarters = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
                self.colours[self.index(Position::new(2 * cell.x + right, 2 * cell.y + down))]
            });
            let Some(ink) = quarters.into_iter().flatten().next() else {
                continue;
            };
            // An edge against the terminal's own background is always kept.
            let paper = if quarters.contains(&None) {
                None
            } else {
                quarters.into_iter().flatten().find(|&colour| colour != ink)
            };
            let mut inked = 0;
            for (bit, quarter) in quarters.into_iter().enumerate() {
                if quarter.is_some() && quarter != paper {
                    inked |= 1 << bit;
                }
            }
            let paper = paper.unwrap_or(Color::Reset);
            if inked == QUADRANTS.len() - 1 {
                buf[cell].set_char(' ').set_bg(ink);
            } else {
                buf[cell]
                    .set_char(QUADRANTS[inked])
                    .set_fg(ink)
                    .set_bg(paper);
            }
        }
    }
}
