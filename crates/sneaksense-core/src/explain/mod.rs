//! Why a run went as it did.

mod compare;
mod footing;
mod outcome;
mod recording;

pub use compare::{Difference, Runs, deciding_difference, first_difference};
pub use footing::{Footing, footing, last_contact, supported_region, ticks_until_safe};
pub use outcome::{Fall, Outcome, Tick, Witness};
pub use recording::{Frame, Milestone, Recording};
