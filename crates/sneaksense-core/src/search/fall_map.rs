//! Runs one scene from a grid of starts, to show which of them end in a fall.

use crate::angle::TableEntries;
use crate::explain::{Outcome, Tick, Witness};
use crate::movement::Simulator;
use crate::scene::limits::{FARTHEST, FASTEST};
use crate::scene::{Scene, SceneError, Start};
use crate::version::Rules;

/// A part of the start that can be swept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    X,
    Z,
    /// The start's yaw. Every later yaw turns with it.
    Yaw,
    /// The sideways speed, along the start's yaw.
    Speed,
    /// The height of the feet. Above the scene's own, the player starts in the air.
    Height,
}

impl Parameter {
    pub const ALL: [Self; 5] = [Self::X, Self::Z, Self::Yaw, Self::Speed, Self::Height];

    /// Its value in a start.
    pub fn of(self, start: &Start) -> f64 {
        match self {
            Self::X => start.pos.x,
            Self::Z => start.pos.z,
            Self::Yaw => start.yaw.into(),
            Self::Speed => start.vel.reach(),
            Self::Height => start.pos.y,
        }
    }

    /// The greatest size of its value.
    pub const fn limit(self) -> f64 {
        if matches!(self, Self::Speed) { FASTEST as f64 } else { FARTHEST as f64 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub parameter: Parameter,
    pub from: f64,
    pub to: f64,
}

impl Sweep {
    /// A range around the scene's own start.
    pub fn around(parameter: Parameter, start: &Start) -> Self {
        let own = parameter.of(start);
        let (from, to) = match parameter {
            Parameter::X | Parameter::Z => (own - 0.75, own + 0.75),
            Parameter::Yaw => (own - 90.0, own + 90.0),
            Parameter::Speed => (0.0, 0.6_f64.max(own * 1.5)),
            Parameter::Height => (own, own + 1.5),
        };
        let tidy = |end: f64| (libm::round(end * 1000.0) / 1000.0).clamp(-parameter.limit(), parameter.limit());
        Self { parameter, from: tidy(from), to: tidy(to) }
    }

    /// The value in the middle of cell `index` of `cells`.
    pub fn value(&self, index: u32, cells: u32) -> f64 {
        self.from + (self.to - self.from) * (f64::from(index) + 0.5) / f64::from(cells)
    }
}

/// A scene, ready to be run from any cell of a square grid.
pub struct FallMap {
    scene: Scene,
    simulator: Simulator,
    sweeps: [Sweep; 2],
    side: u32,
}

impl FallMap {
    pub fn new(scene: Scene, sweeps: [Sweep; 2], side: u32) -> Result<Self, SceneError> {
        Ok(Self { simulator: Simulator::new(&scene)?, scene, sweeps, side })
    }

    /// The outcome of one cell, or none where the start is inside a block or past a limit.
    pub fn outcome(&mut self, cell: [u32; 2]) -> Option<Outcome> {
        let start = self.start(cell, self.simulator.rules());
        let mut player = self.simulator.spawn(&start).ok()?;
        if self.simulator.is_inside_a_block(&player.hitbox) {
            return None;
        }
        let mut witness = Witness::new(&player, self.simulator.rules());
        for run in &self.scene.inputs {
            player.yaw = run.yaw.map_or(player.yaw, |yaw| self.turned(yaw, &start));
            for _ in 0..run.ticks {
                let mut tick = Tick::default();
                self.simulator.step_observed(&mut player, run.keys, &mut tick);
                witness.see(&tick, &player);
                if witness.has_fallen() {
                    return Some(witness.outcome());
                }
            }
        }
        Some(witness.outcome())
    }

    /// The run of one cell, as a scene of its own.
    pub fn scene(&self, cell: [u32; 2]) -> Scene {
        let mut scene = Scene { start: self.start(cell, self.simulator.rules()), ..self.scene.clone() };
        for run in &mut scene.inputs {
            run.yaw = run.yaw.map(|yaw| self.turned(yaw, &scene.start));
        }
        scene
    }

    fn turned(&self, yaw: f32, start: &Start) -> f32 {
        yaw + (start.yaw - self.scene.start.yaw)
    }

    fn start(&self, cell: [u32; 2], rules: &Rules) -> Start {
        let mut start = self.scene.start;
        let mut speed = None;
        for (sweep, index) in self.sweeps.iter().zip(cell) {
            let value = sweep.value(index, self.side);
            match sweep.parameter {
                Parameter::X => start.pos.x = value,
                Parameter::Z => start.pos.z = value,
                Parameter::Yaw => start.yaw = value as f32,
                Parameter::Speed => speed = Some(value),
                Parameter::Height => (start.pos.y, start.on_ground) = (value, start.on_ground && value == start.pos.y),
            }
        }
        if let Some(speed) = speed {
            start.vel = TableEntries::steering(start.yaw, rules).heading().turn(0.0, speed).with_y(start.vel.y);
        }
        start
    }
}
