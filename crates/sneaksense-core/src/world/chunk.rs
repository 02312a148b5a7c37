//! 8 × 8 × 8 cells, both one by one and as the few cuboids that they form.

use alloc::vec::Vec;

use super::block::Block;
use super::fill::Fill;
use crate::geometry::{Cell, Cuboid};

pub(super) const SIDE: i32 = 8;

/// A set of cells: a word for each level, a byte for each Z, a bit for each X.
type Cells = [u64; SIDE as usize];

#[derive(Clone, Default)]
pub(super) struct Chunk {
    origin: Cell,
    /// Each block that occurs, but air, with its cells.
    blocks: Vec<(Block, Cells)>,
}

impl Chunk {
    /// Makes this the chunk whose lowest cell is `origin`. `fills` come latest first.
    pub fn paint(&mut self, origin: Cell, fills: impl Iterator<Item = Fill>) {
        self.origin = origin;
        self.blocks.clear();
        let mut taken = Cells::default();
        for Fill { cells, block } in fills {
            let Some(Cuboid { min, max }) = self.own_part(cells) else { continue };
            let place = self.blocks.iter().position(|(other, _)| *other == block).unwrap_or(self.blocks.len());
            if place == self.blocks.len() {
                self.blocks.push((block, Cells::default()));
            }
            let footprint = footprint(min, max);
            for level in min[1] as usize..=max[1] as usize {
                self.blocks[place].1[level] |= footprint & !taken[level];
                taken[level] |= footprint;
            }
        }
        self.blocks.retain(|(block, _)| *block != Block::AIR);
    }

    #[inline]
    pub fn block(&self, cell: Cell) -> Block {
        let [x, y, z] = [0, 1, 2].map(|i| (cell[i] - self.origin[i]) as usize % 8);
        self.blocks.iter().find(|(_, cells)| cells[y] >> (8 * z + x) & 1 != 0).map_or(Block::AIR, |&(block, _)| block)
    }

    /// Covers the blocks with cuboids, each grown as far as it goes along X, then Z, then Y.
    pub fn each_cuboid(&self, mut visit: impl FnMut(Fill)) {
        for &(block, mut cells) in &self.blocks {
            for y in 0..SIDE {
                while cells[y as usize] != 0 {
                    let level = cells[y as usize];
                    let first = level.trailing_zeros() as i32;
                    let min = [first % SIDE, y, first / SIDE];
                    let mut max = [(min[0] + (level >> first).trailing_ones() as i32).min(SIDE) - 1, y, min[2]];
                    while max[2] + 1 < SIDE && footprint(min, [max[0], y, max[2] + 1]) & !level == 0 {
                        max[2] += 1;
                    }
                    let footprint = footprint(min, max);
                    while max[1] + 1 < SIDE && footprint & !cells[max[1] as usize + 1] == 0 {
                        max[1] += 1;
                    }
                    cells[y as usize..=max[1] as usize].iter_mut().for_each(|level| *level &= !footprint);
                    let [min, max] = [min, max].map(|cell| [0, 1, 2].map(|i| cell[i] + self.origin[i]));
                    visit(Fill { cells: Cuboid { min, max }, block });
                }
            }
        }
    }

    /// The part of `cells` in this chunk, counted from its origin.
    fn own_part(&self, cells: Cuboid) -> Option<Cuboid> {
        let [min, max] = [cells.min, cells.max].map(|cell| [0, 1, 2].map(|i| cell[i] - self.origin[i]));
        Cuboid { min, max }.intersection(Cuboid { min: [0; 3], max: [SIDE - 1; 3] })
    }
}

/// The bits of one level from `min` to `max`.
fn footprint(min: Cell, max: Cell) -> u64 {
    let row = (0xFF << min[0]) & (0xFF >> (7 - max[0]));
    u64::from_le_bytes([row as u8; 8]) & (u64::MAX << (8 * min[2])) & (u64::MAX >> (8 * (7 - max[2])))
}
