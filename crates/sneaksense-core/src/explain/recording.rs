//! A run kept whole, so that any tick can be shown, or run again to see its events.

use alloc::vec;
use alloc::vec::Vec;

use super::outcome::{Outcome, Tick, Witness};
use crate::movement::{Event, Player, Simulator};
use crate::scene::{Keys, Scene, SceneError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub keys: Keys,
    pub tick: Tick,
    /// The player after the tick.
    pub player: Player,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// Frame 0 is the start, and frame `n` follows tick `n`.
    pub frames: Vec<Frame>,
    pub outcome: Outcome,
}

impl Recording {
    /// Plays `scene` in a simulator that was made from it.
    pub fn new(simulator: &mut Simulator, scene: &Scene) -> Result<Self, SceneError> {
        let mut player = simulator.spawn(&scene.start)?;
        let mut witness = Witness::new(&player, simulator.rules());
        let mut frames = vec![Frame { keys: Keys::NONE, tick: Tick::default(), player }];
        frames.reserve_exact(scene.ticks() as usize);
        for run in &scene.inputs {
            player.yaw = run.yaw.unwrap_or(player.yaw);
            for _ in 0..run.ticks {
                let mut tick = Tick::default();
                simulator.step_observed(&mut player, run.keys, &mut tick);
                witness.see(&tick, &player);
                frames.push(Frame { keys: run.keys, tick, player });
            }
        }
        Ok(Self { frames, outcome: witness.outcome() })
    }

    pub fn ticks(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn last(&self) -> &Frame {
        &self.frames[self.ticks()]
    }

    /// Runs tick `number` again from the frame before it, and returns the player that it leaves.
    pub fn rerun(&self, number: usize, simulator: &mut Simulator, events: &mut Vec<Event>) -> Player {
        let frame = &self.frames[number];
        let mut player = self.frames[number.saturating_sub(1)].player;
        if number > 0 {
            player.yaw = frame.player.yaw;
            simulator.step_observed(&mut player, frame.keys, events);
        }
        player
    }
}
