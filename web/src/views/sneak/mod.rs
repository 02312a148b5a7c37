//! The Sneak view's first screen: the two pictures, one sentence and the timeline.

mod caption;
mod paint;
mod playback;
mod run;
mod theatre;
mod timeline;
mod transport;
mod view;
mod words;

pub use paint::{REMARK_AT, draw_probe};
pub use playback::{TICK_MS, use_tick};
pub use run::{MOST_PLAYED, SceneRun};
pub use theatre::{Layer, Moment, Sneak, SneakProps, Theatre, use_layer};
pub use view::SneakView;
pub use words::{answer, guard_state, key_name, keys_name, lack_notices, length};
