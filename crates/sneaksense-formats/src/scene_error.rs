//! The core's refusals, in words.

use sneaksense_core::scene::limits::{FARTHEST, FASTEST, MOST_CELLS, MOST_FILLS, MOST_TICKS};
use sneaksense_core::scene::{Cause, SceneError};
use sneaksense_messages::Message;

use crate::number::grouped;

/// Names the field and the cause.
pub fn explain(error: SceneError) -> Message {
    cause(error.cause).at(&error.place.to_string())
}

pub fn cause(cause: Cause) -> Message {
    Message::new(|lang| match cause {
        Cause::NotFinite => lang.not_finite().to_owned(),
        Cause::TooFar => lang.too_far(grouped(FARTHEST as u64)),
        Cause::TooFast => lang.too_fast(FASTEST),
        Cause::TooManyTicks => lang.too_many_ticks(grouped(MOST_TICKS)),
        Cause::TooManyFills => lang.too_many_entries(grouped(MOST_FILLS)),
        Cause::TooManyCells => lang.too_many_cells(grouped(MOST_CELLS)),
        Cause::NoSuchBlock(block, release) => lang.release_lacks(release, block.name()),
        Cause::NoSwiftSneak(release) => lang.release_lacks(release, "Swift Sneak"),
    })
}
