//! The widget, which its host's script mounts.

use sneaksense_web::widget;
use wasm_bindgen::prelude::*;

/// Calling `free()` on it unmounts the widget.
#[wasm_bindgen]
pub struct Widget {
    _mounted: widget::Mounted,
}

#[wasm_bindgen]
pub fn mount(root: web_sys::Element, link: &str, share_base: String, fallback_lang: &str) -> Widget {
    Widget { _mounted: widget::mount(root, link, share_base, fallback_lang) }
}

fn main() {}
