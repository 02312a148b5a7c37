//! A scene, run once, with all that the pictures need from it.

use std::cell::RefCell;

use sneaksense_core::explain::{Footing, Milestone, Outcome, Recording, footing, last_contact};
use sneaksense_core::geometry::{Aabb, Axis, Vec3};
use sneaksense_core::movement::{Event, Simulator, UPRIGHT, hitbox};
use sneaksense_core::scene::{Lack, Scene};
use sneaksense_core::version::Release;
use sneaksense_formats::scene_error;
use sneaksense_messages::Message;

use crate::scene::Scenery;

/// The most ticks that the page keeps frames for.
pub const MOST_PLAYED: u32 = 100_000;
/// A run that spreads wider than this many blocks is followed, not shown whole.
const WIDEST_FRAME: f64 = 24.0;

/// The path is drawn this far behind and ahead. More would be a tangle, and slow every frame.
const TRAIL_TICKS: usize = 300;

pub struct SceneRun {
    /// The scene as its release can run it.
    pub scene: Scene,
    pub lacks: Vec<Lack>,
    /// The length before it was cut to [`MOST_PLAYED`].
    pub whole_ticks: u64,
    pub simulator: RefCell<Simulator>,
    pub recording: Recording,
    pub milestones: Vec<(usize, Milestone)>,
    pub last_footing: Footing,
    pub scenery: Scenery,
    /// The axis along which most happens.
    pub main_axis: Axis,
    /// The longest sideways move that any tick asks for.
    pub fastest: f64,
    frame: Aabb,
}

impl SceneRun {
    pub fn new(scene: &Scene, release: Release) -> Result<Self, Message> {
        let (mut scene, lacks) = scene.adapted_to(release);
        let whole_ticks = scene.ticks();
        scene.truncate(MOST_PLAYED);
        let mut simulator = Simulator::new(&scene).map_err(scene_error::explain)?;
        let recording = Recording::new(&mut simulator, &scene).map_err(scene_error::explain)?;
        let path = path_bounds(&recording);
        Ok(Self {
            lacks,
            whole_ticks,
            milestones: recording.milestones(),
            last_footing: footing(&mut simulator, &recording.last().player),
            scenery: Scenery::new(&scene),
            main_axis: main_axis(&recording, &path),
            fastest: recording.frames.iter().map(|frame| frame.tick.wanted.reach_squared()).fold(0.0, f64::max).sqrt(),
            frame: Aabb { min: path.min - Vec3::new(1.1, 1.3, 1.1), max: path.max + Vec3::new(1.1, 1.4, 1.1) },
            simulator: RefCell::new(simulator),
            recording,
            scene,
        })
    }

    /// What the camera shows while the player is at `feet`.
    pub fn frame(&self, feet: Vec3) -> Aabb {
        let size = self.frame.max - self.frame.min;
        if size.to_array().iter().all(|&side| side <= WIDEST_FRAME) { self.frame } else { Self::frame_around(feet) }
    }

    pub fn frame_around(feet: Vec3) -> Aabb {
        hitbox(feet, UPRIGHT).grown(3.5).spanning(Axis::Y, feet.y - 2.5, feet.y + 4.0)
    }

    /// The positions before tick `tick` ends.
    pub fn path_behind(&self, tick: usize) -> impl Iterator<Item = Vec3> {
        self.recording.frames[tick.saturating_sub(TRAIL_TICKS)..tick].iter().map(|frame| frame.player.pos)
    }

    /// The positions from the start of tick `tick` on.
    pub fn path_ahead(&self, tick: usize) -> impl Iterator<Item = Vec3> {
        self.recording.frames[tick.saturating_sub(1)..].iter().take(TRAIL_TICKS).map(|frame| frame.player.pos)
    }

    pub fn events(&self, tick: usize) -> Vec<Event> {
        self.recording.events(tick, &mut self.simulator.borrow_mut())
    }

    pub fn last_contact(&self, tick: usize) -> Option<(Vec3, Vec3)> {
        last_contact(&mut self.simulator.borrow_mut(), &self.recording.frames[tick].player)
    }

    pub fn footing(&self, tick: usize) -> Footing {
        footing(&mut self.simulator.borrow_mut(), &self.recording.frames[tick].player)
    }
}

/// The axis on which the edge guard first holds, else the one along which the player gets further, or faces.
fn main_axis(recording: &Recording, path: &Aabb) -> Axis {
    let key = &recording.frames[recording.key_tick()];
    let way = if matches!(recording.outcome, Outcome::Held(_)) {
        key.tick.wanted - key.tick.guarded
    } else {
        path.max - path.min
    };
    let lead = way.x.abs() - way.z.abs();
    let faces_along_x = (key.player.yaw.abs() + 45.0) % 180.0 >= 90.0;
    if lead > 1e-6 || lead > -1e-6 && faces_along_x { Axis::X } else { Axis::Z }
}

/// The box around the player's path. Of a fall that never lands, only the start is worth the room.
fn path_bounds(recording: &Recording) -> Aabb {
    let frames = &recording.frames;
    let last_foothold = frames.iter().rposition(|frame| frame.player.on_ground || frame.tick.climbing).unwrap_or(0);
    let lowest = if matches!(recording.outcome, Outcome::Fell(..)) {
        frames[last_foothold].player.pos.y - 0.9
    } else {
        f64::MIN
    };
    let shown =
        frames.iter().enumerate().take_while(|(tick, frame)| *tick <= last_foothold || frame.player.pos.y > lowest);
    shown.fold(frames[0].player.hitbox, |bounds, (_, frame)| bounds.union(frame.player.hitbox))
}
