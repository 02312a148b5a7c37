//! Collision: how much of a move the blocks allow.

mod clip;
mod plain;
mod slide;
mod step_up;

pub(super) use plain::{Plain, plain_move};
pub(super) use slide::{Collider, Listed, axis_order};
pub(super) use step_up::{Step, step_up};
