//! Listing the blocks in a move's way, and clipping the move against them one axis at a time.

use alloc::vec::Vec;

use super::clip;
use crate::geometry::{Aabb, Axis, TOLERANCE, Vec3};
use crate::version::{Clipping, Rules};
use crate::world::Form;
use crate::world::nearby::{Nearby, Solid};
use crate::world::terrain::Terrain;

/// The blocks in a move's way, as places in the nearby list. Its memory is kept from tick to tick.
#[derive(Clone, Default)]
pub struct Listed {
    singly: Vec<u32>,
    /// In 1.13, the full cubes, which clip last and as one shape.
    merged: Vec<u32>,
    /// Before 1.13, a block's boxes are listed one by one: only those that overlap this.
    region: Aabb,
}

pub struct Collider<'a> {
    pub rules: &'a Rules,
    pub terrain: &'a Terrain,
    pub nearby: &'a Nearby,
    pub listed: &'a mut Listed,
}

impl Collider<'_> {
    /// The part of `wanted` that `body` can move.
    #[inline]
    pub fn allow(&mut self, body: &Aabb, wanted: Vec3) -> Vec3 {
        if self.rules.clipping == Clipping::TwoProcedures {
            match (wanted.x == 0.0, wanted.y == 0.0, wanted.z == 0.0) {
                (_, true, true) => return self.along_one_axis(body, Axis::X, wanted.x),
                (true, _, true) => return self.along_one_axis(body, Axis::Y, wanted.y),
                (true, true, _) => return self.along_one_axis(body, Axis::Z, wanted.z),
                _ => {}
            }
        }
        self.list_for(body, wanted);
        self.slide(body, wanted)
    }

    #[inline]
    pub(super) fn list_for(&mut self, body: &Aabb, wanted: Vec3) {
        if self.rules.clipping == Clipping::Fronts {
            self.list_fronts(body, wanted);
        } else {
            self.list_within(&body.stretched(wanted));
        }
    }

    #[inline]
    pub(super) fn list_within(&mut self, region: &Aabb) {
        self.listed.singly.clear();
        self.listed.region = *region;
        for (place, solid) in (0..).zip(&self.nearby.solids) {
            if solid.overlaps(region, self.terrain) {
                self.listed.singly.push(place);
            }
        }
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = &Solid> {
        self.listed.singly.iter().map(|&place| &self.nearby.solids[place as usize])
    }

    /// Clips `wanted` against the blocks listed last.
    #[inline]
    pub(super) fn slide(&self, body: &Aabb, wanted: Vec3) -> Vec3 {
        if self.listed.singly.is_empty() && self.listed.merged.is_empty() {
            let drops_tiny = self.rules.clipping == Clipping::TwoProcedures;
            return if drops_tiny { wanted.to_array().map(unless_tiny).into() } else { wanted };
        }
        let mut body = *body;
        let y = self.advance::<1>(&mut body, wanted.y);
        if axis_order(wanted, self.rules)[1] == Axis::Z {
            let z = self.advance::<2>(&mut body, wanted.z);
            Vec3::new(self.advance::<0>(&mut body, wanted.x), y, z)
        } else {
            Vec3::new(self.advance::<0>(&mut body, wanted.x), y, self.advance::<2>(&mut body, wanted.z))
        }
    }

    /// Moves `body` along `Axis::ALL[AXIS]` as far as the listed blocks allow, and returns how far that was.
    /// The axis is a constant so that the loop over blocks does not branch on it.
    #[inline]
    pub(super) fn advance<const AXIS: usize>(&self, body: &mut Aabb, amount: f64) -> f64 {
        if amount == 0.0 {
            return amount;
        }
        let axis = Axis::ALL[AXIS];
        let mut allowed = amount;
        if self.rules.clipping == Clipping::Exact {
            for solid in self.listed() {
                allowed = if solid.whole {
                    clip::exactly(&solid.bounds, body, axis, allowed)
                } else {
                    solid
                        .pieces(self.terrain)
                        .filter(|piece| piece.overlaps(&self.listed.region))
                        .fold(allowed, |allowed, piece| clip::exactly(&piece, body, axis, allowed))
                };
            }
        } else {
            // A tiny amount is dropped before each block, so one left by the last block survives.
            for solid in self.listed() {
                if allowed.abs() < TOLERANCE {
                    allowed = 0.0;
                    break;
                }
                allowed = if solid.whole {
                    clip::tolerantly([solid.bounds], body, axis, allowed)
                } else {
                    clip::tolerantly(solid.pieces(self.terrain), body, axis, allowed)
                };
            }
            if !self.listed.merged.is_empty() {
                allowed = self.clip_merged(body, axis, allowed);
            }
        }
        body.min[axis] += allowed;
        body.max[axis] += allowed;
        allowed
    }

    fn clip_merged(&self, body: &Aabb, axis: Axis, amount: f64) -> f64 {
        let cubes = self.listed.merged.iter().map(|&place| self.nearby.solids[place as usize].bounds);
        if amount.abs() < TOLERANCE { 0.0 } else { clip::tolerantly(cubes, body, axis, amount) }
    }

    /// Clips in each block's own frame, which rounds differently from the world's.
    fn along_one_axis(&self, body: &Aabb, axis: Axis, amount: f64) -> Vec3 {
        let path = body.stretched(Vec3::along(axis, amount)).grown(10.0 * TOLERANCE);
        let mut allowed = unless_tiny(amount);
        for solid in &self.nearby.solids {
            if allowed != 0.0 && solid.bounds.overlaps(&path) {
                let pieces = self.terrain.shape(solid.block).pieces.iter().copied();
                allowed = unless_tiny(clip::tolerantly(pieces, &in_frame_of(solid, body), axis, allowed));
            }
        }
        Vec3::along(axis, allowed)
    }

    fn list_fronts(&mut self, body: &Aabb, wanted: Vec3) {
        let swept = body.stretched(wanted).grown(TOLERANCE);
        let fronts = Axis::ALL.map(|axis| {
            if wanted[axis] > 0.0 {
                swept.spanning(axis, body.max[axis] - TOLERANCE, swept.max[axis])
            } else {
                swept.spanning(axis, swept.min[axis], body.min[axis] + TOLERANCE)
            }
        });
        let (terrain, nearby, Listed { singly, merged, .. }) = (self.terrain, self.nearby, &mut *self.listed);
        singly.clear();
        merged.clear();
        let mut cube_at_front = false;
        for (place, solid) in (0..).zip(&nearby.solids) {
            let holds_player = || {
                let body = in_frame_of(solid, body);
                terrain.shape(solid.block).pieces.iter().any(|piece| solid.depth.is_reached(piece, &body))
            };
            if !solid.bounds.overlaps(&swept.grown(10.0 * TOLERANCE)) || holds_player() {
                continue;
            }
            let at_front = || fronts.iter().any(|front| solid.overlaps(front, terrain));
            if solid.block.form() == Form::Cube {
                cube_at_front = cube_at_front || at_front();
                merged.push(place);
            } else if at_front() {
                singly.push(place);
            }
        }
        if !cube_at_front {
            merged.clear();
        }
    }
}

/// The order in which the axes of a move are clipped.
#[inline]
pub fn axis_order(wanted: Vec3, rules: &Rules) -> [Axis; 3] {
    let z_first = rules.longer_axis_first && wanted.x.abs() < wanted.z.abs();
    if z_first { [Axis::Y, Axis::Z, Axis::X] } else { [Axis::Y, Axis::X, Axis::Z] }
}

fn in_frame_of(solid: &Solid, body: &Aabb) -> Aabb {
    body.shifted(-Vec3::corner_of(solid.cell))
}

fn unless_tiny(amount: f64) -> f64 {
    if amount.abs() < TOLERANCE { 0.0 } else { amount }
}
