//! The solid blocks around the player, gathered once and reused while the player stays within the same cells.

use alloc::vec::Vec;

use super::block::{Block, Form};
use super::shape::Shape;
use super::terrain::Terrain;
use crate::geometry::{Aabb, Axis, Cell, TOLERANCE, Vec3};
use crate::version::{Overlap, Rules};

/// A longer list serves one tick only, or a fast moment would slow every tick after it.
const MOST_REUSED: usize = 64;
/// The gathered levels may grow to this many, so that one gathering serves a whole jump.
const MOST_LEVELS: f64 = 6.0;

/// A block in its place.
#[derive(Clone, Copy)]
pub(crate) struct Solid {
    pub bounds: Aabb,
    pub cell: Cell,
    pub block: Block,
    /// Whether `bounds` is its only piece.
    pub whole: bool,
    /// Whether it is overlapped by any amount, without the tolerance.
    exact: bool,
}

#[derive(Clone)]
pub(crate) struct Nearby {
    /// In the game's order: by Z, then Y, then X.
    pub solids: Vec<Solid>,
    /// Every block that reaches into this box is in `solids`.
    region: Aabb,
    shapes: Vec<Shape>,
    /// Each block as it would stand at the origin, unless it stops nothing.
    at_origin: [Option<Solid>; Block::COUNT],
    tolerance_counts: bool,
}

impl Nearby {
    pub fn new(terrain: &Terrain, rules: &Rules) -> Self {
        let shape =
            |block: Block| if terrain.holds[block.index()] { Shape::of(block, rules) } else { Shape::default() };
        let shapes: Vec<Shape> = Block::all().map(shape).collect();
        let mut at_origin = [None; Block::COUNT];
        for (block, shape) in Block::all().zip(&shapes).filter(|(_, shape)| !shape.pieces.is_empty()) {
            let exact = rules.overlap == Overlap::Exact
                || rules.overlap == Overlap::ExactForCubes && block.form() == Form::Cube;
            at_origin[block.index()] =
                Some(Solid { bounds: shape.bounds, cell: [0; 3], block, whole: shape.pieces.len() == 1, exact });
        }
        let tolerance_counts = rules.overlap == Overlap::AtLeastTolerance;
        Self { solids: Vec::new(), region: Aabb::default(), shapes, at_origin, tolerance_counts }
    }

    /// Makes the list complete for every query within `needed`.
    #[inline]
    pub fn cover(&mut self, needed: &Aabb, terrain: &mut Terrain) {
        if !self.region.contains(needed) || self.solids.len() > MOST_REUSED {
            self.gather(needed, terrain);
        }
    }

    fn gather(&mut self, needed: &Aabb, terrain: &mut Terrain) {
        let mut cells = needed.cells();
        let (bottom, top) =
            (cells.min[1].min(self.region.min.y as i32), cells.max[1].max(self.region.max.y as i32 - 1));
        if f64::from(top) - f64::from(bottom) < MOST_LEVELS {
            (cells.min[1], cells.max[1]) = (bottom, top);
        }
        self.region = cells.bounds();
        self.solids.clear();
        for z in cells.min[2]..cells.max[2] + 1 {
            let row = self.solids.len();
            for x in cells.min[0]..cells.max[0] + 1 {
                // A fence reaches up from the level below.
                terrain.each_in_column(x, z, cells.min[1] - 1, cells.max[1], |cell, block| {
                    let Some(model) = &self.at_origin[block.index()] else { return };
                    let solid = Solid { bounds: model.bounds.shifted(Vec3::corner_of(cell)), cell, ..*model };
                    if solid.bounds.max.y > self.region.min.y {
                        let mut place = self.solids.len();
                        self.solids.push(solid);
                        while place > row && self.solids[place - 1].cell[1] > cell[1] {
                            self.solids.swap(place - 1, place);
                            place -= 1;
                        }
                    }
                });
            }
        }
    }

    pub fn shape(&self, block: Block) -> &Shape {
        &self.shapes[block.index()]
    }

    /// The pieces of a solid, in world coordinates.
    pub fn pieces(&self, solid: &Solid) -> impl Iterator<Item = Aabb> {
        let corner = Vec3::corner_of(solid.cell);
        self.shape(solid.block).pieces.iter().map(move |piece| piece.shifted(corner))
    }

    /// Whether no block overlaps `region`, as this release sees it.
    #[inline]
    pub fn is_free(&self, region: &Aabb) -> bool {
        !self.solids.iter().any(|solid| self.overlaps(solid, region))
    }

    #[inline]
    pub fn overlaps(&self, solid: &Solid, region: &Aabb) -> bool {
        solid.bounds.overlaps(region)
            && if solid.whole {
                solid.exact || self.overlaps_beyond_tolerance(&solid.bounds, region)
            } else {
                self.any_piece_overlaps(solid, region)
            }
    }

    fn any_piece_overlaps(&self, solid: &Solid, region: &Aabb) -> bool {
        self.pieces(solid).any(|piece| {
            if solid.exact { piece.overlaps(region) } else { self.overlaps_beyond_tolerance(&piece, region) }
        })
    }

    #[inline]
    pub fn overlaps_beyond_tolerance(&self, piece: &Aabb, region: &Aabb) -> bool {
        let on = |axis: Axis| {
            let (region_end, piece_end) = (region.max[axis] - TOLERANCE, piece.max[axis] - TOLERANCE);
            if self.tolerance_counts {
                piece.min[axis] <= region_end && region.min[axis] <= piece_end
            } else {
                piece.min[axis] < region_end && region.min[axis] < piece_end
            }
        };
        on(Axis::Y) && on(Axis::X) && on(Axis::Z)
    }
}
