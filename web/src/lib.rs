//! The front end: four views, shown by a full page and by a light widget.

pub mod chart;
pub mod scene;
mod shell;
pub mod state;
pub mod tools;
pub mod ui;
pub mod views;

pub use shell::{page, widget};
