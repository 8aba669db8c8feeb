//! The wording and layout that the parts of the text report share.

use std::io::{self, Write};

use crate::cli::table::{self, Column};
use crate::study::{ROUGH_BELOW, Share};

/// A share's 95% interval, in ASCII.
pub fn interval(share: &Share) -> String {
    share.interval().replace('±', "+/-")
}

pub fn warn_if_rough(out: &mut dyn Write, games: u64) -> io::Result<()> {
    if games < ROUGH_BELOW {
        writeln!(
            out,
            "Where there are under {ROUGH_BELOW} games, the intervals are rough."
        )?;
    }
    Ok(())
}

/// Writes a table whose first column is aligned left, and the rest right.
pub fn write_table(out: &mut dyn Write, rows: Vec<Vec<String>>) -> io::Result<()> {
    table::write(out, &[Column::LEFT], rows)
}
