//! The Line-up view. It replays the steps that the document holds; the search that picks them is among its tools.

mod drag;
mod drawing;
mod shown;
mod view;
mod wording;

pub use shown::{Shown, played_scene, runnable_scene};
pub use view::{LineupView, set_problem};
pub use wording::{coordinate, kind_help, kind_name, steps_table};
