//! A scene's blocks, by cell and by box. Fills are painted into small chunks only where the player goes, so a
//! vast floor costs no more than one block.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::block::Block;
use super::chunk::{Chunk, Layers, SIDE};
use super::fill::Fill;
use super::index::{FillIndex, GRID_LIFT, GRID_SHIFT, coarse};
use super::overlap::Depth;
use super::shape::{Shape, joined};
use crate::geometry::{Aabb, Cell, Cuboid};
use crate::version::Rules;

/// Chunks share these by their coordinates' low bits, which bounds the memory.
const SLOTS: usize = 1024;

/// A collision box, or those of many cells as one.
#[derive(Clone, Copy)]
pub(crate) struct Joined {
    pub bounds: Aabb,
    pub block: Block,
    pub depth: Depth,
    /// If not, it is the cells of a ladder or vine.
    pub is_solid: bool,
}

#[derive(Clone, Default)]
struct Painted {
    square: Cell,
    chunk: Chunk,
    boxes: Vec<Joined>,
}

#[derive(Clone)]
pub(crate) struct Terrain {
    fills: Vec<Fill>,
    index: FillIndex,
    /// For each block; empty for those that the scene lacks.
    shapes: Vec<(Shape, Depth)>,
    /// The lowest and highest level that holds a block.
    levels: (i32, i32),
    /// A place in `painted`, or none.
    slots: Box<[u16; SLOTS]>,
    painted: Vec<Painted>,
    fills_near: Vec<u64>,
    layers: Layers,
}

impl Terrain {
    pub fn new(fills: &[Fill], rules: &Rules) -> Self {
        let (lowest, highest) = rules.world_height;
        let world = Cuboid::levels(rules.world_height);
        let mut kept = Vec::with_capacity(fills.len());
        let mut holds = [false; Block::COUNT];
        let mut levels = (highest.into(), lowest.into());
        for fill in fills {
            if let Some(cells) = fill.cells.intersection(world) {
                kept.push(Fill { cells, ..*fill });
                holds[fill.block.index()] = true;
                levels = (cells.min[1].min(levels.0), cells.max[1].max(levels.1));
            }
        }
        let shape = |block: Block| if holds[block.index()] { Shape::of(block, rules) } else { Shape::default() };
        Self {
            index: FillIndex::new(&kept),
            fills: kept,
            shapes: Block::all().map(|block| (shape(block), Depth::of(block, rules))).collect(),
            levels,
            slots: Box::new([u16::MAX; SLOTS]),
            painted: Vec::new(),
            fills_near: Vec::new(),
            layers: Layers::new(),
        }
    }

    pub fn shape(&self, block: Block) -> &Shape {
        &self.shapes[block.index()].0
    }

    pub fn depth(&self, block: Block) -> Depth {
        self.shapes[block.index()].1
    }

    #[cfg_attr(not(sneaksense_small), inline(always))]
    pub fn block(&mut self, cell: Cell) -> Block {
        if cell[1] < self.levels.0 || cell[1] > self.levels.1 {
            return Block::AIR;
        }
        self.painted(coarse(cell, GRID_SHIFT)).chunk.block(cell)
    }

    /// Visits the boxes that reach into `region`.
    pub fn each_box_in(&mut self, region: &Aabb, visit: &mut dyn FnMut(&Joined)) {
        let mut cells = region.cells();
        // A fence reaches up from the level below.
        (cells.min[1], cells.max[1]) =
            (cells.min[1].saturating_sub(1).max(self.levels.0), cells.max[1].min(self.levels.1));
        let (first, last) = (coarse(cells.min, GRID_SHIFT), coarse(cells.max, GRID_SHIFT));
        for y in first[1]..last[1] + 1 {
            for z in first[2]..last[2] + 1 {
                for x in first[0]..last[0] + 1 {
                    let boxes = &self.painted([x, y, z]).boxes;
                    boxes.iter().filter(|joined| joined.bounds.overlaps(region)).for_each(&mut *visit);
                }
            }
        }
    }

    #[inline]
    fn painted(&mut self, square: Cell) -> &Painted {
        let [x, y, z] = square;
        let slot = ((x & 15) | (z & 15) << 4 | (y & 3) << 8) as usize;
        let is_held = |held: &Painted| (held.square[0] ^ x) | (held.square[1] ^ y) | (held.square[2] ^ z) == 0;
        if !self.painted.get(usize::from(self.slots[slot])).is_some_and(is_held) {
            self.paint(slot, square);
        }
        &self.painted[usize::from(self.slots[slot])]
    }

    #[cold]
    fn paint(&mut self, slot: usize, square: Cell) {
        if usize::from(self.slots[slot]) >= self.painted.len() {
            self.slots[slot] = self.painted.len() as u16;
            self.painted.push(Painted::default());
        }
        let Painted { square: held, chunk, boxes } = &mut self.painted[usize::from(self.slots[slot])];
        *held = square;
        let origin = [square[0] * SIDE, square[1] * SIDE - GRID_LIFT, square[2] * SIDE];
        self.index.near(origin, &mut self.fills_near);
        boxes.clear();
        let fills = self.fills_near.iter().rev().map(|&number| self.fills[number as usize]);
        chunk.paint(origin, fills, &mut self.layers, |Fill { cells, block }| {
            let (ref shape, depth) = self.shapes[block.index()];
            for &model in &shape.boxes {
                boxes.extend(joined(model, cells).map(|bounds| Joined { bounds, block, depth, is_solid: true }));
            }
            if block.is_climbable() {
                boxes.push(Joined { bounds: cells.bounds(), block, depth, is_solid: false });
            }
        });
    }
}
