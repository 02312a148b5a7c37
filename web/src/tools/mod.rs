//! What the full page adds to the views.

pub mod export;
pub mod import;
pub mod lineup;
pub mod mouse;
mod preview;
pub mod share;
pub mod sneak;
pub mod yaw;
