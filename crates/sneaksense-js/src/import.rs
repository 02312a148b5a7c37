//! Scenes from Mothball strings and macro files.

use js_sys::{Array, Float64Array};
use sneaksense_core::scene::Scene;
use sneaksense_formats::movement::Setting;
use sneaksense_formats::{macros, mothball, scene_json, typed};
use sneaksense_messages::Message;
use wasm_bindgen::prelude::*;

use crate::runs;

#[wasm_bindgen(js_name = fromMothball)]
pub fn from_mothball(text: &str, version: Option<String>) -> Result<Array, JsError> {
    let imported = mothball::read(text, flat(version)?).map_err(|refusal| refusal.message.at("text"))?;
    Ok(handed_over(imported.scene))
}

#[wasm_bindgen(js_name = fromMacro)]
pub fn from_macro(bytes: &[u8], version: Option<String>) -> Result<Array, JsError> {
    let imported = macros::read(bytes, flat(version)?).map_err(|error| error.at("bytes"))?;
    Ok(handed_over(imported.scene))
}

fn flat(version: Option<String>) -> Result<Setting<'static>, Message> {
    let release = version.as_deref().map(typed::release).transpose().map_err(|error| error.at("version"))?;
    Ok(Setting::Flat(release.unwrap_or_default()))
}

/// The scene's JSON without its inputs, and those packed.
fn handed_over(mut scene: Scene) -> Array {
    let mut packed = Vec::new();
    runs::pack(&std::mem::take(&mut scene.inputs), &mut packed);
    Array::of2(&scene_json::SceneJson::from(&scene).to_text().into(), &Float64Array::from(&packed[..]))
}
