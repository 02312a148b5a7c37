//! The front end: four views, shown by a full page and by a light widget.

mod chart;
mod scene;
mod shell;
pub mod state;
mod tools;
mod ui;
pub mod views;

pub use shell::{page, widget};
