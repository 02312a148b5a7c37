//! A box of free space around the player. While a move stays inside it, or ends at one of its solid faces, no
//! block needs looking at.

use super::terrain::Joined;
use crate::geometry::{Aabb, Axis, TOLERANCE, Vec3};

/// Nearer than this to a face, without touching it exactly, releases can disagree.
pub(crate) const MARGIN: f64 = 10.0 * TOLERANCE;

#[derive(Clone, Default)]
pub(crate) struct Pocket {
    /// No block reaches into this.
    pub free: Aabb,
    /// A body that overlaps this faces every one of `walls` squarely. It may be inside out.
    anchor: Aabb,
    /// For each axis, the box that closes the low and the high side, where one does.
    walls: [[Option<Aabb>; 2]; 3],
}

impl Pocket {
    /// The pocket around `body` within `limit`, shaped to let it make the move `ahead`. None if it is inside a box.
    pub fn new(body: &Aabb, ahead: Vec3, limit: Aabb, boxes: &[Joined]) -> Option<Self> {
        let mut pocket = Self { free: limit, anchor: Aabb::default().grown(f64::INFINITY), walls: Default::default() };
        let (core, path) = (body.grown(-MARGIN), body.stretched(ahead));
        let target = core.shifted(ahead);
        for Joined { bounds, .. } in boxes {
            let faced = Axis::ALL.map(|axis| bounds.overlaps_on(axis, &core));
            let axis = match faced {
                [true, false, true] => Axis::Y,
                [false, true, true] => Axis::X,
                [true, true, false] => Axis::Z,
                _ => continue,
            };
            if ahead[axis] != 0.0 || axis.others().iter().all(|&other| bounds.overlaps_on(other, &target)) {
                pocket.close(axis, bounds, body, Some(*bounds));
            }
        }
        for Joined { bounds, .. } in boxes {
            if bounds.overlaps(&pocket.free) {
                let gap = |axis: Axis| {
                    let (above, below) = (bounds.min[axis] - path.max[axis], path.min[axis] - bounds.max[axis]);
                    if above > below { above } else { below }
                };
                let across = if gap(Axis::X) > gap(Axis::Z) { Axis::X } else { Axis::Z };
                pocket.close(if gap(Axis::Y) > gap(across) { Axis::Y } else { across }, bounds, body, None);
            }
        }
        for axis in Axis::ALL {
            for wall in pocket.walls[axis as usize].iter().flatten() {
                for other in axis.others() {
                    let (low, high) = (&mut pocket.anchor.min[other], &mut pocket.anchor.max[other]);
                    *low = if *low > wall.min[other] { *low } else { wall.min[other] };
                    *high = if *high < wall.max[other] { *high } else { wall.max[other] };
                }
            }
        }
        pocket.anchor = pocket.anchor.grown(-MARGIN / 2.0);
        pocket.holds(body).then_some(pocket)
    }

    /// Pulls one side in to `bounds`, if that is nearer.
    #[inline]
    fn close(&mut self, axis: Axis, bounds: &Aabb, body: &Aabb, wall: Option<Aabb>) {
        if bounds.min[axis] > body.min[axis] {
            if bounds.min[axis] < self.free.max[axis] {
                (self.free.max[axis], self.walls[axis as usize][1]) = (bounds.min[axis], wall);
            }
        } else if bounds.max[axis] > self.free.min[axis] {
            (self.free.min[axis], self.walls[axis as usize][0]) = (bounds.max[axis], wall);
        }
    }

    #[inline]
    pub fn holds(&self, body: &Aabb) -> bool {
        self.free.contains(body) && self.anchor.overlaps(body)
    }

    /// How far a body that it holds gets of a move along one axis, if that is certain.
    #[inline]
    pub fn allows(&self, body: &Aabb, axis: Axis, amount: f64) -> Option<f64> {
        let (room, tether) = if amount > 0.0 {
            (self.free.max[axis] - body.max[axis], self.anchor.max[axis] - body.min[axis])
        } else {
            (body.min[axis] - self.free.min[axis], body.max[axis] - self.anchor.min[axis])
        };
        if amount.abs() < room - MARGIN {
            (amount.abs() < tether).then_some(amount)
        } else if amount.abs() > room + MARGIN && room < tether && self.wall(axis, amount).is_some() {
            // Adding zero keeps a −0 out.
            (room == 0.0 || room > MARGIN).then_some(room.copysign(amount) + 0.0)
        } else {
            None
        }
    }

    /// The box that ends a move this way.
    #[inline]
    pub fn wall(&self, axis: Axis, amount: f64) -> Option<&Aabb> {
        self.walls[axis as usize][usize::from(amount > 0.0)].as_ref()
    }
}
