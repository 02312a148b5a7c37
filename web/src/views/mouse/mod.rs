//! The Mouse view: degrees a count against sensitivity.

mod answer;
pub mod plot;
mod screen;
mod working;

pub use answer::{menu_label, signed_count};
pub use screen::MouseView;
