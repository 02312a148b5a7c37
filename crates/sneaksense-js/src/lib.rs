//! The wasm half of the JavaScript API. `js/` wraps it in the documented calls.

mod link;
mod mouse;
mod simulate;
