//! The player's height. It changes last in a tick, so the tick on which sneak is pressed still moves upright.

use super::player::{CRAWLING, CROUCHED, Player, Room, STOOPED, UPRIGHT, WIDTH, hitbox};
use crate::geometry::{Aabb, TOLERANCE, Vec3};
use crate::version::{Carried, Poses, Rules};
use crate::world::surroundings::Surroundings;

#[inline]
pub(super) fn measure_room(player: &mut Player, around: &Surroundings, rules: &Rules) {
    let mut upright = player.hitbox;
    if player.height != UPRIGHT {
        upright.max.y = upright.min.y + f64::from(UPRIGHT);
    }
    player.room = if around.pocket.free.contains(&upright) {
        Room::CLEAR
    } else {
        room_among_blocks(player, &upright, around, rules)
    };
}

#[inline(never)]
fn room_among_blocks(player: &Player, upright: &Aabb, around: &Surroundings, rules: &Rules) -> Room {
    // A carried hitbox drifts from the position's by far less than the tolerance that `fits` allows.
    let clear = !around.boxes.iter().any(|joined| joined.bounds.overlaps(upright));
    let to_stand = clear || fits(player, UPRIGHT, around, rules);
    Room { clear, to_stand, to_crouch: to_stand || fits(player, CROUCHED, around, rules) }
}

#[inline]
pub(super) fn update(player: &mut Player, sneak: bool, around: &Surroundings, rules: &Rules) {
    if rules.poses == Poses::Stooping {
        // The test applies to shrinking too, so a hitbox that rounds into a wall keeps its height.
        let wanted = if sneak { STOOPED } else { UPRIGHT };
        if wanted != player.height && around.is_free(&resized(&player.hitbox, wanted)) {
            set_height(player, wanted, rules);
        }
    }
    measure_room(player, around, rules);
    if rules.poses == Poses::Fitting {
        let height = match player.room {
            Room { to_stand: true, .. } if !sneak => UPRIGHT,
            Room { to_crouch: true, .. } => CROUCHED,
            _ if fits(player, CRAWLING, around, rules) => CRAWLING,
            _ => player.height,
        };
        if height != player.height {
            set_height(player, height, rules);
            measure_room(player, around, rules);
        }
    }
}

fn fits(player: &Player, height: f32, around: &Surroundings, rules: &Rules) -> bool {
    let body = hitbox(player.pos, height);
    around.is_free(&if rules.pose_box_shrunk { body.grown(-TOLERANCE) } else { body })
}

fn set_height(player: &mut Player, height: f32, rules: &Rules) {
    player.height = height;
    player.hitbox = match rules.carried {
        Carried::Hitbox => resized(&player.hitbox, height),
        Carried::Position => hitbox(player.pos, height),
    };
}

fn resized(hitbox: &Aabb, height: f32) -> Aabb {
    Aabb { min: hitbox.min, max: hitbox.min + Vec3::new(WIDTH, height.into(), WIDTH) }
}
