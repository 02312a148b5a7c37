//! Which block the player stands on.

use super::player::Player;
use super::world::World;
use crate::geometry::{Aabb, Axis, Cell, Vec3, floor};
use crate::version::{Rules, SoulSand};
use crate::world::faces::{CLEAR_CUT, Set};
use crate::world::window::Window;
use crate::world::{Block, Form, Material};

/// What the ground does to the player after a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Underfoot {
    pub is_slime: bool,
    /// How many times soul sand slows the player.
    pub soul_sand: usize,
}

/// Also notes the slipperiness, for the next tick.
#[inline(always)]
pub(super) fn look(player: &mut Player, moved: Vec3, hit_level: bool, world: &mut World, rules: &Rules) -> Underfoot {
    let around = &world.surroundings.window;
    // Only soul sand acts on a player who met neither floor nor ceiling.
    let matters = if hit_level { around.special_ground } else { around.soul_sand };
    if matters != 0 && matters & around.column() != 0
        || player.on_ground && rules.supporting_block && !is_surely_supported(player, around)
        || !world.takes_shortcuts()
    {
        return look_closely(player, moved, world, rules);
    }
    (player.slip, player.lacked_support) = (Block::AIR.slip(), false);
    Underfoot::default()
}

/// If so, the supporting block is under the hitbox, and not one that the player just left.
#[inline(always)]
fn is_surely_supported(player: &Player, around: &Window) -> bool {
    let (tops, column) = (&around.tracks[Axis::Y as usize].faces[0].next, around.column());
    -tops.at == player.hitbox.min.y && column & CLEAR_CUT != 0 && tops.boxes & column & around.solid != 0
}

#[inline(never)]
pub(super) fn look_closely(player: &mut Player, moved: Vec3, world: &mut World, rules: &Rules) -> Underfoot {
    let support = if rules.supporting_block { find_support(player, moved, world) } else { None };
    let around = &world.surroundings.window;
    let columns = if rules.soul_sand == SoulSand::PerCell { around.column() } else { Set::MAX };
    let may_meet_soul_sand = around.soul_sand & columns != 0 || !world.takes_shortcuts();
    let terrain = &mut world.terrain;
    let feet @ [x, _, z] = player.pos.cell();
    let [x, _, z] = support.unwrap_or([x, 0, z]);
    let level = |depth: f64| floor(player.pos.y - depth);
    let (slip_level, slime_level) = (level(rules.slip_depth), level(0.2_f32.into()));
    let ground = terrain.block([x, slip_level, z]);
    player.slip = ground.slip();
    // A supporting fence is itself the block that slime is looked for in.
    let is_slime = (if slime_level == slip_level { ground } else { terrain.block([x, slime_level, z]) }).material()
        == Material::Slime
        && support.is_none_or(|cell| terrain.block(cell).form() != Form::FencePost);
    let is_soul_sand = |block: Block| block.material() == Material::SoulSand;
    let soul_sand = match rules.soul_sand {
        _ if !may_meet_soul_sand => 0,
        SoulSand::PerCell => {
            player.hitbox.grown(-0.001).cells().iter().filter(|&cell| is_soul_sand(terrain.block(cell))).count()
        }
        SoulSand::Once => usize::from(is_soul_sand(ground) || is_soul_sand(terrain.block(feet))),
    };
    Underfoot { is_slime, soul_sand }
}

/// The supporting block, or none where the position's own column serves. A player who has just walked off a block
/// keeps it for that tick.
fn find_support(player: &mut Player, moved: Vec3, world: &mut World) -> Option<Cell> {
    let lacked_support = core::mem::take(&mut player.lacked_support);
    if !player.on_ground || world.takes_shortcuts() && stands_on_own_column(player.pos, world) {
        return None;
    }
    let sole = player.hitbox.spanning(Axis::Y, player.hitbox.min.y - 1e-6, player.hitbox.min.y);
    let mut support = nearest(&sole, player.pos, world);
    if support.is_none() && !lacked_support {
        support = nearest(&sole.shifted(-moved.with_y(0.0)), player.pos, world);
    }
    player.lacked_support = support.is_none();
    support
}

/// Whether a top lies right under the middle of the feet, well inside its cell. No other cell can then be nearer.
fn stands_on_own_column(pos: Vec3, world: &World) -> bool {
    let around = &world.surroundings.window;
    let middle = Aabb { min: pos, max: pos }.grown(1e-6);
    Aabb::UNIT.shifted(Vec3::corner_of(pos.cell())).spanning(Axis::Y, middle.min.y, middle.max.y).contains(&middle)
        && around.any(around.solid & around.column(), |joined| {
            joined.is_solid
                && joined.bounds.max.y == pos.y
                && joined.bounds.overlaps(&middle)
                && joined.block.form() != Form::FencePost
        })
}

/// Ties go to the greatest Y, then Z, then X.
fn nearest(sole: &Aabb, pos: Vec3, World { terrain, nearby, .. }: &mut World) -> Option<Cell> {
    nearby.cover(sole, terrain);
    let (mut least, mut best) = (f64::INFINITY, None::<Cell>);
    for solid in nearby.solids.iter().filter(|solid| solid.overlaps(sole, terrain)) {
        let distance = (Vec3::corner_of(solid.cell) + Vec3::splat(0.5) - pos).length_squared();
        // The list already rises by Z and X.
        if distance < least || distance == least && best.is_some_and(|best| solid.cell[1] >= best[1]) {
            (least, best) = (distance, Some(solid.cell));
        }
    }
    best
}
