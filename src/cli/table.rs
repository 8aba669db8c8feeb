//! Tables of plain text, with two spaces between their columns.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, Table, Width, presets};

const GUTTER: u16 = 2;

#[derive(Clone, Copy)]
pub struct Column {
    alignment: CellAlignment,
    least_width: u16,
}

impl Column {
    pub const LEFT: Self = Self {
        alignment: CellAlignment::Left,
        least_width: 0,
    };
    pub const RIGHT: Self = Self {
        alignment: CellAlignment::Right,
        least_width: 0,
    };

    pub fn at_least(self, least_width: u16) -> Self {
        Self {
            least_width,
            ..self
        }
    }
}

/// Writes a blank line and the rows. Columns beyond those given are figures, and aligned right.
pub fn write(out: &mut dyn Write, columns: &[Column], rows: Vec<Vec<String>>) -> io::Result<()> {
    writeln!(out)?;
    write_bare(out, columns, rows)
}

pub fn write_bare(
    out: &mut dyn Write,
    columns: &[Column],
    rows: Vec<Vec<String>>,
) -> io::Result<()> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        let wanted = columns.get(index).unwrap_or(&Column::RIGHT);
        let least_width = Width::Fixed(wanted.least_width + GUTTER);
        column.set_padding((0, GUTTER));
        column.set_constraint(ColumnConstraint::LowerBoundary(least_width));
        column.set_cell_alignment(wanted.alignment);
    }
    writeln!(out, "{}", table.trim_fmt())
}
