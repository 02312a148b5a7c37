//! Cutting off small velocities, and jumping.

use super::player::Player;
use crate::angle::Heading;
use crate::scene::{Key, Keys};
use crate::version::{Precision, Rules};

#[inline]
pub(super) fn cut_off(player: &mut Player, rules: &Rules) {
    let vel = &mut player.vel;
    let cut = |speed: f64| if speed.abs() < rules.cut_off { 0.0 } else { speed };
    vel.y = cut(vel.y);
    if !rules.cut_off_by_length {
        (vel.x, vel.z) = (cut(vel.x), cut(vel.z));
    } else if vel.reach_squared() < 9e-6 {
        (vel.x, vel.z) = (0.0, 0.0);
    }
}

/// Whether the player jumps in this tick. A held key jumps at most every tenth tick.
#[inline]
pub(super) fn takes_off(player: &mut Player, keys: Keys) -> bool {
    let held = keys.holds(Key::Jump);
    player.jump_cooldown = if held { player.jump_cooldown.saturating_sub(1) } else { 0 };
    held && player.on_ground && player.jump_cooldown == 0
}

pub(super) fn jump(player: &mut Player, speed: f64, heading: impl FnOnce() -> Heading, rules: &Rules) {
    player.jump_cooldown = 10;
    if !rules.jump_keeps_speed || player.vel.y < speed {
        player.vel.y = speed;
    }
    if player.sprinting {
        let boost = |part: f32| match rules.sprint_jump_boost {
            Precision::Single => f64::from(part * 0.2),
            Precision::Double => f64::from(part) * 0.2,
        };
        let heading = heading();
        player.vel.x -= boost(heading.sin);
        player.vel.z += boost(heading.cos);
    }
}
