//! Pushing the player out of a wall. Before 1.14 it also fires under a low ceiling.

use super::player::{Player, WIDTH};
use crate::geometry::{Aabb, Axis, Cuboid, TOLERANCE, Vec3, floor};
use crate::version::{PushOut, Rules};
use crate::world::Facing;
use crate::world::terrain::Terrain;

const INSET: f64 = WIDTH * 0.35;

#[inline(never)]
pub(super) fn push_out(player: &mut Player, terrain: &mut Terrain, rules: &Rules) {
    let hitbox = player.hitbox;
    let mut blocked = |point: Vec3| is_blocked(point, &hitbox, terrain, rules);
    for (x, z) in [(-INSET, INSET), (-INSET, -INSET), (INSET, -INSET), (INSET, INSET)] {
        let point = player.pos + Vec3::new(x, 0.0, z);
        let corner = Vec3::corner_of(point.cell());
        if !blocked(corner) {
            continue;
        }
        let mut nearest: Option<(f64, Facing)> = None;
        for side in [Facing::West, Facing::East, Facing::North, Facing::South] {
            let offset = (point - corner)[side.axis()];
            let distance = if side.sign() < 0 { offset } else { 1.0 - offset };
            if nearest.is_none_or(|(least, _)| distance < least)
                && !blocked(corner + Vec3::along(side.axis(), side.sign().into()))
            {
                nearest = Some((distance, side));
            }
        }
        if let Some((_, side)) = nearest {
            player.vel[side.axis()] = rules.push_out_speed * f64::from(side.sign());
        }
    }
}

/// Whether the column with this low corner holds a block that pushes, at the body's height.
fn is_blocked(corner: Vec3, hitbox: &Aabb, terrain: &mut Terrain, rules: &Rules) -> bool {
    let (feet, head) = (hitbox.min.y, hitbox.max.y);
    let (bottom, top) = match rules.push_out {
        PushOut::TwoCells => (floor(feet + 0.5), floor(feet + 0.5) + 1),
        PushOut::BodyCells | PushOut::Shapes => (floor(feet), -floor(-head) - 1),
    };
    let column = Aabb::UNIT.shifted(corner).spanning(Axis::Y, feet, head).grown(-TOLERANCE);
    let [x, _, z] = corner.cell();
    Cuboid { min: [x, bottom, z], max: [x, top, z] }.iter().any(|cell| {
        let block = terrain.block(cell);
        let shape = || terrain.shape(block).bounds.shifted(Vec3::corner_of(cell));
        block.pushes_out(rules)
            && (rules.push_out != PushOut::Shapes || terrain.depth(block).is_reached(&shape(), &column))
    })
}
