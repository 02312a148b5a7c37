//! The Yaw view: what the precision of a float does to turning and moving.

pub mod dial;
pub mod plot;
mod screen;

pub use screen::YawView;
