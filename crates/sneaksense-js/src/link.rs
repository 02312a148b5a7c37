//! Scenes to and from links. They cross the boundary as JSON.

use serde::Serialize;
use sneaksense_formats::link::{self, Document, View};
use sneaksense_formats::scene_json::{self, SceneJson};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = toLink)]
pub fn to_link(scene: &str) -> Result<String, JsError> {
    let mut document = Document { view: View::Sneak, ..Document::default() };
    document.set_scene(scene_json::read(scene.as_bytes())?);
    Ok(link::write(&document))
}

#[derive(Serialize)]
struct OpenedLink {
    view: &'static str,
    version: &'static str,
    scene: SceneJson,
    notes: Vec<String>,
}

#[wasm_bindgen(js_name = fromLink)]
pub fn from_link(fragment: &str) -> Result<String, JsError> {
    let link::Opened { document, notes } = link::read(fragment)?;
    Ok(serde_json::to_string(&OpenedLink {
        view: document.view.name(),
        version: document.release.name(),
        scene: (&document.shown_scene()).into(),
        notes: notes.iter().map(ToString::to_string).collect(),
    })?)
}
