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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Fell,
    /// Only the first time counts.
    Held,
    Hung,
    Jumped,
    Landed,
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

    /// The tick that decided the outcome, or the last one.
    pub fn key_tick(&self) -> usize {
        match self.outcome {
            Outcome::Held(tick) | Outcome::Hanging(tick) | Outcome::Fell(tick, _) => self.ticks().min(tick as usize),
            Outcome::Stayed => self.ticks(),
        }
    }

    /// Whether the fall is already under way in tick `number`, so that the edge guard comes too late.
    pub fn is_falling(&self, number: usize) -> bool {
        matches!(self.outcome, Outcome::Fell(..))
            && number == self.key_tick() + 1
            && !self.frames[number].player.on_ground
    }

    /// What happened, in order, for a timeline.
    pub fn milestones(&self) -> Vec<(usize, Milestone)> {
        let mut milestones = Vec::new();
        let mut was_held = false;
        for (number, pair) in (1..).zip(self.frames.windows(2)) {
            let (before, Frame { tick, player, .. }) = (&pair[0], &pair[1]);
            let happened = [
                (Milestone::Fell, matches!(self.outcome, Outcome::Fell(..)) && number == self.key_tick()),
                (Milestone::Held, tick.held() && !self.is_falling(number) && !core::mem::replace(&mut was_held, true)),
                (Milestone::Hung, tick.hung && !before.tick.hung && !player.on_ground),
                (Milestone::Jumped, tick.jumped),
                (Milestone::Landed, player.on_ground && !before.player.on_ground),
            ];
            milestones.extend(
                happened.into_iter().filter(|(_, happened)| *happened).map(|(milestone, _)| (number, milestone)),
            );
        }
        milestones
    }

    /// The events of tick `number`, found by running it again from the frame before it.
    pub fn events(&self, number: usize, simulator: &mut Simulator) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some([before, after]) = self.frames.get(number.wrapping_sub(1)..=number) {
            let mut player = before.player;
            player.yaw = after.player.yaw;
            simulator.step_observed(&mut player, after.keys, &mut events);
        }
        events
    }
}
