//! The few numbers of the game that the notation leans on, each taken from the real tick.

use sneaksense_core::geometry::Vec3;
use sneaksense_core::scene::{Key, Keys, Scene, SceneError, Start};
use sneaksense_core::version::{Release, Rules, SlowedBy};
use sneaksense_core::world::{Block, Form};

use crate::treadmill::Treadmill;

/// One full block for each slipperiness that a release has, stone first.
pub(super) fn grounds(release: Release) -> Vec<Block> {
    let (rules, mut grounds) = (release.rules(), Vec::<Block>::new());
    for block in Block::all().filter(|block| block.form() == Form::Cube && block.exists(&rules)) {
        if grounds.iter().all(|known| known.slip() != block.slip()) {
            grounds.push(block);
        }
    }
    grounds
}

/// What a tick on `ground` leaves of a velocity. Mothball's `vx` and `vz` are the last move, before this friction.
pub(super) fn friction(release: Release, ground: Block) -> Result<f64, SceneError> {
    let mut start = Start::default();
    start.vel.x = 1.0;
    let mut treadmill = Treadmill::new(&Scene { release, start, ..Scene::default() }, &[ground])?;
    treadmill.step(Keys::of(&[Key::Sneak]), 0.0);
    Ok(treadmill.player.vel.x)
}

/// The degrees to the left of the facing at which a sneaking sprint-jump with W and A takes off from rest.
pub(super) fn strafe_jump_angle(scene: &Scene, ground: Block) -> Result<f64, SceneError> {
    let resting = Scene { release: scene.release, effects: scene.effects, ..Scene::default() };
    let mut treadmill = Treadmill::new(&resting, &[ground])?;
    let sprint = Keys::of(&[Key::Forward, Key::Sprint]);
    treadmill.step(sprint, 0.0);
    treadmill.step(sprint.with(Key::Sneak), 0.0);
    treadmill.player.vel = Vec3::ZERO;
    let moved = treadmill.step(sprint.with(Key::Sneak).with(Key::Left).with(Key::Jump), 0.0);
    Ok((moved.x / moved.z).atan().to_degrees())
}

/// The value that `rules` give to a setter of Mothball's own physics, if `name` is one. True is 1.
pub(super) fn rule_value(name: &str, rules: &Rules) -> Option<f32> {
    match name.to_ascii_lowercase().as_str() {
        "inertia" => Some(rules.cut_off as f32),
        "sdel" | "sprintairdelay" => Some(rules.air_sprint_lags.into()),
        "sndel" | "sneakdelay" => Some((rules.slowed_by == SlowedBy::Pose).into()),
        _ => None,
    }
}
