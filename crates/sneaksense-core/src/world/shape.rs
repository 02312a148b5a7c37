//! The collision boxes of each block, in its cell's own frame.

use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, Facing, Form, Half};
use crate::geometry::{Aabb, Axis, Cuboid, Vec3};
use crate::version::Rules;

/// What a block collides with under one set of rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    /// The space that it fills, in as few boxes as can be.
    pub boxes: Vec<Aabb>,
    /// The same space as the game cuts it. The cuts matter to a player inside the block: the piece that they are
    /// in stops nothing, but the next one does.
    pub pieces: Vec<Aabb>,
    /// The box around all of it.
    pub bounds: Aabb,
    /// The number of equal slices that cut the cell's height, or zero where only the solid's ends do.
    slices: u8,
}

impl Shape {
    pub fn of(block: Block, rules: &Rules) -> Self {
        let (boxes, slices) = match block.form() {
            Form::Nothing | Form::Vine(_) => (Vec::new(), 0),
            Form::Layers(0) if rules.shapes_in_pieces => (Vec::new(), 0),
            Form::Cube => (vec![Aabb::UNIT], 0),
            Form::Layers(eighths) => (vec![layer(0.0, f64::from(eighths) / 8.0)], 8 >> (eighths | 8).trailing_zeros()),
            Form::Carpet => (vec![layer(0.0, 0.0625)], 0),
            Form::FencePost => (vec![centred(0.25, 0.25).spanning(Axis::Y, 0.0, 1.5)], 0),
            Form::Pane if rules.pane_is_cross => (vec![centred(0.125, 1.0), centred(1.0, 0.125)], 0),
            Form::Pane => (vec![centred(0.125, 0.125)], 0),
            Form::Slab(half) => (vec![plate(half, 0.5)], 2),
            Form::Trapdoor(half) => (vec![plate(half, 0.1875)], 0),
            Form::Stairs(facing, half) => {
                let other_half = if half == Half::Top { Half::Bottom } else { Half::Top };
                (vec![plate(half, 0.5), side(plate(other_half, 0.5), facing, 0.5)], 2)
            }
            Form::Ladder(facing) => (vec![side(Aabb::UNIT, facing.opposite(), rules.ladder_thickness)], 0),
        };
        let pieces = match (block.form(), &boxes[..]) {
            (Form::Layers(eighths), _) if rules.shapes_in_pieces => {
                let plane = |index: u8| f64::from(index) / f64::from(slices);
                (0..eighths * slices / 8).map(|index| layer(plane(index), plane(index + 1))).collect()
            }
            (Form::Stairs(facing, _), &[slab, step]) if rules.shapes_in_pieces => {
                vec![side(slab, facing, 0.5), side(slab, facing.opposite(), 0.5), step]
            }
            _ => boxes.clone(),
        };
        let bounds = boxes.iter().copied().reduce(Aabb::union).unwrap_or_default();
        Self { boxes, pieces, bounds, slices }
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

/// The copies of a box in every cell of a cuboid, joined along each axis on which it spans the whole cell.
pub fn joined(model: Aabb, cells: Cuboid) -> impl Iterator<Item = Aabb> {
    let spans = (model.max - model.min).to_array().map(|size| size >= 1.0);
    let firsts = Cuboid { max: [0, 1, 2].map(|i| if spans[i] { cells.min[i] } else { cells.max[i] }), ..cells };
    let stretch = Vec3::corner_of(cells.max) - Vec3::corner_of(firsts.max);
    firsts.iter().map(move |cell| model.shifted(Vec3::corner_of(cell)).stretched(stretch))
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
