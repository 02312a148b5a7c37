//! The shortcut for plain moves.
//!
//! Releases disagree about collisions only at the margins: inside a block, within the tolerance of a face, and at
//! a step. Away from those, a move just stops at the nearest face on each axis. Where there is any doubt this
//! declines, and the release's own procedure decides.

use super::slide::axis_order;
use crate::geometry::{Aabb, Axis, TOLERANCE, Vec3};
use crate::movement::player::STEP_HEIGHT;
use crate::version::{Clipping, Rules};
use crate::world::faces::{CLEAR_CUT, Faces, MARGIN, Set};
use crate::world::window::Window;

/// A move that every release makes alike.
pub struct Plain {
    pub moved: Vec3,
    /// Whether the window's cursors are surely at its end.
    pub is_followed: bool,
}

/// The whole outcome of a move, step-up included. It takes the window's cursors along from `body`.
#[inline(always)]
pub fn plain_move(around: &mut Window, body: &Aabb, wanted: Vec3, on_ground: bool, rules: &Rules) -> Option<Plain> {
    if around.column() & around.level_on(Axis::Y) & around.solid != 0 {
        return None;
    }
    let mut mover =
        Mover { around, body, rules, may_step: false, steady: Set::MAX, is_followed: true, has_tiny_part: false };
    let y = mover.advance::<1>(wanted.y)?;
    mover.may_step = on_ground || y > wanted.y;
    let mut moved = if axis_order(wanted, rules)[1] == Axis::Z {
        let z = mover.advance::<2>(wanted.z)?;
        Vec3::new(mover.advance::<0>(wanted.x)?, y, z)
    } else {
        Vec3::new(mover.advance::<0>(wanted.x)?, y, mover.advance::<2>(wanted.z)?)
    };
    let Mover { is_followed, has_tiny_part, .. } = mover;
    // Only a move that ends at a face is not followed.
    if !is_followed && rules.clipping == Clipping::TwoProcedures && may_round_apart(body, wanted, moved) {
        return None;
    }
    if has_tiny_part {
        moved = with_tiny_parts(around, body, wanted, moved, rules)?;
    }
    Some(Plain { moved, is_followed })
}

struct Mover<'a> {
    around: &'a mut Window,
    /// Where the move began.
    body: &'a Aabb,
    rules: &'a Rules,
    may_step: bool,
    /// The boxes that the body began level with, on each axis whose cursors have moved since.
    steady: Set,
    is_followed: bool,
    has_tiny_part: bool,
}

impl Mover<'_> {
    /// Moves along `Axis::ALL[AXIS]` up to the nearest face, and returns how far that was.
    #[inline(always)]
    fn advance<const AXIS: usize>(&mut self, amount: f64) -> Option<f64> {
        let axis = Axis::ALL[AXIS];
        let (min, max) = (self.body.min[axis], self.body.max[axis]);
        if amount.abs() < MARGIN {
            if amount == 0.0 {
                return Some(amount);
            }
            self.is_followed &= self.around.tracks[AXIS].is_calm(min + amount, max + amount);
            self.has_tiny_part = self.rules.clipping != Clipping::Exact;
            // An exact release applies it, which does nothing if it is lost in rounding.
            let is_lost = min + amount == min && max + amount == max;
            return (self.has_tiny_part || is_lost || self.is_followed).then_some(amount);
        }
        let track = &self.around.tracks[AXIS];
        if track.is_calm(min + amount, max + amount) {
            return Some(amount);
        }
        let [a, b] = axis.others();
        let level = self.around.level_on(a) & self.around.level_on(b);
        let (front, faces) = if amount > 0.0 { (max, &track.faces[1]) } else { (-min, &track.faces[0]) };
        let (mut room, mut walls) = (0.0, faces.next.boxes & level & self.around.solid);
        if front != faces.next.at || walls == 0 {
            (room, walls) = nearest_walls(faces, front, amount.abs(), level & self.around.solid);
            let is_clear_cut =
                room < amount.abs() - MARGIN && (room > MARGIN || self.rules.clipping == Clipping::Exact);
            if walls != 0 && !is_clear_cut {
                return None;
            }
            room = if walls == 0 { amount } else { room.copysign(amount) + 0.0 };
        }
        if walls != 0 && (level & CLEAR_CUT == 0 || self.may_step && !self.bars_steps(walls)) {
            return None;
        }
        if room != 0.0 {
            let track = &mut self.around.tracks[AXIS];
            self.steady &= track.level;
            track.seek(min + room, max + room);
            self.is_followed &= walls == 0 && track.is_calm(min + room, max + room);
            if track.level & walls != 0 {
                // It rounded into the wall.
                return None;
            }
        }
        Some(room)
    }

    /// Whether one of `walls` stops every try at a step-up too, so that none can get further.
    #[inline(always)]
    fn bars_steps(&mut self, walls: Set) -> bool {
        let highest_step = self.body.min.y + (STEP_HEIGHT + MARGIN);
        let tall = self.around.tracks[Axis::Y as usize].faces[0].before(-highest_step);
        self.steady & CLEAR_CUT != 0 && walls & self.steady & tall != 0
    }
}

/// The room before the first faces of `boxes` that `front` meets within `reach` and the margin, and whose they are.
#[inline(always)]
fn nearest_walls(faces: &Faces, front: f64, reach: f64, boxes: Set) -> (f64, Set) {
    for plane in faces.ahead() {
        let room = plane.at - front;
        if room > reach + MARGIN {
            break;
        }
        if plane.boxes & boxes != 0 {
            return (room, plane.boxes & boxes);
        }
    }
    (reach, 0)
}

/// A move along one axis, as a step-up also tries, is clipped in the block's own frame. There a gap close to the
/// origin rounds differently.
#[inline(always)]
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
    (is_clear_cut && no_step_wins).then_some(kept)
}
