//! Searches over the game's arithmetic.

pub mod fall_map;
pub mod exact;
