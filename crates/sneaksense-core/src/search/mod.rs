//! Searches over the game's arithmetic.

pub mod exact;
pub mod fall_map;
pub mod taps;
