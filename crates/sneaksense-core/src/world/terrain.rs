//! Answers "which block is in this cell?". Fills are painted into small chunks only where the player goes,
//! so a vast floor costs no more than one block.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::block::{Block, Material};
use super::fill::Fill;
use super::index::{FillIndex, GRID_LIFT, GRID_SHIFT, coarse};
use crate::geometry::{Cell, Cuboid};
use crate::version::Rules;

const SIDE: i32 = 1 << GRID_SHIFT;

/// 8 × 8 columns of 8 cells, a byte a cell from the bottom up.
type Chunk = [u64; 64];

/// A place for one chunk. Chunks share slots by their coordinates' low bits, which bounds the memory.
#[derive(Clone, Copy)]
struct Slot {
    square: Cell,
    chunk: u32,
}

const EMPTY: Slot = Slot { square: [i32::MAX; 3], chunk: u32::MAX };

#[derive(Clone)]
pub(crate) struct Terrain {
    fills: Vec<Fill>,
    index: FillIndex,
    slots: Box<[Slot; 256]>,
    chunks: Vec<Chunk>,
    fills_near: Vec<u64>,
    /// The lowest and highest level that holds a block.
    levels: (i32, i32),
    /// Which blocks occur.
    pub holds: [bool; Block::COUNT],
    /// Whether there is a ladder or vine to look for.
    pub has_climbables: bool,
    pub has_soul_sand: bool,
    /// Whether any block is slippery, bouncy or slow, so that it matters which is underfoot.
    pub has_special_ground: bool,
}

impl Terrain {
    pub fn new(fills: &[Fill], rules: &Rules) -> Self {
        let (lowest, highest) = rules.world_height;
        let world = Cuboid { min: [i32::MIN, lowest.into(), i32::MIN], max: [i32::MAX, highest.into(), i32::MAX] };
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
        let any = |test: fn(Block) -> bool| Block::all().any(|block| holds[block.index()] && test(block));
        let has_soul_sand = any(|block| block.material() == Material::SoulSand);
        Self {
            index: FillIndex::new(&kept),
            fills: kept,
            slots: Box::new([EMPTY; 256]),
            chunks: Vec::new(),
            fills_near: Vec::new(),
            levels,
            holds,
            has_climbables: any(Block::is_climbable),
            has_soul_sand,
            has_special_ground: has_soul_sand || any(|block| block.slip() != Block::AIR.slip()),
        }
    }

    #[inline]
    pub fn block(&mut self, cell: Cell) -> Block {
        if cell[1] < self.levels.0 || cell[1] > self.levels.1 {
            return Block::AIR;
        }
        Block((self.column(cell) >> (8 * level_in_chunk(cell[1]))) as u8)
    }

    /// Visits the blocks of one column, from `bottom` up to `top`, but not the air.
    #[inline]
    pub fn each_in_column(&mut self, x: i32, z: i32, bottom: i32, top: i32, mut visit: impl FnMut(Cell, Block)) {
        let (mut y, top) = (bottom.max(self.levels.0), top.min(self.levels.1));
        while y <= top {
            let base = y - level_in_chunk(y);
            let mut column = self.column([x, y, z]) & byte_mask(y - base, (top - base).min(SIDE - 1));
            while column != 0 {
                let level = column.trailing_zeros() / 8;
                visit([x, base + level as i32, z], Block((column >> (8 * level)) as u8));
                column &= !(0xFF << (8 * level));
            }
            y = base + SIDE;
        }
    }

    #[inline]
    fn column(&mut self, cell: Cell) -> u64 {
        let square @ [x, y, z] = coarse(cell, GRID_SHIFT);
        let slot = ((x & 7) | (z & 7) << 3 | (y & 3) << 6) as usize;
        let [held_x, held_y, held_z] = self.slots[slot].square;
        if (held_x ^ x) | (held_y ^ y) | (held_z ^ z) != 0 {
            self.paint(slot, square);
        }
        self.chunks[self.slots[slot].chunk as usize][column_in_chunk(cell[0], cell[2])]
    }

    #[cold]
    fn paint(&mut self, slot: usize, square: Cell) {
        let slot = &mut self.slots[slot];
        slot.square = square;
        if slot.chunk == EMPTY.chunk {
            slot.chunk = self.chunks.len() as u32;
            self.chunks.push([0; 64]);
        }
        let chunk = &mut self.chunks[slot.chunk as usize];
        *chunk = [0; 64];
        let min = [square[0] * SIDE, square[1] * SIDE - GRID_LIFT, square[2] * SIDE];
        let whole = Cuboid { min, max: min.map(|low| low + SIDE - 1) };
        self.index.near(min, &mut self.fills_near);
        for &number in &self.fills_near {
            let Fill { cells, block } = self.fills[number as usize];
            let Some(cells) = cells.intersection(whole) else { continue };
            let mask = byte_mask(cells.min[1] - min[1], cells.max[1] - min[1]);
            let blocks = u64::from_le_bytes([block.0; 8]) & mask;
            for z in cells.min[2]..cells.max[2] + 1 {
                for column in &mut chunk[column_in_chunk(cells.min[0], z)..=column_in_chunk(cells.max[0], z)] {
                    *column = *column & !mask | blocks;
                }
            }
        }
    }
}

fn level_in_chunk(y: i32) -> i32 {
    (y + GRID_LIFT) & (SIDE - 1)
}

fn column_in_chunk(x: i32, z: i32) -> usize {
    ((x & 7) | (z & 7) << 3) as usize
}

/// Ones in the bytes from `first` to `last`.
fn byte_mask(first: i32, last: i32) -> u64 {
    (u64::MAX << (8 * first)) & (u64::MAX >> (8 * (7 - last)))
}
