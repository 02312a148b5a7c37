//! Follows a hitbox along one axis, among the faces that its two sides can meet.

use super::faces::{Faces, MARGIN, Set};

#[derive(Clone, Default)]
pub(crate) struct Track {
    /// The faces that the hitbox's low side meets, negated, and those that its high side meets.
    pub faces: [Faces; 2],
    /// The boxes that the hitbox overlaps on this axis.
    pub level: Set,
    /// For each side, the stretch in which it is more than the margin from every face.
    calm: [(f64, f64); 2],
}

impl Track {
    /// Whether a hitbox from `min` to `max` leaves the cursors as they are, however it rounds.
    #[inline(always)]
    pub fn is_calm(&self, min: f64, max: f64) -> bool {
        let [low, high] = &self.calm;
        low.0 < min && max < high.1 && min < low.1 && high.0 < max
    }

    #[inline(always)]
    pub fn is_at(&self, min: f64, max: f64) -> bool {
        self.faces[0].settled.holds(-min) && self.faces[1].settled.holds(max)
    }

    /// Moves the cursors to a hitbox.
    #[inline(never)]
    pub fn seek(&mut self, min: f64, max: f64) {
        let [low, high] = &mut self.faces;
        if !low.settled.holds(-min) {
            low.settle(-min);
            self.calm[0] = (MARGIN - low.settled.up_to, -MARGIN - low.settled.above);
        }
        if !high.settled.holds(max) {
            high.settle(max);
            self.calm[1] = (high.settled.above + MARGIN, high.settled.up_to - MARGIN);
        }
        self.level = low.settled.passed & high.settled.passed;
    }

    /// The boxes that reach between `min` and `max`. The cursors stay.
    #[inline(always)]
    pub fn between(&mut self, min: f64, max: f64) -> Set {
        self.faces[0].before(-min) & self.faces[1].before(max)
    }
}
