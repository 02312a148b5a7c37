//! A player on open ground without end, moved by the real tick.

use sneaksense_core::geometry::Vec3;
use sneaksense_core::movement::{Player, Simulator};
use sneaksense_core::scene::{Keys, RESTING_VELOCITY, Scene, SceneError, Start};
use sneaksense_core::world::{Block, Fill};

use crate::movement::each_tick;

/// How far the ground reaches. The player is moved back to the middle long before its end.
const REACH: i32 = 512;
const FLOOR: i32 = 63;
/// The levels from one ground to the next.
const STOREY: i32 = 16;

pub(crate) struct Treadmill {
    simulator: Simulator,
    pub player: Player,
    /// What has been taken off the player's position.
    passed: Vec3,
}

impl Treadmill {
    /// The scene's release, effects and start, with each of `grounds` in place of its blocks, one over the other.
    pub fn new(scene: &Scene, grounds: &[Block]) -> Result<Self, SceneError> {
        let levels = (FLOOR..).step_by(STOREY as usize);
        let blocks =
            grounds.iter().zip(levels).map(|(&block, y)| Fill::new([-REACH, y, -REACH], [REACH, y, REACH], block));
        let passed = Vec3::corner_of(scene.start.pos.cell()).with_y(0.0);
        let start = Start { pos: (scene.start.pos - passed).with_y((FLOOR + 1).into()), ..scene.start };
        let plain = Scene { blocks: blocks.collect(), start, inputs: Vec::new(), ..*scene };
        let mut simulator = Simulator::new(&plain)?;
        Ok(Self { player: simulator.spawn(&start)?, simulator, passed })
    }

    pub fn pos(&self) -> Vec3 {
        self.player.pos + self.passed
    }

    /// Puts the player on the ground of that number, or in the air, with its speed along the ground unchanged.
    pub fn put(&mut self, ground: Option<usize>) {
        let y = FLOOR + 1 + ground.map_or(STOREY / 2, |number| number as i32 * STOREY);
        self.shift(Vec3::new(0.0, f64::from(y) - self.player.pos.y, 0.0));
        (self.player.pos.y, self.player.hitbox.min.y) = (y.into(), y.into());
        (self.player.on_ground, self.player.vel.y) = (ground.is_some(), RESTING_VELOCITY.y);
        self.simulator.place(&mut self.player);
    }

    /// Plays a tick, and returns its move.
    pub fn step(&mut self, keys: Keys, yaw: f32) -> Vec3 {
        if self.player.pos.reach() > f64::from(REACH / 4) {
            let back = Vec3::corner_of(self.player.pos.cell()).with_y(0.0);
            self.shift(-back);
            self.passed = self.passed + back;
        }
        self.player.yaw = yaw;
        let before = self.player.pos;
        self.simulator.step(&mut self.player, keys);
        self.player.pos - before
    }

    fn shift(&mut self, by: Vec3) {
        self.player.pos = self.player.pos + by;
        self.player.hitbox = self.player.hitbox.shifted(by);
    }
}

/// Gives a scene that starts at y = 64 a flat floor wherever its player goes, with room to spare.
pub(crate) fn lay_floor(scene: &mut Scene, block: Block) -> Result<(), SceneError> {
    const SPARE: i32 = 32;
    // A long diagonal run gets a chain of patches, since one square around it would pass the limit on cells.
    const MOST_CELLS: u64 = 1 << 16;

    let mut treadmill = Treadmill::new(scene, &[block])?;
    let around = |[x, _, z]: [i32; 3]| Fill::new([x - SPARE, FLOOR, z - SPARE], [x + SPARE, FLOOR, z + SPARE], block);
    let (mut patches, mut patch) = (Vec::new(), around(scene.start.pos.cell()));
    for (keys, yaw) in each_tick(scene) {
        treadmill.step(keys, yaw);
        let here = around(treadmill.pos().cell());
        let mut grown = Fill { cells: patch.cells.union(here.cells), block };
        if grown.cells.volume() > MOST_CELLS {
            patches.push(patch);
            grown = here;
        }
        patch = grown;
    }
    patches.push(patch);
    scene.blocks = patches;
    Ok(())
}
