//! The blocks around the player one by one, in the game's order, for the steps in which single cells matter.

use alloc::vec::Vec;

use super::block::Block;
use super::overlap::Depth;
use super::terrain::Terrain;
use crate::geometry::{Aabb, Cell, Cuboid, Vec3};

/// A block in its place.
#[derive(Clone, Copy)]
pub(crate) struct Solid {
    pub bounds: Aabb,
    pub cell: Cell,
    pub block: Block,
    pub depth: Depth,
    /// Whether `bounds` is its only piece.
    pub whole: bool,
}

impl Solid {
    /// Its pieces, in world coordinates.
    pub fn pieces<'a>(&self, terrain: &'a Terrain) -> impl Iterator<Item = Aabb> + use<'a> {
        let corner = Vec3::corner_of(self.cell);
        terrain.shape(self.block).pieces.iter().map(move |piece| piece.shifted(corner))
    }

    #[cfg_attr(not(sneaksense_small), inline(always))]
    pub fn overlaps(&self, region: &Aabb, terrain: &Terrain) -> bool {
        self.depth.is_reached(&self.bounds, region)
            && (terrain.shape(self.block).boxes.len() == 1
                || self.pieces(terrain).any(|piece| self.depth.is_reached(&piece, region)))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Nearby {
    /// By Z, then Y, then X.
    pub solids: Vec<Solid>,
    cells: Option<Cuboid>,
}

impl Nearby {
    /// Makes the list complete for every query within `needed`.
    pub fn cover(&mut self, needed: &Aabb, terrain: &mut Terrain) {
        let cells = needed.cells();
        if self.cells.replace(cells) == Some(cells) {
            return;
        }
        self.solids.clear();
        let mut searched = cells;
        // A fence reaches up from the level below.
        searched.min[1] = searched.min[1].saturating_sub(1);
        for cell in searched.iter() {
            let block = terrain.block(cell);
            if block == Block::AIR {
                continue;
            }
            let shape = terrain.shape(block);
            let bounds = shape.bounds.shifted(Vec3::corner_of(cell));
            if !shape.pieces.is_empty() && bounds.max.y > cells.min[1].into() {
                self.solids.push(Solid {
                    bounds,
                    cell,
                    block,
                    depth: terrain.depth(block),
                    whole: shape.pieces.len() == 1,
                });
            }
        }
    }
}
