//! Yaw: the sine table, and what the precision of an f32 does to it.

mod sine;

pub use sine::{Heading, TableEntries, table_entry};
