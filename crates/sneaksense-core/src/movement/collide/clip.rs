//! How one block shortens a move along one axis.

use crate::geometry::{Aabb, Axis, TOLERANCE};

/// Before 1.13: a box already entered, even by one bit, stops nothing.
#[inline]
pub fn exactly(piece: &Aabb, body: &Aabb, axis: Axis, amount: f64) -> f64 {
    let [a, b] = axis.others();
    let (ahead, behind) = (piece.min[axis] - body.max[axis], piece.max[axis] - body.min[axis]);
    if !(piece.overlaps_on(a, body) && piece.overlaps_on(b, body)) {
        amount
    } else if ahead >= 0.0 && ahead < amount {
        ahead
    } else if behind <= 0.0 && behind > amount {
        behind
    } else {
        amount
    }
}

/// From 1.13: the nearest piece in the way stops the move, and pushes back a body that entered it by less than
/// the tolerance.
#[inline]
pub fn tolerantly(pieces: impl IntoIterator<Item = Aabb>, body: &Aabb, axis: Axis, amount: f64) -> f64 {
    let core = body.grown(-TOLERANCE);
    let [a, b] = axis.others();
    let level_on =
        |piece: &Aabb, other: Axis| piece.max[other] > core.min[other] && piece.min[other] <= core.max[other];
    let in_the_way = pieces.into_iter().filter(|piece| level_on(piece, a) && level_on(piece, b));
    if amount > 0.0 {
        let faces = in_the_way.map(|piece| piece.min[axis]).filter(|&face| face > core.max[axis]);
        let gap = faces.fold(f64::INFINITY, |near, face| if face < near { face } else { near }) - body.max[axis];
        if gap < amount && gap >= -TOLERANCE { gap } else { amount }
    } else {
        let faces = in_the_way.map(|piece| piece.max[axis]).filter(|&face| face <= core.min[axis]);
        let gap = faces.fold(f64::NEG_INFINITY, |near, face| if face > near { face } else { near }) - body.min[axis];
        if gap > amount && gap <= TOLERANCE { gap } else { amount }
    }
}
