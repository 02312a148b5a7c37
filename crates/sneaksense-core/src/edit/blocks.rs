//! Placing and erasing blocks.

use alloc::vec::Vec;

use crate::geometry::Cuboid;
use crate::world::{Block, Facing, Fill, Form, flattened};

/// Why the game would give a placed block, or its neighbour, a shape that the palette lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A fence or pane would connect.
    Connects,
    /// Stairs would turn a corner.
    Corners,
}

/// Puts `new` into the list, or erases its cells if it is air. What it covers is cut out of the earlier fills,
/// so that the list, and with it the link, stays short.
pub fn place(fills: &mut Vec<Fill>, new: Fill) -> Result<(), Refusal> {
    check_neighbours(fills, new)?;
    *fills = fills
        .iter()
        .flat_map(|&fill| remainder(fill.cells, new.cells).map(move |cells| Fill { cells, ..fill }))
        .collect();
    let mut new = new;
    while let Some(last) = fills.last().filter(|last| last.block == new.block) {
        let both = last.cells.union(new.cells);
        if both.volume() != last.cells.volume() + new.cells.volume() {
            break;
        }
        new.cells = both;
        fills.pop();
    }
    fills.extend((new.block != Block::AIR).then_some(new));
    Ok(())
}

/// The parts of `whole` outside `hole`.
fn remainder(mut whole: Cuboid, hole: Cuboid) -> impl Iterator<Item = Cuboid> {
    let mut parts = [None; 6];
    if whole.intersection(hole).is_none() {
        parts[0] = Some(whole);
    } else {
        for axis in 0..3 {
            let (mut below, mut above) = (whole, whole);
            (below.max[axis], above.min[axis]) = (hole.min[axis] - 1, hole.max[axis] + 1);
            (parts[2 * axis], parts[2 * axis + 1]) = (below.intersection(whole), above.intersection(whole));
            whole.min[axis] = whole.min[axis].max(hole.min[axis]);
            whole.max[axis] = whole.max[axis].min(hole.max[axis]);
        }
    }
    parts.into_iter().flatten()
}

fn check_neighbours(fills: &[Fill], new: Fill) -> Result<(), Refusal> {
    for side in Facing::ALL {
        let axis = side.axis() as usize;
        if new.cells.max[axis] > new.cells.min[axis] {
            reshapes(new.block, side, new.block)?;
        }
        let mut beside = new.cells;
        let at = if side.sign() > 0 { beside.max[axis] + 1 } else { beside.min[axis] - 1 };
        (beside.min[axis], beside.max[axis]) = (at, at);
        for neighbour in flattened(fills, beside) {
            reshapes(new.block, side, neighbour.block)?;
            reshapes(neighbour.block, side.opposite(), new.block)?;
        }
    }
    Ok(())
}

/// What `neighbour`, on that side of `block`, does to its shape.
fn reshapes(block: Block, side: Facing, neighbour: Block) -> Result<(), Refusal> {
    match (block.form(), neighbour.form()) {
        (Form::FencePost, Form::FencePost) | (Form::Pane, Form::Pane) => Err(Refusal::Connects),
        (Form::FencePost | Form::Pane, Form::Cube | Form::Layers(7)) => Err(Refusal::Connects),
        (Form::FencePost | Form::Pane, Form::Stairs(tall, _)) if tall == side.opposite() => Err(Refusal::Connects),
        (Form::Stairs(facing, half), Form::Stairs(other, its_half))
            if half == its_half && facing.axis() == side.axis() && other.axis() != side.axis() =>
        {
            Err(Refusal::Corners)
        }
        _ => Ok(()),
    }
}
