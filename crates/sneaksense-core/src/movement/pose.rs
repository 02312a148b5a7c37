//! The player's height. It changes last in a tick, so the tick on which sneak is pressed still moves upright.

use super::player::{CRAWLING, CROUCHED, Player, Room, STOOPED, UPRIGHT, WIDTH, hitbox};
use super::world::World;
use crate::geometry::{Aabb, Axis, TOLERANCE, Vec3};
use crate::version::{Carried, Poses, Rules};
use crate::world::window::Window;

#[inline]
pub(super) fn measure_room(player: &mut Player, around: &mut Window, rules: &Rules) {
    // The upright body is the hitbox with a higher top.
    let mut near = around.solid & around.column();
    let track = &mut around.tracks[Axis::Y as usize];
    let feet = player.hitbox.min.y;
    near &= if player.height == UPRIGHT { track.level } else { track.between(feet, feet + f64::from(UPRIGHT)) };
    player.room = if near == 0 { Room::CLEAR } else { room_among_blocks(player, around, rules) };
}

#[inline(never)]
fn room_among_blocks(player: &Player, around: &mut Window, rules: &Rules) -> Room {
    let mut upright = player.hitbox;
    if player.height != UPRIGHT {
        upright.max.y = upright.min.y + f64::from(UPRIGHT);
    }
    // A carried hitbox drifts from the position's by far less than the tolerance that `fits` allows.
    let near = around.within(&upright) & around.solid;
    let clear = !around.any(near, |joined| joined.is_solid && joined.bounds.overlaps(&upright));
    let to_stand = clear || fits(player, UPRIGHT, around, rules);
    Room { clear, to_stand, to_crouch: to_stand || fits(player, CROUCHED, around, rules) }
}

#[inline]
pub(super) fn update(player: &mut Player, sneak: bool, world: &mut World, rules: &Rules) {
    if rules.poses == Poses::Stooping {
        // The test applies to shrinking too, so a hitbox that rounds into a wall keeps its height.
        let wanted = if sneak { STOOPED } else { UPRIGHT };
        if wanted != player.height && world.surroundings.window.is_free(&resized(&player.hitbox, wanted)) {
            set_height(player, wanted, world, rules);
        }
    }
    let around = &mut world.surroundings.window;
    measure_room(player, around, rules);
    if rules.poses == Poses::Fitting {
        let height = match player.room {
            Room { to_stand: true, .. } if !sneak => UPRIGHT,
            Room { to_crouch: true, .. } => CROUCHED,
            _ if fits(player, CRAWLING, around, rules) => CRAWLING,
            _ => player.height,
        };
        if height != player.height {
            set_height(player, height, world, rules);
        }
    }
}

fn fits(player: &Player, height: f32, around: &mut Window, rules: &Rules) -> bool {
    let body = hitbox(player.pos, height);
    around.is_free(&if rules.pose_box_shrunk { body.grown(-TOLERANCE) } else { body })
}

#[inline(never)]
fn set_height(player: &mut Player, height: f32, world: &mut World, rules: &Rules) {
    player.height = height;
    player.hitbox = match rules.carried {
        Carried::Hitbox => resized(&player.hitbox, height),
        Carried::Position => hitbox(player.pos, height),
    };
    world.follow(player);
    measure_room(player, &mut world.surroundings.window, rules);
}

fn resized(hitbox: &Aabb, height: f32) -> Aabb {
    Aabb { min: hitbox.min, max: hitbox.min + Vec3::new(WIDTH, height.into(), WIDTH) }
}
