//! Blocks, their shapes, and a sparse world of them.

mod block;
mod chunk;
mod fill;
mod index;
pub(crate) mod nearby;
pub(crate) mod overlap;
pub(crate) mod pocket;
mod shape;
pub(crate) mod surroundings;
pub(crate) mod terrain;

pub use block::{Block, Facing, Form, Half, Material};
pub use fill::{Fill, flattened};
pub use shape::{Shape, joined};
