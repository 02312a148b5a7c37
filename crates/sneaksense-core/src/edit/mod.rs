//! Changing a scene the way an editor does.

mod blocks;
mod keys;
mod snap;

pub use blocks::{Refusal, place};
pub use keys::{KeyStroke, record, run_at};
pub use snap::{settled, snapped, snapped_yaw};
