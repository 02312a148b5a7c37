//! How far each tap moves the player, on an open plain of the ground at the start.

use alloc::vec;
use alloc::vec::Vec;

use super::mixes::Move;
use super::perform::Stage;
use super::problem::Problem;
use super::tap::Kind;
use crate::geometry::{Cell, Vec3};
use crate::movement::HALF_WIDTH;
use crate::scene::{Scene, Start};
use crate::world::{Block, Fill, Form};

/// Farther than the longest tap, which has Speed 255 on blue ice.
const PLAIN: i32 = 64;

/// The problem's taps but for leans, with their moves along the target's axes.
pub(super) fn measure(scene: &Scene, stage: &mut Stage, problem: &Problem) -> Vec<Move> {
    let Some(mut plain) = plain(scene, stage) else { return Vec::new() };
    let taps = problem.taps.iter().filter(|tap| tap.kind() != Kind::Lean);
    let measured = |tap| {
        let mut player = plain.start;
        let safe = plain.tap(&mut player, tap, &mut |_| ());
        safe.then(|| Move { tap, shift: problem.target.counted(plain.start.pos, player.pos) })
    };
    taps.filter_map(measured).collect()
}

/// The column that the player stands in, spread out on all sides, so that ice and low ceilings count.
fn plain(scene: &Scene, stage: &mut Stage) -> Option<Stage> {
    let (pos, yaw) = (stage.start.pos, stage.start.yaw);
    let layer = |y, block| Fill::new([-PLAIN, y, -PLAIN], [PLAIN, y, PLAIN], block);
    let standing_on = |blocks: Vec<Fill>, y: f64| {
        let start = Start::standing((pos - Vec3::corner_of(pos.cell())).with_y(y), yaw);
        let plain =
            Stage::new(&Scene { release: scene.release, blocks, start, effects: scene.effects, inputs: vec![] });
        plain.ok().filter(|plain| (plain.start.pos.y - y).abs() < 1e-6)
    };
    let mut spread = |[x, y, z]: Cell| {
        let column = (y - 2..=y + 4).map(|y| layer(y, stage.simulator.block([x, y, z])));
        standing_on(column.filter(|fill| is_flat(fill.block)).collect(), pos.y)
    };
    // Over an edge, the ground is under a corner of the hitbox. Stairs and posts grip as stone does.
    let reach = HALF_WIDTH - 1e-6;
    [(0.0, 0.0), (-reach, -reach), (-reach, reach), (reach, -reach), (reach, reach)]
        .into_iter()
        .find_map(|(x, z)| spread((pos + Vec3::new(x, 0.0, z)).cell()))
        .or_else(|| standing_on(vec![layer(63, Block::STONE)], 64.0))
}

fn is_flat(block: Block) -> bool {
    matches!(block.form(), Form::Cube | Form::Layers(_) | Form::Carpet | Form::Slab(_) | Form::Trapdoor(_))
}
