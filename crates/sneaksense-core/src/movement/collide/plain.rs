//! The shortcut for plain moves.
//!
//! Releases disagree about collisions only at the margins: inside a block, within the tolerance of a face, and at
//! a step. Away from those, a move just stops at the nearest face on each axis. Where there is any doubt this
//! declines, and the release's own procedure decides.

use super::slide::axis_order;
use crate::geometry::{Aabb, Axis, TOLERANCE, Vec3};
use crate::movement::player::STEP_HEIGHT;
use crate::version::{Clipping, Rules};
use crate::world::faces::{CLEAR_CUT, MARGIN};
use crate::world::window::Window;

/// The whole outcome of a move, step-up included. The window's cursors must be at `body`.
#[inline(always)]
pub fn plain_move(around: &mut Window, body: &Aabb, wanted: Vec3, on_ground: bool, rules: &Rules) -> Option<Vec3> {
    if around.column() & around.level_on(Axis::Y) & around.solid != 0 {
        return None;
    }
    let is_exact = rules.clipping == Clipping::Exact;
    let mut mover = Mover { around, start: body, body: *body, may_step: false, is_exact, has_tiny_part: false };
    let y = mover.advance::<1>(wanted.y)?;
    mover.may_step = on_ground || y > wanted.y;
    let moved = if axis_order(wanted, rules)[1] == Axis::Z {
        let z = mover.advance::<2>(wanted.z)?;
        Vec3::new(mover.advance::<0>(wanted.x)?, y, z)
    } else {
        Vec3::new(mover.advance::<0>(wanted.x)?, y, mover.advance::<2>(wanted.z)?)
    };
    if mover.has_tiny_part {
        with_tiny_parts(around, body, wanted, moved, rules)
    } else if rules.clipping == Clipping::TwoProcedures && may_round_apart(body, wanted, moved) {
        None
    } else {
        Some(moved)
    }
}

struct Mover<'a> {
    around: &'a mut Window,
    start: &'a Aabb,
    body: Aabb,
    may_step: bool,
    is_exact: bool,
    has_tiny_part: bool,
}

impl Mover<'_> {
    /// Moves along `Axis::ALL[AXIS]` up to the nearest face, and returns how far that was.
    #[inline(always)]
    fn advance<const AXIS: usize>(&mut self, amount: f64) -> Option<f64> {
        let axis = Axis::ALL[AXIS];
        let side = usize::from(amount > 0.0);
        let front = if amount > 0.0 { self.body.max[axis] } else { -self.body.min[axis] };
        if amount.abs() < MARGIN {
            if !self.is_exact {
                self.has_tiny_part |= amount != 0.0;
                return Some(amount);
            } else if front + amount.abs() == front {
                return Some(amount);
            }
        }
        let reach = front + amount.abs() + MARGIN;
        let allowed = if reach < self.around.faces[AXIS][side].next {
            amount
        } else {
            self.cross_planes(axis, side, front, amount)?
        };
        self.body.min[axis] += allowed;
        self.body.max[axis] += allowed;
        Some(allowed)
    }

    #[inline(always)]
    fn cross_planes(&mut self, axis: Axis, side: usize, front: f64, amount: f64) -> Option<f64> {
        let [a, b] = axis.others();
        if axis != Axis::Y {
            self.around.seek(a, &self.body);
            self.around.seek(b, &self.body);
        }
        let level = self.around.level_on(a) & self.around.level_on(b);
        for plane in self.around.faces[axis as usize][side].ahead() {
            let (room, walls) = (plane.at - front, plane.boxes & level & self.around.solid);
            if room > amount.abs() + MARGIN {
                break;
            }
            if walls != 0 {
                let is_clear_cut = level & CLEAR_CUT != 0
                    && room < amount.abs() - MARGIN
                    && (room == 0.0 || (room > MARGIN || self.is_exact) && front + room == plane.at);
                let is_final =
                    !self.may_step || self.around.any(walls, |wall| bars_steps(&wall.bounds, self.start, axis));
                // Adding zero keeps a −0 out.
                return (is_clear_cut && is_final).then_some(room.copysign(amount) + 0.0);
            }
        }
        Some(amount)
    }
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
    (wanted.x == 0.0 || wanted.z == 0.0) && Axis::ALL.into_iter().any(is_cut_near_origin)
}

/// Facing along an axis leaves some 1e-17 on the other. From 1.13 that is dropped if any block is in the way.
#[inline(never)]
fn with_tiny_parts(around: &mut Window, body: &Aabb, wanted: Vec3, moved: Vec3, rules: &Rules) -> Option<Vec3> {
    let is_always_dropped = rules.clipping == Clipping::TwoProcedures;
    if moved == wanted && !is_always_dropped {
        return (around.within(&body.stretched(wanted).grown(MARGIN)) & around.solid == 0).then_some(moved);
    }
    let dropped = |amount: f64| if amount.abs() < TOLERANCE / 2.0 { 0.0 } else { amount };
    let kept = Vec3::new(dropped(moved.x), moved.y, dropped(moved.z));
    let is_clear_cut = kept.to_array().iter().all(|&amount| amount == 0.0 || amount.abs() >= MARGIN);
    // A step-up is tried for the dropped part, and wins if it meets no block and that part adds to the reach.
    let no_step_wins = moved.with_y(wanted.y) != wanted || kept.reach_squared() == wanted.reach_squared();
    let is_frame_safe = !(is_always_dropped && may_round_apart(body, wanted, moved));
    (is_clear_cut && no_step_wins && is_frame_safe).then_some(kept)
}
