//! Scenes as JSON: the JavaScript API's objects, and scene files, which add a `format` number.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use sneaksense_core::geometry::{Cell, Vec3};
use sneaksense_core::scene::limits::{FARTHEST, MOST_TICKS};
use sneaksense_core::scene::{Effect, Effects, Key, Keys, Run, Scene, Start};
use sneaksense_core::world::Fill;
use sneaksense_messages::{Lang, Message, excerpt};

use crate::{names, scene_error, typed};

const FORMAT: i32 = 1;
/// A scene may carry these for its author's sake.
const REMARKS: [&str; 5] = ["id", "name", "note", "family", "expect"];

/// Reads a scene file, or a trace line that holds one under `scene`. The scene is within the limits, but its
/// release may lack a block or an effect.
pub fn read(bytes: &[u8]) -> Result<Scene, Message> {
    let text = typed::file_text(bytes)?;
    let value: Value = serde_json::from_str(&text)
        .map_err(|error| Message::new(|lang| lang.broken_json(error.line(), error.column())))?;
    let scene = scene(value.get("scene").unwrap_or(&value))?;
    scene.check_limits().map_err(scene_error::explain)?;
    Ok(scene)
}

/// A scene file's text.
pub fn write(scene: &Scene) -> String {
    let mut value = to_value(scene);
    value["format"] = FORMAT.into();
    format!("{value}\n")
}

pub fn to_value(scene: &Scene) -> Value {
    let fill = |Fill { cells, block }: &Fill| {
        let mut entry = json!({ "from": cells.min, "block": block.name() });
        if cells.max != cells.min {
            entry["to"] = json!(cells.max);
        }
        entry
    };
    let run = |run: &Run| {
        let mut entry = json!({ "keys": run.keys.iter().map(Key::name).collect::<Value>(), "ticks": run.ticks });
        if let Some(yaw) = run.yaw {
            entry["yaw"] = f64::from(yaw).into();
        }
        entry
    };
    let Start { pos, vel, yaw, on_ground } = scene.start;
    let mut value = json!({
        "version": scene.release.name(),
        "start": { "pos": pos.to_array(), "vel": vel.to_array(), "yaw": f64::from(yaw), "onGround": on_ground },
    });
    value["blocks"] = scene.blocks.iter().map(fill).collect();
    value["inputs"] = scene.inputs.iter().map(run).collect();
    for effect in Effect::ALL.into_iter().filter(|&effect| scene.effects[effect] > 0) {
        value["effects"][effect.name()] = scene.effects[effect].into();
    }
    value
}

pub(crate) fn scene(value: &Value) -> Result<Scene, Message> {
    if let Some(format) = value.get("format") {
        let format = whole(format, 1..=i32::MAX).map_err(|error| error.at("format"))?;
        if format > FORMAT {
            return Err(Message::new(|lang| lang.newer_format(format, FORMAT)));
        }
    }
    let scene = Object::new(value, "", &["version", "blocks", "start", "effects", "inputs", "format"])?;
    Ok(Scene {
        release: scene.required("version", |value| typed::release(text(value)?))?,
        blocks: scene.list("blocks", &["from", "to", "block"], fill)?,
        start: start(&Object::new(scene.get("start"), "start", &["pos", "vel", "yaw", "onGround"])?)?,
        effects: effects(scene.get("effects"))?,
        inputs: scene.list("inputs", &["keys", "yaw", "ticks"], run)?,
    })
}

fn fill(entry: &Object) -> Result<Fill, Message> {
    let cell = |value: &Value| -> Result<Cell, Message> { triple(value, |part| whole(part, -FARTHEST..=FARTHEST)) };
    let from = entry.required("from", cell)?;
    let block = entry.required("block", |value| names::block(text(value)?))?;
    Ok(Fill::new(from, entry.optional("to", cell)?.unwrap_or(from), block))
}

fn start(start: &Object) -> Result<Start, Message> {
    let vector = |value: &Value| triple(value, number).map(Vec3::from);
    let truth = |value: &Value| value.as_bool().ok_or_else(|| Message::new(Lang::needs_truth));
    Ok(Start {
        pos: start.required("pos", vector)?,
        vel: start.optional("vel", vector)?.unwrap_or_default(),
        yaw: start.optional("yaw", number)?.unwrap_or(0.0) as f32,
        on_ground: start.optional("onGround", truth)?.unwrap_or(true),
    })
}

fn effects(value: &Value) -> Result<Effects, Message> {
    let mut effects = Effects::default();
    if !value.is_null() {
        let levels = Object::new(value, "effects", &Effect::ALL.map(Effect::name))?;
        for effect in Effect::ALL {
            effects[effect] = levels.optional(effect.name(), |value| whole(value, 0..=255))?.unwrap_or(0) as u8;
        }
    }
    Ok(effects)
}

fn run(entry: &Object) -> Result<Run, Message> {
    let add_key = |keys: Keys, name: &Value| Ok(keys.with(names::choice(text(name)?, &Key::ALL, Key::name)?));
    Ok(Run {
        keys: entry.optional("keys", |value| list(value)?.iter().try_fold(Keys::NONE, add_key))?.unwrap_or_default(),
        yaw: entry.optional("yaw", number)?.map(|yaw| yaw as f32),
        ticks: entry.optional("ticks", |value| whole(value, 0..=MOST_TICKS as i32))?.unwrap_or(1) as u32,
    })
}

/// An object that knows its path, so that an error can name the field.
pub(crate) struct Object<'a> {
    value: &'a Value,
    path: &'a str,
}

impl<'a> Object<'a> {
    /// Refuses unknown fields: a misspelt one would silently change the result.
    pub fn new(value: &'a Value, path: &'a str, fields: &[&str]) -> Result<Self, Message> {
        let place = if path.is_empty() { "scene" } else { path };
        let wrong = if value.is_null() { Lang::field_missing } else { Lang::needs_object };
        let mut given = value.as_object().ok_or_else(|| Message::new(wrong).at(place))?.keys().map(String::as_str);
        match given.find(|name| !fields.contains(name) && !REMARKS.contains(name)) {
            Some(name) => Err(Message::new(|lang| lang.unknown_choice(excerpt(name), fields.join(", "))).at(place)),
            None => Ok(Self { value, path }),
        }
    }

    pub fn get(&self, field: &str) -> &'a Value {
        &self.value[field]
    }

    fn blame(&self, field: &str, error: &Message) -> Message {
        error.at(format!("{}.{field}", self.path).trim_start_matches('.'))
    }

    pub fn optional<T>(
        &self,
        field: &str,
        read: impl Fn(&'a Value) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let value = Some(self.get(field)).filter(|value| !value.is_null());
        value.map(read).transpose().map_err(|error| self.blame(field, &error))
    }

    pub fn required<T>(&self, field: &str, read: impl Fn(&'a Value) -> Result<T, Message>) -> Result<T, Message> {
        self.optional(field, read)?.ok_or_else(|| self.blame(field, &Message::new(Lang::field_missing)))
    }

    fn list<T>(
        &self,
        field: &str,
        fields: &[&str],
        read: fn(&Object) -> Result<T, Message>,
    ) -> Result<Vec<T>, Message> {
        let entries = self.optional(field, list)?.unwrap_or_default().iter().enumerate();
        entries.map(|(index, entry)| read(&Object::new(entry, &format!("{field}[{index}]"), fields)?)).collect()
    }
}

pub(crate) fn list(value: &Value) -> Result<&[Value], Message> {
    value.as_array().map(Vec::as_slice).ok_or_else(|| Message::new(Lang::needs_list))
}

pub(crate) fn text(value: &Value) -> Result<&str, Message> {
    value.as_str().ok_or_else(|| Message::new(Lang::needs_text))
}

/// A number, or its text: JSON has no other way to write NaN, which is then refused by name.
fn number(value: &Value) -> Result<f64, Message> {
    value.as_f64().map_or_else(|| typed::number(&spelling(value)), Ok)
}

fn whole(value: &Value, range: RangeInclusive<i32>) -> Result<i32, Message> {
    match value.as_i64().and_then(|whole| i32::try_from(whole).ok()) {
        Some(whole) if range.contains(&whole) => Ok(whole),
        _ => typed::whole_in(&spelling(value), range),
    }
}

pub(crate) fn spelling(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn triple<T>(value: &Value, read: impl Fn(&Value) -> Result<T, Message>) -> Result<[T; 3], Message> {
    match value.as_array().map(Vec::as_slice) {
        Some([x, y, z]) => Ok([read(x)?, read(y)?, read(z)?]),
        _ => Err(Message::new(Lang::needs_three_numbers)),
    }
}
