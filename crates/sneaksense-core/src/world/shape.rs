//! The collision boxes of each block, in its cell's own frame.

use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, Facing, Form, Half};
use crate::geometry::{Aabb, Axis};
use crate::version::Rules;

/// What a block collides with under one set of rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    /// The solid parts. Where a solid is cut matters to a player inside it: the piece that they are in stops
    /// nothing, but the next one does.
    pub pieces: Vec<Aabb>,
    /// The box around all pieces.
    pub bounds: Aabb,
    /// The number of equal slices that cut the cell's height, or zero where only the solid's ends do.
    slices: u8,
}

impl Shape {
    pub fn of(block: Block, rules: &Rules) -> Self {
        let mut slices = 0;
        let pieces = match block.form() {
            Form::Nothing | Form::Vine(_) => Vec::new(),
            Form::Cube => vec![Aabb::UNIT],
            Form::Layers(eighths) if rules.shapes_in_pieces => {
                slices = 8 >> (eighths | 8).trailing_zeros();
                let plane = |index: u8| f64::from(index) / f64::from(slices);
                (0..eighths * slices / 8).map(|index| layer(plane(index), plane(index + 1))).collect()
            }
            Form::Layers(eighths) => vec![layer(0.0, f64::from(eighths) / 8.0)],
            Form::Carpet => vec![layer(0.0, 0.0625)],
            Form::FencePost => vec![centred(0.25, 0.25).spanning(Axis::Y, 0.0, 1.5)],
            Form::Pane if rules.pane_is_cross => vec![centred(0.125, 1.0), centred(1.0, 0.125)],
            Form::Pane => vec![centred(0.125, 0.125)],
            Form::Slab(half) => {
                slices = 2;
                vec![plate(half, 0.5)]
            }
            Form::Trapdoor(half) => vec![plate(half, 0.1875)],
            Form::Stairs(facing, half) => {
                slices = 2;
                let slab = plate(half, 0.5);
                let step = side(plate(if half == Half::Top { Half::Bottom } else { Half::Top }, 0.5), facing, 0.5);
                if rules.shapes_in_pieces {
                    vec![side(slab, facing, 0.5), side(slab, facing.opposite(), 0.5), step]
                } else {
                    vec![slab, step]
                }
            }
            Form::Ladder(facing) => vec![side(Aabb::UNIT, facing.opposite(), rules.ladder_thickness)],
        };
        let bounds = pieces.iter().copied().reduce(Aabb::union).unwrap_or_default();
        Self { pieces, bounds, slices }
    }

    /// The heights at which the shape is cut, whether or not it has a face there.
    pub(crate) fn planes(&self) -> impl Iterator<Item = f64> {
        (0..=self.slices.max(1)).map(|index| match (self.slices, index) {
            (0, 0) => self.bounds.min.y,
            (0, _) => self.bounds.max.y,
            (slices, _) => f64::from(index) / f64::from(slices),
        })
    }
}

fn layer(bottom: f64, top: f64) -> Aabb {
    Aabb::UNIT.spanning(Axis::Y, bottom, top)
}

fn plate(half: Half, thickness: f64) -> Aabb {
    match half {
        Half::Bottom => layer(0.0, thickness),
        Half::Top => layer(1.0 - thickness, 1.0),
    }
}

fn centred(width_x: f64, width_z: f64) -> Aabb {
    Aabb::UNIT.spanning(Axis::X, 0.5 - width_x / 2.0, 0.5 + width_x / 2.0).spanning(
        Axis::Z,
        0.5 - width_z / 2.0,
        0.5 + width_z / 2.0,
    )
}

fn side(whole: Aabb, facing: Facing, thickness: f64) -> Aabb {
    let start = if facing.sign() > 0 { 1.0 - thickness } else { 0.0 };
    whole.spanning(facing.axis(), start, start + thickness)
}
