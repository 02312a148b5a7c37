//! The boxes in one part of the world, sorted by their faces.

use alloc::vec::Vec;

use super::block::Material;
use super::faces::{CLEAR_CUT, Set};
use super::terrain::{Joined, Terrain};
use super::track::Track;
use crate::geometry::{Aabb, Axis, Vec3};

/// A hitbox within a window can make a move of this length without a look at the window's bounds.
pub(crate) const STRIDE: f64 = 0.65;
/// How far beyond the hitbox a tick asks about blocks: a stride, then the edge guard's ground below, and above the
/// room for a crawling player to stand.
pub(super) const SIGHT: Aabb = Aabb {
    min: Vec3::new(-STRIDE - 0.001, -STRIDE - 1.001, -STRIDE - 0.001),
    max: Vec3::new(STRIDE + 0.001, STRIDE + 1.201, STRIDE + 0.001),
};
/// The boxes from this place on share one bit, which is in every answer.
const REST: usize = 62;

#[derive(Clone, Default)]
pub(crate) struct Window {
    pub tracks: [Track; 3],
    pub solid: Set,
    /// The cells of ladders and vines.
    pub climbable: Set,
    /// What is slippery, bouncy or slow, so that it matters whether it is underfoot.
    pub special_ground: Set,
    pub soul_sand: Set,
    /// The window holds every box within sight of this.
    pub(super) served: Aabb,
    pub(super) boxes: Vec<Joined>,
}

/// Where the low and the high side of `body` are among the faces of an axis.
#[inline]
fn sides(body: &Aabb, axis: Axis) -> [f64; 2] {
    [-body.min[axis], body.max[axis]]
}

impl Window {
    pub(super) fn open(&mut self, served: Aabb, terrain: &mut Terrain) {
        self.served = served;
        self.boxes.clear();
        let seen = Aabb { min: served.min + SIGHT.min, max: served.max + SIGHT.max };
        terrain.each_box_in(&seen, &mut |joined| self.boxes.push(*joined));
        let rest = if self.is_crowded() { 1 << REST } else { 0 };
        (self.solid, self.climbable, self.special_ground, self.soul_sand) = (rest, rest, rest, rest);
        let sorted = &self.boxes[..self.boxes.len().min(REST)];
        for (place, joined) in sorted.iter().enumerate() {
            self.solid |= Set::from(joined.is_solid) << place;
            self.climbable |= Set::from(!joined.is_solid) << place;
            self.special_ground |= Set::from(joined.block.is_special_ground()) << place;
            self.soul_sand |= Set::from(joined.block.material() == Material::SoulSand) << place;
        }
        for (axis, track) in Axis::ALL.into_iter().zip(&mut self.tracks) {
            for (side, faces) in track.faces.iter_mut().enumerate() {
                faces.clear(sides(&served, axis)[side]);
                // Faces that are out of sight are passed from the start.
                let (first, mut passed) = (-sides(&seen, axis)[1 - side], rest);
                for (place, joined) in sorted.iter().enumerate() {
                    let at = -sides(&joined.bounds, axis)[1 - side];
                    if at < first { passed |= 1 << place } else { faces.add(at, 1 << place) }
                }
                faces.add(f64::NEG_INFINITY, passed);
            }
        }
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.boxes.len() > REST
    }

    /// The boxes that overlap, on one axis, the hitbox at the cursors.
    #[inline]
    pub fn level_on(&self, axis: Axis) -> Set {
        self.tracks[axis as usize].level
    }

    /// The boxes over, under or around the hitbox at the cursors.
    #[inline]
    pub fn column(&self) -> Set {
        self.level_on(Axis::X) & self.level_on(Axis::Z)
    }

    /// The boxes that overlap `region` on one axis.
    #[inline(always)]
    pub fn level_with(&mut self, region: &Aabb, axis: Axis) -> Set {
        self.tracks[axis as usize].between(region.min[axis], region.max[axis])
    }

    /// The boxes that overlap `region`.
    pub fn within(&mut self, region: &Aabb) -> Set {
        self.level_with(region, Axis::X) & self.level_with(region, Axis::Y) & self.level_with(region, Axis::Z)
    }

    /// Whether a box of `set` passes `test`. In a crowded window, other boxes are tested too.
    #[inline(always)]
    pub fn any(&self, mut set: Set, mut test: impl FnMut(&Joined) -> bool) -> bool {
        let mut place = set.trailing_zeros() as usize;
        while let Some(joined) = self.boxes.get(place).filter(|_| set != 0) {
            if test(joined) {
                return true;
            }
            if place < REST {
                set &= set - 1;
                place = set.trailing_zeros() as usize;
            } else {
                place += 1;
            }
        }
        false
    }

    /// Whether no block overlaps `region`, as this release sees it. Joining changes nothing for a region that is
    /// thicker than twice the tolerance.
    pub fn is_free(&mut self, region: &Aabb) -> bool {
        let overlapped = self.within(region);
        self.is_free_of(overlapped, region)
    }

    /// The same, given the boxes that `region` overlaps.
    #[inline(always)]
    pub fn is_free_of(&self, overlapped: Set, region: &Aabb) -> bool {
        let solids = overlapped & self.solid;
        solids == 0 || (overlapped & CLEAR_CUT == 0 || solids == 1 << REST) && !self.is_reached(solids, *region)
    }

    #[cold]
    fn is_reached(&self, set: Set, region: Aabb) -> bool {
        self.any(set, |joined| joined.is_solid && joined.depth.is_reached(&joined.bounds, &region))
    }
}
