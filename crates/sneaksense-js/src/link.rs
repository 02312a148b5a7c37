//! Scenes to and from links. They cross the boundary as JSON.

use serde_json::{Value, json};
use sneaksense_formats::link::{self, Document, View};
use sneaksense_formats::scene_json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = toLink)]
pub fn to_link(scene: &str) -> Result<String, JsError> {
    let mut document = Document { view: View::Sneak, ..Document::default() };
    document.set_scene(scene_json::read(scene.as_bytes())?);
    Ok(link::write(&document))
}

#[wasm_bindgen(js_name = fromLink)]
pub fn from_link(fragment: &str) -> Result<String, JsError> {
    let link::Opened { document, notes } = link::read(fragment)?;
    let opened = json!({
        "view": document.view.name(),
        "version": document.release.name(),
        "scene": scene_json::to_value(&document.scene()),
        "notes": notes.iter().map(ToString::to_string).collect::<Value>(),
    });
    Ok(opened.to_string())
}
