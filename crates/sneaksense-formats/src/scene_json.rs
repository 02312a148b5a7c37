//! Scenes as JSON: the JavaScript API's objects, and scene files, which add a `format` number.

use serde::{Serialize, Serializer};
use sneaksense_core::geometry::{Cell, Vec3};
use sneaksense_core::scene::limits::{FARTHEST, MOST_TICKS};
use sneaksense_core::scene::{Effect, Effects, Key, Keys, Run, Scene, Start};
use sneaksense_core::world::Fill;
use sneaksense_messages::{Lang, Message};

use crate::json::{Json, Object};
use crate::{names, scene_error, typed};

const FORMAT: i32 = 1;

/// Reads a scene file, or a trace line that holds one under `scene`. The scene is within the limits, but its
/// release may lack a block or an effect.
pub fn read(bytes: &[u8]) -> Result<Scene, Message> {
    let text = typed::file_text(bytes)?;
    let mut object = Object::new(Json::new(&text)?).map_err(|error| error.at("scene"))?;
    if let Some(inner) = object.optional("scene", Object::new)? {
        object = inner;
    }
    let scene = scene(object)?;
    scene.check_limits().map_err(scene_error::explain)?;
    Ok(scene)
}

pub(crate) fn scene(scene: Object) -> Result<Scene, Message> {
    if let Some(newer) = scene.optional("format", |value| value.whole(1..=i32::MAX))?.filter(|&format| format > FORMAT)
    {
        return Err(Message::new(|lang| lang.newer_format(newer, FORMAT)));
    }
    let scene = scene.with_only(&["version", "blocks", "start", "effects", "inputs", "format"])?;
    Ok(Scene {
        release: scene.required("version", |value| typed::release(&value.text()?))?,
        blocks: scene.each("blocks", &["from", "to", "block"], fill)?,
        start: start(&scene.object("start", &["pos", "vel", "yaw", "onGround"])?)?,
        effects: effects(&scene.object("effects", &Effect::ALL.map(Effect::name))?)?,
        inputs: scene.each("inputs", &["keys", "yaw", "ticks"], run)?,
    })
}

fn fill(entry: &Object) -> Result<Fill, Message> {
    let cell = |value: Json| -> Result<Cell, Message> { triple(value, |part| part.whole(-FARTHEST..=FARTHEST)) };
    let from = entry.required("from", cell)?;
    let block = entry.required("block", |value| names::block(&value.text()?))?;
    Ok(Fill::new(from, entry.optional("to", cell)?.unwrap_or(from), block))
}

fn start(start: &Object) -> Result<Start, Message> {
    let vector = |value: Json| triple(value, |part| part.number()).map(Vec3::from);
    Ok(Start {
        pos: start.required("pos", vector)?,
        vel: start.optional("vel", vector)?.unwrap_or_default(),
        yaw: start.optional("yaw", Json::number)?.unwrap_or(0.0) as f32,
        on_ground: start.optional("onGround", Json::truth)?.unwrap_or(true),
    })
}

fn effects(levels: &Object) -> Result<Effects, Message> {
    let mut effects = Effects::default();
    for effect in Effect::ALL {
        effects[effect] = levels.optional(effect.name(), |value| value.whole(0..=255))?.unwrap_or(0) as u8;
    }
    Ok(effects)
}

fn run(entry: &Object) -> Result<Run, Message> {
    let add_key = |keys: Keys, name: Json| Ok(keys.with(names::choice(&name.text()?, &Key::ALL, Key::name)?));
    Ok(Run {
        keys: entry
            .optional("keys", |value| value.list()?.into_iter().try_fold(Keys::NONE, add_key))?
            .unwrap_or_default(),
        yaw: entry.optional("yaw", Json::number)?.map(|yaw| yaw as f32),
        ticks: entry.optional("ticks", |value| value.whole(0..=MOST_TICKS as i32))?.unwrap_or(1) as u32,
    })
}

fn triple<T>(value: Json, read: impl Fn(Json) -> Result<T, Message>) -> Result<[T; 3], Message> {
    match value.list().as_deref() {
        Ok(&[x, y, z]) => Ok([read(x)?, read(y)?, read(z)?]),
        _ => Err(Message::new(Lang::needs_three_numbers)),
    }
}

/// A scene file's text.
pub fn write(scene: &Scene) -> String {
    SceneJson { format: Some(FORMAT), ..scene.into() }.to_text() + "\n"
}

/// A scene in the shape of its JSON. An f32 is widened, so that JavaScript gets the very number.
#[derive(Serialize)]
pub struct SceneJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<i32>,
    version: &'static str,
    blocks: Vec<FillJson>,
    start: StartJson,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    effects: Vec<(&'static str, u8)>,
    inputs: Vec<RunJson>,
}

#[derive(Serialize)]
struct FillJson {
    from: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Cell>,
    block: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StartJson {
    pos: [f64; 3],
    vel: [f64; 3],
    yaw: f64,
    on_ground: bool,
}

#[derive(Serialize)]
struct RunJson {
    keys: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    yaw: Option<f64>,
    ticks: u32,
}

fn as_object<S: Serializer>(pairs: &[(&str, u8)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

impl From<&Scene> for SceneJson {
    fn from(scene: &Scene) -> Self {
        let fill = |Fill { cells, block }: &Fill| FillJson {
            from: cells.min,
            to: Some(cells.max).filter(|&to| to != cells.min),
            block: block.name(),
        };
        let run = |run: &Run| RunJson {
            keys: run.keys.iter().map(Key::name).collect(),
            yaw: run.yaw.map(f64::from),
            ticks: run.ticks,
        };
        let Start { pos, vel, yaw, on_ground } = scene.start;
        let levels = Effect::ALL.map(|effect| (effect.name(), scene.effects[effect]));
        Self {
            format: None,
            version: scene.release.name(),
            blocks: scene.blocks.iter().map(fill).collect(),
            start: StartJson { pos: pos.to_array(), vel: vel.to_array(), yaw: yaw.into(), on_ground },
            effects: levels.into_iter().filter(|&(_, level)| level > 0).collect(),
            inputs: scene.inputs.iter().map(run).collect(),
        }
    }
}

impl SceneJson {
    pub fn to_text(&self) -> String {
        // Only a map whose keys are not text can fail.
        serde_json::to_string(self).unwrap_or_default()
    }
}
