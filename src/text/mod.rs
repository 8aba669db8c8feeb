//! Reading what people type, and writing numbers and words for them.

mod read;
mod write;

pub use read::{BadItem, count, decimal, items, plain_form, shortened};
pub use write::{
    abbreviated, capitalised, counted, counted_in_prose, is_printable, listed, percent_among,
    percent_of, plural, printable, shell_word, thousands, uncapitalised,
};
