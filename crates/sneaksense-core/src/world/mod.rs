//! Blocks, their shapes, and a sparse world of them.

mod block;
mod chunk;
pub(crate) mod faces;
mod fill;
mod index;
pub(crate) mod nearby;
pub(crate) mod overlap;
mod shape;
pub(crate) mod surroundings;
pub(crate) mod terrain;
mod track;
pub(crate) mod window;

pub use block::{Block, Facing, Form, Half, Material};
pub use fill::{Fill, flattened};
pub use shape::{Shape, joined};
