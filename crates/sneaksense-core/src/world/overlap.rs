//! When a box counts as overlapping a block.

use super::block::{Block, Form};
use crate::geometry::{Aabb, Axis, TOLERANCE};
use crate::version::{Overlap, Rules};

/// By how much one block must be overlapped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    Any,
    Tolerance,
    BeyondTolerance,
}

impl Depth {
    pub fn of(block: Block, rules: &Rules) -> Self {
        match rules.overlap {
            Overlap::Exact => Self::Any,
            Overlap::AtLeastTolerance => Self::Tolerance,
            Overlap::ExactForCubes if block.form() == Form::Cube => Self::Any,
            Overlap::BeyondTolerance | Overlap::ExactForCubes => Self::BeyondTolerance,
        }
    }

    #[inline]
    pub fn is_reached(self, piece: &Aabb, region: &Aabb) -> bool {
        let on = |axis: Axis| {
            let (region_end, piece_end) = (region.max[axis] - TOLERANCE, piece.max[axis] - TOLERANCE);
            if self == Self::Tolerance {
                piece.min[axis] <= region_end && region.min[axis] <= piece_end
            } else {
                piece.min[axis] < region_end && region.min[axis] < piece_end
            }
        };
        piece.overlaps(region) && (self == Self::Any || on(Axis::Y) && on(Axis::X) && on(Axis::Z))
    }
}
