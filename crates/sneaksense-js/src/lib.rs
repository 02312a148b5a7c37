//! The wasm half of the JavaScript API. `js/` wraps it in the documented calls.

mod import;
mod link;
mod mouse;
mod runs;
mod simulate;
mod taps;
