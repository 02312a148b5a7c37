//! The Edit tab: blocks, start and keys by hand, and live play.

mod brush;
mod change;
mod handles;
mod lanes;
mod live;
mod palette;
mod panel;
mod runs;
mod start;

pub use handles::Handles;
pub use panel::Editor;
