//! What walls, floors, slime and soul sand do to the velocity after a move.

use super::accelerate::{GRAVITY, VERTICAL_DRAG};
use super::player::Player;
use crate::geometry::Vec3;
use crate::version::{Rules, SlimeBounce, SoulSand, WallStop};

#[inline]
pub(super) fn stop_at_walls(player: &mut Player, wanted: Vec3, moved: Vec3, rules: &Rules) {
    let (short_x, short_z) = (moved.x != wanted.x, moved.z != wanted.z);
    if !(short_x || short_z) {
        player.hit_wall = false;
        return;
    }
    let hit_x = short_x && (moved.x - wanted.x).abs() >= rules.wall_hit;
    let hit_z = short_z && (moved.z - wanted.z).abs() >= rules.wall_hit;
    player.hit_wall = hit_x || hit_z;
    let (stop_x, stop_z) =
        if rules.wall_stop == WallStop::ZElseX { (short_x && !short_z, short_z) } else { (hit_x, hit_z) };
    let stopped = |speed: f64| if rules.wall_stop == WallStop::EachHitSigned { -speed * 0.0 } else { 0.0 };
    if stop_x {
        player.vel.x = stopped(player.vel.x);
    }
    if stop_z {
        player.vel.z = stopped(player.vel.z);
    }
}

/// The vertical speed after a floor or ceiling shortened the move to `rise`, over slime.
pub(super) fn bounce(player: &Player, rise: f64, rules: &Rules) -> f64 {
    let speed = player.vel.y;
    let fast_enough = match rules.slime_bounce {
        SlimeBounce::Mirror => return speed.abs(),
        SlimeBounce::Rebound => -speed >= GRAVITY,
        SlimeBounce::StrictRebound => -speed > GRAVITY,
    };
    let impact = rise / speed;
    if player.on_ground && fast_enough {
        (impact * GRAVITY - speed) * (1.0 + impact * (VERTICAL_DRAG - 1.0))
    } else {
        0.0
    }
}

pub(super) fn drag_on_slime(player: &mut Player) {
    let bounce = player.vel.y.abs();
    if player.on_ground && bounce < 0.1 {
        player.scale_sideways(0.4 + bounce * 0.2);
    }
}

#[inline]
pub(super) fn drag_on_soul_sand(player: &mut Player, times: usize, rules: &Rules) {
    for _ in 0..times {
        player.scale_sideways(if rules.soul_sand == SoulSand::PerCell { 0.4 } else { 0.4_f32.into() });
    }
}
