//! The night sky, and the ground with the chasm that lost cards fall into.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use super::colours::SCENERY;
use crate::games::{Chance, Stream};
use crate::ui::parts::{centred, fill};
use crate::ui::theme::Theme;

/// There is one star for this many cells.
const SPARSENESS: u32 = 45;

/// How far each wall of the chasm juts out, in each half row from the top down. The two differ, so
/// that the chasm looks torn and not built.
const LEDGES: [[u16; 8]; 2] = [[2, 0, 1, 3, 2, 4, 3, 5], [1, 2, 0, 1, 3, 2, 5, 4]];

pub struct Stars(pub Theme);

impl Widget for Stars {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(theme) = self;
        if !theme.has_solids() {
            return;
        }
        // The seed is fixed, so that every frame has the same sky.
        let mut chance = Chance::new(3, Stream::Play);
        for _ in 0..area.area() / SPARSENESS {
            let x = area.x + chance.below(area.width.into()) as u16;
            let y = area.y + chance.below(area.height.into()) as u16;
            buf[(x, y)].set_symbol("·").set_fg(SCENERY.of(theme).star);
        }
    }
}

pub struct Ground(pub Theme);

impl Ground {
    /// The chasm at its widest.
    pub fn chasm(ground: Rect) -> Rect {
        centred(ground, Size::new(ground.width * 2 / 5, ground.height))
    }

    /// The first column of the chasm and the first beyond it, `depth` half rows down.
    fn walls(ground: Rect, depth: u16) -> [u16; 2] {
        let chasm = Self::chasm(ground);
        let coarseness = ground.height.div_ceil(4);
        let [left, right] =
            LEDGES.map(|ledges| ledges[usize::from(depth / coarseness)] * coarseness);
        [chasm.x + left, chasm.right() - right]
    }

    fn colour_at(&self, ground: Rect, x: u16, depth: u16) -> Color {
        let scenery = SCENERY.of(self.0);
        let [left, right] = Self::walls(ground, depth);
        let cliff_width = 1 + ground.height / 2;
        if (left..right).contains(&x) {
            scenery.abyss
        } else if depth == 0 {
            scenery.rim
        } else if (left - cliff_width..right + cliff_width).contains(&x) {
            scenery.cliff
        } else {
            scenery.rock.fill
        }
    }

    fn render_outline(&self, area: Rect, buf: &mut Buffer) {
        let style = self.0.muted();
        for (index, row) in (0..).zip(area.rows()) {
            let [left, right] = Self::walls(area, 2 * index);
            if index == 0 {
                fill(
                    Rect {
                        x: row.x + 1,
                        width: row.width - 2,
                        ..row
                    },
                    "═",
                    style,
                    buf,
                );
            }
            fill(
                Rect {
                    x: left,
                    width: right - left,
                    ..row
                },
                " ",
                style,
                buf,
            );
            buf[(left - 1, row.y)].set_symbol("\\").set_style(style);
            buf[(right, row.y)].set_symbol("/").set_style(style);
        }
    }
}

impl Widget for Ground {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.0.has_solids() {
            return self.render_outline(area, buf);
        }
        for place in area.positions() {
            let depth = 2 * (place.y - area.y);
            let [upper, lower] =
                [depth, depth + 1].map(|depth| self.colour_at(area, place.x, depth));
            let (symbol, ink) = if upper == lower {
                (" ", self.0.palette.text)
            } else {
                ("▀", upper)
            };
            buf[place]
                .set_symbol(symbol)
                .set_style(Style::new().fg(ink).bg(lower));
        }
    }
}
