//! Which block the player stands on.

use super::player::Player;
use crate::geometry::{Aabb, Axis, Cell, Vec3};
use crate::version::Rules;
use crate::world::nearby::Nearby;
use crate::world::terrain::Terrain;
use crate::world::{Block, Form};

/// The block `depth` under the feet, in the supporting block's column if there is one. Any ordinary block stands
/// for the true one in a world that has no other kind.
#[inline]
pub(super) fn block(player: &Player, depth: f64, terrain: &mut Terrain) -> Block {
    if !terrain.has_special_ground {
        return Block::AIR;
    }
    let [x, y, z] = player.pos.with_y(player.pos.y - depth).cell();
    let cell = match player.support {
        None => [x, y, z],
        Some(support) if depth <= 0.5 && terrain.block(support).form() == Form::FencePost => support,
        Some([x, _, z]) => [x, y, z],
    };
    terrain.block(cell)
}

/// Finds the supporting block after a move. A player who has just walked off it keeps it for that tick.
#[inline]
pub(super) fn find_support(player: &mut Player, moved: Vec3, terrain: &Terrain, nearby: &Nearby, rules: &Rules) {
    if !rules.supporting_block || !terrain.has_special_ground {
        return;
    }
    player.support = None;
    if player.on_ground {
        let sole = player.hitbox.spanning(Axis::Y, player.hitbox.min.y - 1e-6, player.hitbox.min.y);
        player.support = nearest(&sole, player.pos, nearby);
        if player.support.is_none() && !player.lacked_support {
            player.support = nearest(&sole.shifted(-moved.with_y(0.0)), player.pos, nearby);
        }
    }
    player.lacked_support = player.on_ground && player.support.is_none();
}

/// Ties go to the greatest Y, then Z, then X.
fn nearest(sole: &Aabb, pos: Vec3, nearby: &Nearby) -> Option<Cell> {
    let (mut least, mut best) = (f64::INFINITY, None::<Cell>);
    for solid in nearby.solids.iter().filter(|solid| nearby.overlaps(solid, sole)) {
        let distance = (Vec3::corner_of(solid.cell) + Vec3::splat(0.5) - pos).length_squared();
        // The list already rises by Z and X.
        if distance < least || distance == least && best.is_some_and(|best| solid.cell[1] >= best[1]) {
            (least, best) = (distance, Some(solid.cell));
        }
    }
    best
}
