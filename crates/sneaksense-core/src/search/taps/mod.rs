//! Line-ups: the key taps that bring a standing player to a coordinate.
//!
//! Each tap is measured in the real tick. A meet-in-the-middle search lists the mixes of taps that add up to the
//! target, and a mix becomes an answer once some order of it works in the scene itself.
//!
//! ```
//! use sneaksense_core::search::taps::{Listing, Search, example};
//!
//! let (scene, lineup) = example();
//! let mut search = Search::new(&scene, lineup.problem, Listing::every_answer(100)).unwrap();
//! search.finish();
//! let steps: Vec<String> = search.answers()[0].steps.iter().map(ToString::to_string).collect();
//! assert_eq!(steps, ["1rW", "3sS", "8aW"]);
//! ```

mod example;
mod layer;
mod leans;
mod measure;
mod mixes;
mod order;
mod perform;
mod problem;
mod replay;
mod search;
mod tap;

pub use example::example;
pub use perform::{Stage, StartError};
pub use problem::{Answer, Lineup, Problem, Target};
pub use replay::Replay;
pub use search::{Ending, Listing, Search};
pub use tap::{Direction, Kind, Step, Tap, TapSet};
