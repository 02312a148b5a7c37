//! The first screen of each view, which the page and the widget share.

pub mod lineup;
pub mod mouse;
pub mod sneak;
pub mod yaw;
