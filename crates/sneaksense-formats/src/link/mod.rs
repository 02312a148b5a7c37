//! Links: a document as `key=value` pairs that a wiki editor can read and type.

mod document;
mod fragment;
pub mod lineup;
pub mod mouse;
mod pairs;
pub mod scene;
pub mod sneak;
mod story;
pub mod yaw;

pub use document::{Document, Stage, View};
pub use fragment::{Opened, read, write};
pub use story::Story;
