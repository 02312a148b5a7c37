//! The parts that every view is built from.

mod controls;
mod copy;
mod field;
pub mod files;
mod follow_up;
mod gesture;
mod icon;
mod motion;
mod palette;
mod picture;
mod release_picker;
mod surface;
mod table;
mod tabs;

pub use controls::{button, checkbox, icon_button, notice, select, toggle};
pub use copy::{CopyButton, copyable};
pub use field::{Field, field};
pub use follow_up::use_follow_up;
pub use gesture::{Gesture, Point, Reply};
pub use icon::Icon;
pub use motion::wants_less_motion;
pub use palette::{Colour, Palette};
pub use picture::{Picture, Repaint};
pub use release_picker::ReleasePicker;
pub use surface::{Align, Surface};
pub use table::{Table, table};
pub use tabs::{Tab, tabs};
