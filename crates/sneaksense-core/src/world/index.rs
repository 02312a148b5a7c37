//! Finds the fills near a place in constant time, whatever their number and size.
//!
//! Each fill is hashed into a grid coarse enough that it touches at most two squares an axis.

use alloc::vec;
use alloc::vec::Vec;

use super::fill::Fill;
use crate::geometry::{Cell, Cuboid};

/// The finest grid has squares of 2³ cells a side, and each further grid is 2³ times as coarse.
pub(super) const GRID_SHIFT: u32 = 3;
const END: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct FillIndex {
    /// For each bucket, its latest link.
    heads: Vec<u32>,
    /// A fill's number, and the bucket's link before this one.
    links: Vec<(u32, u32)>,
    /// A bit for the shift of each grid that holds a fill.
    shifts: u32,
}

impl FillIndex {
    pub fn new(fills: &[Fill]) -> Self {
        let heads = vec![END; (fills.len() * 2).next_power_of_two()];
        let mut index = Self { heads, links: Vec::with_capacity(fills.len()), shifts: 0 };
        for (number, Fill { cells, .. }) in (0..).zip(fills) {
            let extent = (0..3).fold(1, |bits, axis| bits | cells.max[axis].abs_diff(cells.min[axis]));
            let shift = (extent.ilog2() / GRID_SHIFT + 1) * GRID_SHIFT;
            index.shifts |= 1 << shift;
            for square in (Cuboid { min: coarse(cells.min, shift), max: coarse(cells.max, shift) }).iter() {
                let bucket = index.bucket(square, shift);
                index.links.push((number, index.heads[bucket]));
                index.heads[bucket] = index.links.len() as u32 - 1;
            }
        }
        index
    }

    /// Lists, in order, every fill that touches the finest square around `cell`, and perhaps others.
    pub fn near(&self, cell: Cell, numbers: &mut Vec<u64>) {
        numbers.clear();
        let mut shifts = self.shifts;
        while shifts != 0 {
            let shift = shifts.trailing_zeros();
            shifts &= shifts - 1;
            let mut link = self.heads[self.bucket(coarse(cell, shift), shift)];
            while let Some(&(number, earlier)) = self.links.get(link as usize) {
                numbers.push(number.into());
                link = earlier;
            }
        }
        numbers.sort_unstable();
    }

    fn bucket(&self, square: Cell, shift: u32) -> usize {
        let mix =
            |hash: u64, part: i32| (hash.rotate_left(23) ^ u64::from(part as u32)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (square.into_iter().fold(shift.into(), mix) >> 32) as usize & (self.heads.len() - 1)
    }
}

/// Squares begin three cells under sea level, so that one holds a usual floor and the jumps above it.
pub(super) const GRID_LIFT: i32 = 3;

pub(super) fn coarse([x, y, z]: Cell, shift: u32) -> Cell {
    [x >> shift, (y + GRID_LIFT) >> shift, z >> shift]
}
