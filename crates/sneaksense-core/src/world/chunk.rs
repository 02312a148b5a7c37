//! 8 × 8 × 8 cells, both one by one and as the few cuboids that they form.

use alloc::vec::Vec;

use super::block::Block;
use super::fill::Fill;
use crate::geometry::{Cell, Cuboid};

pub(super) const SIDE: i32 = 8;

/// A set of cells: a word for each level, a byte for each Z, a bit for each X.
type Cells = [u64; SIDE as usize];

/// Each block that occurs in a chunk, with its cells. Its memory is kept from one painting to the next.
pub(super) type Layers = Vec<(Block, Cells)>;

#[derive(Clone, Default)]
pub(super) struct Chunk {
    origin: Cell,
    /// For each level and each Z, a block's number in a byte for each X.
    rows: [[u64; SIDE as usize]; SIDE as usize],
}

impl Chunk {
    /// Makes this the chunk whose lowest cell is `origin`, and visits cuboids that cover its blocks. `fills` come
    /// latest first.
    pub fn paint(
        &mut self,
        origin: Cell,
        fills: impl Iterator<Item = Fill>,
        layers: &mut Layers,
        visit: impl FnMut(Fill),
    ) {
        *self = Self { origin, ..Self::default() };
        layers.clear();
        let mut taken = Cells::default();
        for Fill { cells, block } in fills {
            let Some(Cuboid { min, max }) = self.own_part(cells) else { continue };
            let place = layers.iter().position(|(other, _)| *other == block).unwrap_or(layers.len());
            if place == layers.len() {
                layers.push((block, Cells::default()));
            }
            let footprint = footprint(min, max);
            let levels = layers[place].1.iter_mut().zip(&mut taken).take(max[1] as usize + 1).skip(min[1] as usize);
            for (level, taken) in levels {
                *level |= footprint & !*taken;
                *taken |= footprint;
            }
        }
        layers.retain(|(block, _)| *block != Block::AIR);
        self.cover(layers, visit);
    }

    #[inline]
    pub fn block(&self, cell: Cell) -> Block {
        let [x, y, z] = [0, 1, 2].map(|i| (cell[i] - self.origin[i]) as usize % 8);
        Block((self.rows[y][z] >> (8 * x)) as u8)
    }

    /// Covers the blocks with cuboids, each grown as far as it goes along X, then Z, then Y.
    fn cover(&mut self, layers: &Layers, mut visit: impl FnMut(Fill)) {
        for &(block, mut cells) in layers {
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
                    let row = u64::from_le_bytes([block.0; 8]) >> (8 * (7 - max[0] + min[0])) << (8 * min[0]);
                    for rows in &mut self.rows[y as usize..max[1] as usize + 1] {
                        rows[min[2] as usize..max[2] as usize + 1].iter_mut().for_each(|blocks| *blocks |= row);
                    }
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
