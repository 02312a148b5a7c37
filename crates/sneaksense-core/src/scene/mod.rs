//! What is simulated: a release, blocks, a start and the keys held.

mod inputs;
pub mod limits;
mod setup;

use alloc::vec::Vec;

pub use inputs::{Key, Keys, Run};
pub use limits::{Cause, Place, SceneError};
pub use setup::{Effect, Effects, RESTING_VELOCITY, Start};

use crate::version::Release;
use crate::world::{Block, Fill};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub release: Release,
    /// A later fill overwrites an earlier one. All else is air, and so is all outside the world's height.
    pub blocks: Vec<Fill>,
    pub start: Start,
    pub effects: Effects,
    pub inputs: Vec<Run>,
}

/// Something in a scene that its release does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Block(Block),
    SwiftSneak,
    /// Room for blocks outside this lowest and highest level.
    Height(i16, i16),
}

impl Scene {
    pub fn ticks(&self) -> u64 {
        self.inputs.iter().map(|run| u64::from(run.ticks)).sum()
    }

    /// Drops every tick after the first `ticks`.
    pub fn truncate(&mut self, ticks: u32) {
        let mut left = ticks;
        self.inputs.retain_mut(|run| {
            let is_kept = left > 0;
            run.ticks = run.ticks.min(left);
            left -= run.ticks;
            is_kept
        });
    }

    /// Refuses a scene that is past a limit, or uses a block or effect that its release lacks.
    pub fn check(&self) -> Result<(), SceneError> {
        self.check_limits()?;
        let rules = self.release.rules();
        if let Some(index) = self.blocks.iter().position(|fill| !fill.block.exists(&rules)) {
            return Err(SceneError {
                place: Place::Block(index),
                cause: Cause::NoSuchBlock(self.blocks[index].block, self.release),
            });
        }
        if self.effects[Effect::SwiftSneak] > 0 && !rules.swift_sneak {
            return Err(SceneError { place: Place::SwiftSneak, cause: Cause::NoSwiftSneak(self.release) });
        }
        Ok(())
    }

    /// Refuses a scene that no release could run.
    pub fn check_limits(&self) -> Result<(), SceneError> {
        limits::check_blocks(&self.blocks)?;
        limits::check_start(&self.start)?;
        limits::check_inputs(&self.inputs)
    }

    /// The nearest scene that `release` can run, and what it lacks: packed ice stands in for blue ice, and Swift
    /// Sneak is left out.
    pub fn adapted_to(&self, release: Release) -> (Self, Vec<Lack>) {
        let rules = release.rules();
        let (lowest, highest) = rules.world_height;
        let mut scene = Self { release, ..self.clone() };
        let mut lacks = Vec::new();
        let mut note = |lack| {
            if !lacks.contains(&lack) {
                lacks.push(lack);
            }
        };
        for fill in &mut scene.blocks {
            if !fill.block.exists(&rules) {
                note(Lack::Block(fill.block));
                fill.block = Block::PACKED_ICE;
            }
            if fill.cells.min[1] < lowest.into() || fill.cells.max[1] > highest.into() {
                note(Lack::Height(lowest, highest));
            }
        }
        if !rules.swift_sneak && core::mem::take(&mut scene.effects[Effect::SwiftSneak]) > 0 {
            note(Lack::SwiftSneak);
        }
        (scene, lacks)
    }
}
