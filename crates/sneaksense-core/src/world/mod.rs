//! Blocks, their shapes, and a sparse world of them.

mod block;
mod fill;
mod index;
pub(crate) mod nearby;
mod shape;
pub(crate) mod terrain;

pub use block::{Block, Facing, Form, Half, Material};
pub use fill::{Fill, flattened};
pub use shape::Shape;
