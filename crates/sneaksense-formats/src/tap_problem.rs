//! A line-up problem as JSON: `{scene, target: {x, z}, tolerance, maxTaps, taps}`.

use serde_json::Value;
use sneaksense_core::scene::Scene;
use sneaksense_core::search::taps::{Problem, StartError, Target};
use sneaksense_messages::{Lang, Message};

use crate::link::lineup;
use crate::scene_json::{self, Object, list, spelling, text};
use crate::{scene_error, typed};

const FIELDS: [&str; 5] = ["scene", "target", "tolerance", "maxTaps", "taps"];

pub fn read(json: &str) -> Result<(Scene, Problem), Message> {
    typed::check_size(json.len())?;
    let value: Value = serde_json::from_str(json)
        .map_err(|error| Message::new(|lang| lang.broken_json(error.line(), error.column())))?;
    Object::new(&value, "problem", &FIELDS)?;
    let given = Object::new(&value, "", &FIELDS)?;
    let scene = given.required("scene", scene_json::scene)?;
    let axes = Object::new(given.get("target"), "target", &["x", "z"])?;
    let [x, z] = ["x", "z"].map(|axis| axes.optional(axis, |at| lineup::coordinate(&spelling(at))));
    let tolerance = given.required("tolerance", |value| lineup::tolerance(&spelling(value)))?;
    let target = Target { x: x?, z: z?, tolerance };
    target.x.or(target.z).ok_or_else(|| Message::new(Lang::target_needs_axis).at("target"))?;
    let most_taps = given.required("maxTaps", |value| lineup::most_taps(&spelling(value)))?;
    let taps = given.required("taps", |value| list(value)?.iter().map(|name| lineup::tap(text(name)?)).collect())?;
    Ok((scene, Problem { target, taps, most_taps }))
}

/// Why no line-up can begin, in words.
pub fn explain(error: StartError) -> Message {
    match error {
        StartError::Scene(error) => scene_error::explain(error),
        StartError::NoFooting => Message::new(Lang::no_footing),
    }
}
