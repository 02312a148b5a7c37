//! The front end: four views, shown by a full page and by a light widget.

pub mod scene;
mod shell;
pub mod state;
pub mod ui;

pub use shell::{page, widget};
