//! A whole scene's run, as one row a tick.

use alloc::vec::Vec;

use super::player::Player;
use super::simulator::Simulator;
use crate::geometry::Vec3;
use crate::scene::{Scene, SceneError};

/// What the game stores in the player at the end of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub pos: Vec3,
    pub vel: Vec3,
    pub height: f32,
    pub on_ground: bool,
    pub sprinting: bool,
}

impl From<&Player> for Row {
    fn from(&Player { pos, vel, height, on_ground, sprinting, .. }: &Player) -> Self {
        Self { pos, vel, height, on_ground, sprinting }
    }
}

/// Runs a scene.
pub fn simulate(scene: &Scene) -> Result<Vec<Row>, SceneError> {
    let mut simulator = Simulator::new(scene)?;
    let mut player = simulator.spawn(&scene.start)?;
    let mut rows = Vec::with_capacity(scene.ticks() as usize);
    simulator.play_inlined(&mut player, &scene.inputs, |player| rows.push(player.into()));
    Ok(rows)
}
