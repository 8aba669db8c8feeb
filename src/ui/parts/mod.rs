//! Small things that several screens are built from.

pub mod bars;
mod canvas;
mod geometry;
mod sprite;
mod tile;
mod words;

pub use canvas::Canvas;
pub use geometry::{centred, partway, row};
pub use sprite::Sprite;
pub(crate) use sprite::sprite;
pub use tile::{Edge, Flip, Tile};
pub use words::{badge, flow, prose, tag};
