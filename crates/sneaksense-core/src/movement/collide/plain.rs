//! The shortcut for plain moves.
//!
//! Releases disagree about collisions only at the margins: inside a block, within the tolerance of a face, and at
//! a step. Away from those, a move just stops at the nearest face on each axis. Where there is any doubt this
//! declines, and the release's own procedure decides.

use super::slide::axis_order;
use crate::geometry::{Aabb, Axis, TOLERANCE, Vec3};
use crate::movement::player::STEP_HEIGHT;
use crate::version::{Clipping, Rules};
use crate::world::pocket::MARGIN;
use crate::world::surroundings::Surroundings;
use crate::world::terrain::Terrain;

/// The whole outcome of a move, step-up included. It leaves `around` complete for where the move ends.
#[inline]
pub fn plain_move(
    around: &mut Surroundings,
    terrain: &mut Terrain,
    body: &Aabb,
    wanted: Vec3,
    on_ground: bool,
    rules: &Rules,
) -> Option<Vec3> {
    if !around.pocket.holds(body) && !around.find_pocket(body, Vec3::ZERO.with_y(wanted.y), terrain) {
        return None;
    }
    let mut mover = Mover { around, terrain, start: body, body: *body, may_step: false };
    let y = mover.advance::<1>(wanted.y)?;
    mover.may_step = on_ground || y > wanted.y;
    let moved = if axis_order(wanted, rules)[1] == Axis::Z {
        let z = mover.advance::<2>(wanted.z)?;
        Vec3::new(mover.advance::<0>(wanted.x)?, y, z)
    } else {
        Vec3::new(mover.advance::<0>(wanted.x)?, y, mover.advance::<2>(wanted.z)?)
    };
    let is_tiny = |amount: f64| (amount != 0.0) & (amount.abs() < MARGIN);
    if rules.clipping == Clipping::Exact {
        Some(moved)
    } else if is_tiny(moved.x) | is_tiny(moved.y) | is_tiny(moved.z) {
        without_tiny_parts(wanted, moved, rules)
    } else if rules.clipping == Clipping::TwoProcedures && may_round_apart(body, wanted, moved) {
        None
    } else {
        Some(moved)
    }
}

struct Mover<'a> {
    around: &'a mut Surroundings,
    terrain: &'a mut Terrain,
    start: &'a Aabb,
    body: Aabb,
    may_step: bool,
}

impl Mover<'_> {
    /// Moves along `Axis::ALL[AXIS]` up to the nearest face, and returns how far that was.
    #[inline(always)]
    fn advance<const AXIS: usize>(&mut self, amount: f64) -> Option<f64> {
        if amount == 0.0 {
            return Some(amount);
        }
        let axis = Axis::ALL[AXIS];
        let allowed = match self.around.pocket.allows(&self.body, axis, amount) {
            Some(allowed) => allowed,
            None => allows_anew(self.around, self.terrain, self.body, axis, amount)?,
        };
        if self.may_step
            && allowed != amount
            && !self.around.pocket.wall(axis, amount).is_some_and(|wall| bars_steps(wall, self.start, axis))
        {
            return None;
        }
        self.body.min[axis] += allowed;
        self.body.max[axis] += allowed;
        Some(allowed)
    }
}

#[inline(never)]
fn allows_anew(around: &mut Surroundings, terrain: &mut Terrain, body: Aabb, axis: Axis, amount: f64) -> Option<f64> {
    around.find_pocket(&body, Vec3::along(axis, amount), terrain).then(|| around.pocket.allows(&body, axis, amount))?
}

/// Whether `wall` stops every try at a step-up from `start` too, so that none can get further.
#[inline]
fn bars_steps(wall: &Aabb, start: &Aabb, axis: Axis) -> bool {
    let core = start.grown(-MARGIN);
    wall.max.y > core.min.y + STEP_HEIGHT && axis.others().iter().all(|&other| wall.overlaps_on(other, &core))
}

/// A move along one axis, as a step-up also tries, is clipped in the block's own frame. There a gap close to the
/// origin rounds differently.
#[inline]
fn may_round_apart(body: &Aabb, wanted: Vec3, moved: Vec3) -> bool {
    let is_cut_near_origin = |axis: Axis| {
        moved[axis] != wanted[axis] && moved[axis] != 0.0 && body.min[axis].abs() < moved[axis].abs() + 4.0
    };
    is_cut_near_origin(Axis::X) || is_cut_near_origin(Axis::Y) || is_cut_near_origin(Axis::Z)
}

/// Facing along an axis leaves some 1e-17 on the other. From 1.13 that is dropped if any block is in the way.
#[inline(never)]
fn without_tiny_parts(wanted: Vec3, moved: Vec3, rules: &Rules) -> Option<Vec3> {
    let dropped = |amount: f64| if amount.abs() < TOLERANCE / 2.0 { 0.0 } else { amount };
    let kept = Vec3::new(dropped(moved.x), moved.y, dropped(moved.z));
    let is_clear_cut = kept.to_array().iter().all(|&amount| amount == 0.0 || amount.abs() >= MARGIN);
    // A step-up is tried for the dropped part, and wins if it meets no block and that part adds to the reach.
    let no_step_wins = moved.with_y(wanted.y) != wanted || kept.reach_squared() == wanted.reach_squared();
    let is_dropped = moved != wanted || rules.clipping == Clipping::TwoProcedures;
    (is_dropped && is_clear_cut && no_step_wins).then_some(kept)
}
