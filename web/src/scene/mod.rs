//! Drawing a scene, from above and from the side.

mod blocks;
mod camera;
mod figures;
mod scenery;
mod viewport;

pub use blocks::{draw_blocks, material_colour};
pub use camera::{Camera, zoom_buttons};
pub use figures::{draw_facing, draw_ghost, draw_guides, draw_player, draw_trail};
pub use scenery::Scenery;
pub use viewport::{Plane, Viewport};
