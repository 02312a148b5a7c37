//! A world as a scene lists it: cuboids of one block each, later ones overwriting earlier ones.

use alloc::vec;
use alloc::vec::Vec;

use super::block::Block;
use crate::geometry::{Cell, Cuboid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    pub cells: Cuboid,
    pub block: Block,
}

impl Fill {
    /// Fills from one corner to the other, both included.
    pub fn new(from: Cell, to: Cell, block: Block) -> Self {
        Self { cells: Cuboid::between(from, to), block }
    }
}

/// What `fills` leave within `region`, as cuboids that do not overlap and hold no air.
pub fn flattened(fills: &[Fill], region: Cuboid) -> Vec<Fill> {
    let within = |fills: &[Fill], region: Cuboid| -> Vec<Fill> {
        let hidden = fills.iter().rposition(|fill| fill.cells.contains(region)).unwrap_or(0);
        fills[hidden..]
            .iter()
            .filter_map(|&fill| Some(Fill { cells: fill.cells.intersection(region)?, ..fill }))
            .collect()
    };
    let mut result = Vec::new();
    let mut pending = vec![(region, within(fills, region))];
    while let Some((region, fills)) = pending.pop() {
        if let [] | [_] = fills[..] {
            result.extend(fills.into_iter().filter(|fill| fill.block != Block::AIR));
        } else {
            // Only the first fill can cover the region, so any later one has a face inside it to cut at.
            for half in halves(region, fills[fills.len() / 2].cells) {
                pending.push((half, within(&fills, half)));
            }
        }
    }
    result
}

/// Cuts `region` at the face of `inner` that leaves the largest smaller part.
fn halves(region: Cuboid, inner: Cuboid) -> [Cuboid; 2] {
    let cuts = (0..3).flat_map(|axis| [(axis, inner.min[axis]), (axis, inner.max[axis] + 1)]);
    let smaller_part =
        |&(axis, at): &(usize, i32)| at.abs_diff(region.min[axis]).min(at.abs_diff(region.max[axis] + 1));
    let (axis, at) = cuts.max_by_key(smaller_part).unwrap_or_default();
    let (mut low, mut high) = (region, region);
    (low.max[axis], high.min[axis]) = (at - 1, at);
    [low, high]
}
