//! Collision: how much of a move the blocks allow.

mod clip;
mod slide;
mod step_up;

pub(super) use slide::{Collider, Listed};
pub(super) use step_up::{Step, step_up};
