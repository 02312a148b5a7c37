//! `simulate`, from a scene that `js/pack.mjs` has flattened into numbers.

use js_sys::{Array, Float32Array, Float64Array, Uint8Array};
use serde_json::json;
use sneaksense_core::geometry::Vec3;
use sneaksense_core::movement::{Player, Simulator};
use sneaksense_core::scene::{Effect, Effects, Key, Keys, Run, Scene, Start};
use sneaksense_core::version::Release;
use sneaksense_core::world::{Block, Fill};
use sneaksense_formats::{scene_error, scene_json};
use wasm_bindgen::prelude::*;

/// Ticks are handed over in batches that stay in the processor's cache, so a long run needs no wasm memory.
const BATCH: usize = 2048;

/// The names whose places stand for them in a packed scene, as JSON.
#[wasm_bindgen]
pub fn vocabulary() -> String {
    let releases: Vec<_> = Release::all().map(Release::name).collect();
    let blocks: Vec<_> = Block::all().map(Block::name).collect();
    json!({ "releases": releases, "blocks": blocks, "keys": Key::ALL.map(Key::name), "effects": Effect::ALL.map(Effect::name) })
        .to_string()
}

/// A scene's JSON in the plain form that can be packed, or the reason why it has none.
#[wasm_bindgen(js_name = tidyScene)]
pub fn tidy_scene(scene: &str) -> Result<String, JsError> {
    Ok(scene_json::SceneJson::from(&scene_json::read(scene.as_bytes())?).to_text())
}

/// The columns `x y z vx vy vz height onGround sprinting`.
#[wasm_bindgen]
pub fn simulate(head: &[f64], blocks: &[i32], runs: &[f64]) -> Result<Array, JsError> {
    let scene = unpack(head, blocks, runs).unwrap_throw();
    let mut simulator = Simulator::new(&scene).map_err(scene_error::explain)?;
    let mut player = simulator.spawn(&scene.start).map_err(scene_error::explain)?;
    let mut columns = Columns::new(scene.ticks() as u32);
    simulator.play_inlined(&mut player, &scene.inputs, |player| columns.push(player));
    Ok(columns.finish())
}

fn unpack(head: &[f64], blocks: &[i32], runs: &[f64]) -> Option<Scene> {
    let &[release, x, y, z, vx, vy, vz, yaw, on_ground, ref levels @ ..] = head else { return None };
    let mut effects = Effects::default();
    for (effect, &level) in Effect::ALL.into_iter().zip(levels) {
        effects[effect] = level as u8;
    }
    let palette: Vec<Block> = Block::all().collect();
    let fill =
        |&[x0, y0, z0, x1, y1, z1, block]: &[i32; 7]| Fill::new([x0, y0, z0], [x1, y1, z1], palette[block as usize]);
    let run = |&[keys, ticks, yaw]: &[f64; 3]| Run {
        keys: Keys::from_bits(keys as u8),
        yaw: (!yaw.is_nan()).then_some(yaw as f32),
        ticks: ticks as u32,
    };
    Some(Scene {
        release: Release::all().nth(release as usize)?,
        blocks: blocks.as_chunks().0.iter().map(fill).collect(),
        start: Start {
            pos: Vec3::new(x, y, z),
            vel: Vec3::new(vx, vy, vz),
            yaw: yaw as f32,
            on_ground: on_ground != 0.0,
        },
        effects,
        inputs: runs.as_chunks().0.iter().map(run).collect(),
    })
}

struct Batch {
    motion: [[f64; BATCH]; 6],
    height: [f32; BATCH],
    flags: [[u8; BATCH]; 2],
}

struct Columns {
    motion: [Float64Array; 6],
    height: Float32Array,
    flags: [Uint8Array; 2],
    batch: Batch,
    batched: usize,
    handed_over: u32,
}

impl Columns {
    fn new(ticks: u32) -> Self {
        Self {
            motion: std::array::from_fn(|_| Float64Array::new_with_length(ticks)),
            height: Float32Array::new_with_length(ticks),
            flags: std::array::from_fn(|_| Uint8Array::new_with_length(ticks)),
            batch: Batch { motion: [[0.0; BATCH]; 6], height: [0.0; BATCH], flags: [[0; BATCH]; 2] },
            batched: 0,
            handed_over: 0,
        }
    }

    #[inline]
    fn push(&mut self, &Player { pos, vel, height, on_ground, sprinting, .. }: &Player) {
        if self.batched >= BATCH {
            self.hand_over();
        }
        let row = self.batched % BATCH;
        for (column, value) in self.batch.motion.iter_mut().zip([pos.x, pos.y, pos.z, vel.x, vel.y, vel.z]) {
            column[row] = value;
        }
        self.batch.height[row] = height;
        self.batch.flags[0][row] = on_ground.into();
        self.batch.flags[1][row] = sprinting.into();
        self.batched += 1;
    }

    fn hand_over(&mut self) {
        let rows = std::mem::take(&mut self.batched);
        let (from, to) = (self.handed_over, self.handed_over + rows as u32);
        for (column, values) in self.motion.iter().zip(&self.batch.motion) {
            column.subarray(from, to).copy_from(&values[..rows]);
        }
        self.height.subarray(from, to).copy_from(&self.batch.height[..rows]);
        for (column, values) in self.flags.iter().zip(&self.batch.flags) {
            column.subarray(from, to).copy_from(&values[..rows]);
        }
        self.handed_over = to;
    }

    fn finish(&mut self) -> Array {
        self.hand_over();
        let motion = self.motion.iter().map(JsValue::from);
        motion.chain([JsValue::from(&self.height)]).chain(self.flags.iter().map(JsValue::from)).collect()
    }
}
