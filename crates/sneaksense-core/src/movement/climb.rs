//! Ladders and vines. What counts is the cell that holds the middle of the feet, not the hitbox.

use super::event::{Event, Observer};
use super::player::Player;
use super::world::World;
use crate::geometry::{Aabb, Axis, Vec3};
use crate::scene::{Key, Keys};
use crate::version::Rules;
use crate::world::terrain::{Joined, Terrain};

#[inline(always)]
pub(super) fn look(player: &mut Player, world: &mut World) {
    let (around, feet) = (&world.surroundings.window, player.pos);
    player.climbing = if world.takes_shortcuts() {
        let holds_feet = |cells: &Aabb, axis| cells.min[axis] <= feet[axis] && feet[axis] < cells.max[axis];
        around.climbable != 0
            && around.any(
                around.climbable & around.column() & around.level_on(Axis::Y),
                |Joined { bounds, is_solid, .. }| {
                    holds_feet(bounds, Axis::X)
                        && holds_feet(bounds, Axis::Z)
                        && holds_feet(bounds, Axis::Y)
                        && !is_solid
                },
            )
    } else {
        world.terrain.block(feet.cell()).is_climbable()
    };
}

/// Limits the velocity before the move.
#[inline]
pub(super) fn grip(player: &mut Player, keys: Keys, rules: &Rules, observer: &mut (impl Observer + ?Sized)) {
    const FASTEST: f64 = 0.15_f32 as f64;
    if !player.climbing {
        return;
    }
    observer.see(Event::Climbing);
    player.fallen = 0.0;
    let vel = &mut player.vel;
    (vel.x, vel.z) = (vel.x.clamp(-FASTEST, FASTEST), vel.z.clamp(-FASTEST, FASTEST));
    if vel.y < 0.0 && keys.holds(Key::Sneak) {
        vel.y = 0.0;
        observer.see(Event::Hung);
    } else if vel.y < -rules.ladder_descent {
        vel.y = -rules.ladder_descent;
    }
}

/// Sets the climbing speed after the move.
#[inline]
pub(super) fn ascend(player: &mut Player, keys: Keys, rules: &Rules) {
    if (player.hit_wall || rules.jump_climbs && keys.holds(Key::Jump)) && player.climbing {
        player.vel.y = 0.2;
    }
}

/// Whether the first `reach` blocks of a move pass through a climbable cell.
pub(super) fn passes_climbable(from: Vec3, moved: Vec3, reach: f64, terrain: &mut Terrain) -> bool {
    let end = (reach / libm::sqrt(moved.length_squared())).min(1.0);
    let mut cell = from.cell();
    while !terrain.block(cell).is_climbable() {
        let leaves_at = |axis: Axis| match moved[axis] {
            0.0 => f64::INFINITY,
            amount => (f64::from(cell[axis as usize] + i32::from(amount > 0.0)) - from[axis]) / amount,
        };
        let next = Axis::ALL
            .into_iter()
            .fold(Axis::X, |first, axis| if leaves_at(axis) < leaves_at(first) { axis } else { first });
        if leaves_at(next) >= end {
            return false;
        }
        cell[next as usize] += if moved[next] > 0.0 { 1 } else { -1 };
    }
    true
}
