//! Small widgets that several screens are built from.

mod bars;
mod big_text;
mod bird;
mod felt;
mod font;
mod frames;
mod geometry;
mod sprite;
mod text_field;
mod tile;
mod vertical_bar;
mod words;

#[cfg(test)]
pub mod testing;

pub use bars::{Header, HintBar};
pub use big_text::BigText;
pub use bird::{Bird, Mood};
pub use felt::{Felt, Spotlight, fill, paint};
pub use font::Font;
pub use frames::{Popup, ScrollMark, section};
pub use geometry::{centred, from_cell, odd_width, partway, row, split_bottom, split_top};
pub(crate) use sprite::sprite;
pub use sprite::{AsciiArt, Sprite};
pub use text_field::FieldText;
pub use tile::{Edge, Tile};
pub use vertical_bar::VerticalBar;
pub use words::{Centred, fitting_line, flow, prose, prose_line, styled_prose, tag};
