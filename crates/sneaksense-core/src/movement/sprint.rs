//! Starting and ending a sprint. Releasing the sprint key does not end one.

use super::input::Input;
use super::player::Player;
use crate::angle::Heading;
use crate::geometry::Vec3;
use crate::scene::{Key, Keys};
use crate::version::Rules;

#[inline]
pub(super) fn update(player: &mut Player, keys: Keys, slowed: bool, sneak_factor: f32, rules: &Rules) {
    if player.sprinting && rules.sprint_timer.is_some() {
        player.sprint_ticks_left = player.sprint_ticks_left.saturating_sub(1);
        player.sprinting = player.sprint_ticks_left > 0;
    }
    let fast_enough = !slowed || rules.sprint_starts_slowed && sneak_factor >= 0.8;
    if !player.sprinting && keys.holds(Key::Sprint) && fast_enough {
        player.sprinting = true;
        player.sprint_ticks_left = rules.sprint_timer.unwrap_or(0);
    }
    if keys.forward() <= 0 || player.hit_hard || slowed && rules.slowing_ends_sprint {
        player.sprinting = false;
    }
}

/// Whether a move along a wall went within 8° of where the keys pointed.
pub(super) fn is_glancing(input: Input, heading: Heading, moved: Vec3) -> bool {
    const LEAST: f64 = 1e-5_f32 as f64;
    const WIDEST: f64 = 0.139_626_34_f32 as f64;
    let wished = heading.turn(input.left.into(), input.forward.into());
    let dot = wished.x * moved.x + wished.z * moved.z;
    let lengths = wished.reach_squared() * moved.reach_squared();
    // Only a hit close to 8°, or to 0°, needs the arc cosine. A quotient above 1 gives NaN: not glancing.
    let square = dot * dot.abs();
    square > 0.9806 * lengths
        && wished.reach_squared() >= LEAST
        && moved.reach_squared() >= LEAST
        && (square > 0.9807 * lengths && square < 0.999_999_999 * lengths
            || libm::acos(dot / libm::sqrt(lengths)) < WIDEST)
}
