//! Why a run went as it did.

mod compare;
mod footing;
mod outcome;
mod recording;

pub use compare::{Difference, first_difference};
pub use footing::{Footing, footing, is_safe_to_let_go, supported_region};
pub use outcome::{Fall, Outcome, Tick, Witness};
pub use recording::{Frame, Recording};
