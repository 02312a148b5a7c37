//! The move: collide, step up, take the new position, and count the distance fallen.

use super::climb::passes_climbable;
use super::collide::{Collider, Step, step_up};
use super::event::{Event, Observer};
use super::player::{Player, hitbox};
use crate::geometry::{TOLERANCE, Vec3};
use crate::version::{Carried, FallDistance, Rules, TinyMoves};
use crate::world::terrain::Terrain;

/// Makes as much of `wanted` as the blocks allow, and returns that part.
#[inline]
pub(super) fn travel(
    player: &mut Player,
    wanted: Vec3,
    collider: &mut Collider,
    terrain: &mut Terrain,
    observer: &mut (impl Observer + ?Sized),
) -> Vec3 {
    let rules = collider.rules;
    let lands = |moved: Vec3| moved.y != wanted.y && wanted.y < 0.0;
    let flat = collider.allow(&player.hitbox, wanted);
    for axis in collider.axis_order(wanted) {
        observer.see(Event::Clipped { axis, wanted: wanted[axis], allowed: flat[axis] });
    }
    let mut step = Step::by(flat, &player.hitbox);
    if (flat.x != wanted.x || flat.z != wanted.z)
        && (player.on_ground || lands(flat))
        && let Some(higher) = step_up(collider, &player.hitbox, wanted, flat)
    {
        observer.see(Event::SteppedUp);
        step = higher;
    }
    let moved = step.moved;
    if is_applied(wanted, moved, rules) {
        if let Some(reach) = rules.fall_reset_reach
            && terrain.has_climbables
            && player.fallen != 0.0
            && moved.length_squared() >= 1.0
            && passes_climbable(player.pos, moved, reach, terrain)
        {
            player.fallen = 0.0;
        }
        take_position(player, &step, rules);
    }
    player.on_ground = lands(moved);
    count_fall(player, moved.y, rules);
    moved
}

#[inline]
fn is_applied(wanted: Vec3, moved: Vec3, rules: &Rules) -> bool {
    let length = moved.length_squared();
    match rules.tiny_moves {
        TinyMoves::Applied => true,
        TinyMoves::Dropped => length > TOLERANCE,
        TinyMoves::DroppedIfObstructed => length > TOLERANCE || wanted.length_squared() - length < TOLERANCE,
    }
}

#[inline]
fn take_position(player: &mut Player, step: &Step, rules: &Rules) {
    match rules.carried {
        Carried::Hitbox => {
            player.hitbox = step.hitbox;
            player.pos = (step.hitbox.min + step.hitbox.max).scaled(0.5).with_y(step.hitbox.min.y);
        }
        Carried::Position => {
            player.pos = player.pos + step.moved;
            player.hitbox = hitbox(player.pos, player.height);
        }
    }
}

#[inline]
fn count_fall(player: &mut Player, rise: f64, rules: &Rules) {
    if player.on_ground {
        player.fallen = 0.0;
    } else if rise < 0.0 {
        player.fallen = match rules.fall_distance {
            FallDistance::Single => f64::from((player.fallen - rise) as f32),
            FallDistance::SingleOfRounded => f64::from(player.fallen as f32 - rise as f32),
            FallDistance::Uncounted => 0.0,
            FallDistance::DoubleOfRounded => player.fallen - f64::from(rise as f32),
        };
    }
}
