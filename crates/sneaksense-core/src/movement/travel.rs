//! The move: collide, step up, take the new position, and count the distance fallen.

use super::climb::passes_climbable;
use super::collide::{Collider, Plain, Step, axis_order, plain_move, step_up};
use super::event::{Event, Observer};
use super::player::{Player, STEP_HEIGHT, hitbox};
use super::world::World;
use crate::geometry::{TOLERANCE, Vec3};
use crate::version::{Carried, FallDistance, Rules, TinyMoves};

/// Makes as much of `wanted` as the blocks allow, and returns that part.
#[inline]
pub(super) fn travel(
    player: &mut Player,
    wanted: Vec3,
    world: &mut World,
    rules: &Rules,
    observer: &mut (impl Observer + ?Sized),
) -> Vec3 {
    let plain = if world.takes_shortcuts() {
        plain_move(&mut world.surroundings.window, &player.hitbox, wanted, player.on_ground, rules)
    } else {
        None
    };
    let mut report = |flat: Vec3| {
        for axis in axis_order(wanted, rules) {
            observer.see(Event::Clipped { axis, wanted: wanted[axis], allowed: flat[axis] });
        }
    };
    let moved = if let Some(Plain { moved, is_followed }) = plain {
        report(moved);
        let is_made = make(player, wanted, Step::by(moved, &player.hitbox), world, rules);
        if !(is_made && is_followed) {
            world.follow(player);
        }
        moved
    } else {
        let (flat, moved) = collide(player, wanted, world, rules);
        report(flat);
        if moved != flat {
            observer.see(Event::SteppedUp);
        }
        moved
    };
    player.on_ground = lands(wanted, moved);
    count_fall(player, moved.y, rules);
    moved
}

/// Takes the player to the end of `step`, unless it is too short for the release.
#[inline(always)]
fn make(player: &mut Player, wanted: Vec3, step: Step, world: &mut World, rules: &Rules) -> bool {
    if !is_applied(wanted, step.moved, rules) {
        return false;
    }
    if step.moved.length_squared() >= 1.0
        && player.fallen != 0.0
        && let Some(reach) = rules.fall_reset_reach
        && passes_climbable(player.pos, step.moved, reach, &mut world.terrain)
    {
        player.fallen = 0.0;
    }
    take_position(player, &step, rules);
    true
}

fn lands(wanted: Vec3, moved: Vec3) -> bool {
    moved.y != wanted.y && wanted.y < 0.0
}

/// By the release's own procedure. Returns the move without a step-up, and the move made.
#[inline(never)]
fn collide(player: &mut Player, wanted: Vec3, world: &mut World, rules: &Rules) -> (Vec3, Vec3) {
    let World { terrain, surroundings, nearby, listed, .. } = world;
    let reach = player.hitbox.stretched(wanted).stretched(Vec3::ZERO.with_y(STEP_HEIGHT)).grown(1e-4);
    surroundings.cover(&player.hitbox, &reach, terrain);
    nearby.cover(&reach, terrain);
    let mut collider = Collider { rules, terrain, nearby, listed };
    let flat = collider.allow(&player.hitbox, wanted);
    let may_step = (flat.x != wanted.x || flat.z != wanted.z) && (player.on_ground || lands(wanted, flat));
    let higher = may_step.then(|| step_up(&mut collider, &player.hitbox, wanted, flat));
    let step = higher.flatten().unwrap_or(Step::by(flat, &player.hitbox));
    make(player, wanted, step, world, rules);
    world.follow(player);
    (flat, step.moved)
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
