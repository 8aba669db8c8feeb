//! A die, small or large.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::ui::parts::{Tile, from_cell};
use crate::ui::theme::{Hue, Theme};

/// Each face's pips, row by row.
const FACES: [[&str; 3]; 6] = [
    ["", " o", ""],
    ["o", "", "  o"],
    ["o", " o", "  o"],
    ["o o", "", "o o"],
    ["o o", " o", "o o"],
    ["o o", "o o", "o o"],
];

const SMALL: Size = Size::new(9, 5);
const LARGE: Size = Size::new(17, 9);

pub struct DieFace {
    pub pips: u8,
    pub hue: Hue,
    pub theme: Theme,
}

impl DieFace {
    pub fn size_in(area: Rect) -> Size {
        if area.height >= LARGE.height {
            LARGE
        } else {
            SMALL
        }
    }
}

impl Widget for DieFace {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Tile::plain(self.hue, self.theme).render(area, buf);
        let inside = Tile::inside(area);
        let (pip, scale) = match (Self::size_in(area), self.theme.has_solids()) {
            (SMALL, _) => ("●", 1),
            (_, true) => ("▐█▌", 2),
            (_, false) => ("(●)", 2),
        };
        for (row, pattern) in (0..).zip(FACES[usize::from(self.pips - 1)]) {
            for (column, _) in pattern.match_indices('o') {
                let x = inside.x + scale + 2 * scale * column as u16;
                let y = inside.y + scale - 1 + scale * row;
                pip.render(from_cell(inside, x, y), buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::RICH;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn a_die_shows_its_pips_at_both_sizes() {
        let die = |pips| DieFace {
            pips,
            hue: RICH.palette.neutral,
            theme: COLOURLESS,
        };
        assert_eq!(
            rendered(die(3), 9, 5),
            [
                "╭───────╮",
                "│ ●     │",
                "│   ●   │",
                "│     ● │",
                "╰───────╯"
            ]
        );
        for (pips, size) in (1..=6).flat_map(|pips| [(pips, SMALL), (pips, LARGE)]) {
            assert_eq!(
                rendered(die(pips), size.width, size.height)
                    .concat()
                    .matches('●')
                    .count(),
                usize::from(pips)
            );
        }
        assert_stays_inside(|| die(6), 17, 9);
    }
}
