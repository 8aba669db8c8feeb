//! Small widgets that several screens are built from.

pub mod bars;
mod canvas;
mod frames;
mod geometry;
mod sprite;
mod tile;
mod words;

#[cfg(test)]
pub mod testing;

pub use canvas::Canvas;
pub use frames::section;
pub use geometry::{centred, from_cell, partway, row};
pub(crate) use sprite::sprite;
pub use sprite::{AsciiArt, Sprite};
pub use tile::{Edge, Flip, Tile};
pub use words::{Centred, badge, flow, prose, tag};
