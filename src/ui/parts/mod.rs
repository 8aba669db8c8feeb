//! Small widgets that several screens are built from.

mod bars;
mod frames;
mod geometry;
mod sprite;
mod text_field;
mod tile;
mod words;

#[cfg(test)]
pub mod testing;

pub use bars::{Header, HintBar};
pub use frames::{Popup, ScrollMark, section};
pub use geometry::{centred, from_cell, odd_width, partway, row};
pub(crate) use sprite::sprite;
pub use sprite::{AsciiArt, Sprite};
pub use text_field::text_spans;
pub use tile::{Edge, Flip, Tile};
pub use words::{Centred, badge, flow, hanging, prose, prose_line, styled_prose, tag};
