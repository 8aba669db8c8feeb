//! Keeps a row right when it holds text on whose width terminals disagree, such as Devanagari or a
//! joined emoji.
//!
//! ratatui writes only the cells that changed, and trusts the cursor to move as far as it expects.
//! Where the terminal counts differently, the rest of the row would shift and leave fragments. So
//! such a row is written again, in a way that does not depend on the count.

use std::collections::BTreeMap;

use ratatui::backend::Backend;
use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

/// A copy of one row of a frame.
pub struct Row {
    y: u16,
    cells: Vec<Cell>,
}

/// The rows on screen that hold text of uncertain width.
#[derive(Default)]
pub struct UncertainRows(BTreeMap<u16, Vec<Cell>>);

impl UncertainRows {
    /// Takes note of a new frame. Returns the rows that have changed, and that hold such text or
    /// did until now.
    pub fn update(&mut self, frame: &Buffer) -> Vec<Row> {
        let mut changed = Vec::new();
        for (y, cells) in (0..).zip(frame.content.chunks(frame.area.width.into())) {
            let before = self.0.remove(&y);
            let is_uncertain = cells.iter().any(has_uncertain_width);
            if is_uncertain {
                self.0.insert(y, cells.to_vec());
            }
            if before.map_or(is_uncertain, |before| before != cells) {
                changed.push(Row {
                    y,
                    cells: cells.to_vec(),
                });
            }
        }
        changed
    }
}

impl Row {
    /// Blanks the place of the uncertain text, writes that text, and then writes everything else
    /// over any overflow.
    pub fn rewrite<B: Backend>(&self, backend: &mut B) -> Result<(), B::Error> {
        let (mut blanks, mut uncertain, mut certain) = (Vec::new(), Vec::new(), Vec::new());
        let mut x = 0;
        while let Some(cell) = self.cells.get(usize::from(x)) {
            let width = cell.symbol().width().max(1) as u16;
            if has_uncertain_width(cell) {
                let mut blank = cell.clone();
                blank.set_char(' ');
                blanks.extend((x..x + width).map(|x| (x, blank.clone())));
                uncertain.push((x, cell.clone()));
            } else {
                certain.push((x, cell.clone()));
            }
            x += width;
        }
        for cells in [blanks, uncertain, certain] {
            // The backend moves the cursor to each cell that does not follow the one before.
            backend.draw(cells.iter().map(|(x, cell)| (*x, self.y, cell)))?;
        }
        Ok(())
    }
}

/// Terminals agree on Latin letters, and on the punctuation, boxes, blocks and dots that railbird
/// draws with.
fn has_uncertain_width(cell: &Cell) -> bool {
    let mut characters = cell.symbol().chars();
    match (characters.next(), characters.next()) {
        (Some(..'\u{300}'), None) => false,
        (Some('\u{2010}'..='\u{28ff}'), None) => cell.symbol().width() != 1,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use ratatui::backend::CrosstermBackend;

    use super::*;

    /// vt100 adds up the widths of a name's characters, as xterm does, while ratatui measures each
    /// cluster as a whole.
    #[test]
    fn the_rest_of_the_row_is_right_whatever_width_the_terminal_gives_a_name() {
        for name in ["सुनील", "👨‍👩‍👧", "🇮🇳", "❤\u{fe0f}", "漢字"] {
            let mut terminal = vt100::Parser::new(1, 30, 0);
            let mut rows = UncertainRows::default();
            let mut on_screen = Buffer::with_lines([" ".repeat(30)]);
            for start in ["ab", name, "ab"] {
                // The rest of the row never changes, so ratatui by itself would not write it again.
                let after = format!("{}|the rest|", " ".repeat(8 - start.width()));
                let line = format!("{start}{after}");
                let frame =
                    Buffer::with_lines([format!("{line}{}", " ".repeat(30 - line.width()))]);
                let mut output = Vec::new();
                let mut backend = CrosstermBackend::new(&mut output);
                backend.draw(on_screen.diff(&frame).into_iter()).unwrap();
                for row in rows.update(&frame) {
                    row.rewrite(&mut backend).unwrap();
                }
                terminal.process(&output);
                let rest = terminal
                    .screen()
                    .contents_between(0, start.width() as u16, 0, 30);
                assert_eq!(rest.trim_end(), after, "{start} after {name}");
                on_screen = frame;
            }
        }
    }
}
