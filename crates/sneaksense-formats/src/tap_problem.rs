//! A line-up problem as JSON: `{scene, target: {x, z}, tolerance, maxTaps, taps}`.

use sneaksense_core::scene::Scene;
use sneaksense_core::search::taps::{Problem, StartError, Target};
use sneaksense_messages::{Lang, Message};

use crate::json::{Json, Object};
use crate::link::lineup;
use crate::{scene_error, scene_json, typed};

const FIELDS: [&str; 5] = ["scene", "target", "tolerance", "maxTaps", "taps"];

pub fn read(json: &str) -> Result<(Scene, Problem), Message> {
    typed::check_size(json.len())?;
    let given = Object::new(Json::new(json)?)
        .and_then(|given| given.with_only(&FIELDS))
        .map_err(|error| error.at("problem"))?;
    let scene = given.required("scene", |value| scene_json::scene(Object::new(value)?))?;
    let axes = given.object("target", &["x", "z"])?;
    let [x, z] = ["x", "z"].map(|axis| axes.optional(axis, |at| lineup::coordinate(&at.spelling())));
    let tolerance = given.required("tolerance", |value| lineup::tolerance(&value.spelling()))?;
    let target = Target { x: x?, z: z?, tolerance };
    target.x.or(target.z).ok_or_else(|| Message::new(Lang::target_needs_axis).at("target"))?;
    let most_taps = given.required("maxTaps", |value| lineup::most_taps(&value.spelling()))?;
    let taps =
        given.required("taps", |value| value.list()?.into_iter().map(|name| lineup::tap(&name.text()?)).collect())?;
    Ok((scene, Problem { target, taps, most_taps }))
}

/// Why no line-up can begin, in words.
pub fn explain(error: StartError) -> Message {
    match error {
        StartError::Scene(error) => scene_error::explain(error),
        StartError::NoFooting => Message::new(Lang::no_footing),
    }
}
