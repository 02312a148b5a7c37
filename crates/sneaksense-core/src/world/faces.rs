//! The faces of some boxes that look one way, in order, with a cursor that follows the player among them.
//!
//! Two boxes overlap if each of six faces has been passed, so six of these tell what a hitbox overlaps. From one
//! tick to the next a cursor seldom moves.

use alloc::vec::Vec;

use crate::geometry::TOLERANCE;

/// Nearer than this to a face, without touching it exactly, releases can disagree.
pub(crate) const MARGIN: f64 = 10.0 * TOLERANCE;

/// A set of boxes, as a bit for each.
pub(crate) type Set = u64;
/// No box's bit: it says that no face was passed by less than the margin.
pub(crate) const CLEAR_CUT: Set = 1 << 63;

#[derive(Clone, Copy, Default)]
pub(crate) struct Plane {
    pub at: f64,
    /// The boxes with a face in it.
    pub boxes: Set,
    /// The boxes with a face before it.
    before: Set,
}

/// The stretch between two planes, less the margin after the first.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub above: f64,
    pub up_to: f64,
    pub passed: Set,
}

impl Gap {
    #[inline]
    pub fn holds(&self, at: f64) -> bool {
        self.above < at && at <= self.up_to
    }
}

#[derive(Clone, Default)]
pub(crate) struct Faces {
    /// They rise, and the last is at infinity.
    planes: Vec<Plane>,
    /// The first plane that the cursor has not passed, and a copy of it.
    cursor: usize,
    pub next: Plane,
    /// The gap that the cursor is in, up to `limit` at most.
    pub(super) settled: Gap,
    limit: f64,
    /// The gap last asked about, away from the cursor.
    asked: Gap,
}

impl Faces {
    /// Starts again with no face. The cursor will never count as settled beyond `limit`.
    pub fn clear(&mut self, limit: f64) {
        self.planes.clear();
        self.planes.push(Plane { at: f64::INFINITY, boxes: 0, before: 0 });
        (self.cursor, self.settled, self.asked, self.limit) = (0, Gap::default(), Gap::default(), limit);
    }

    pub fn add(&mut self, at: f64, boxes: Set) {
        let place = self.planes.iter().filter(|plane| plane.at < at).count();
        if self.planes[place].at != at {
            self.planes.insert(place, Plane { at, boxes: 0, ..self.planes[place] });
        }
        self.planes[place].boxes |= boxes;
        self.planes[place + 1..].iter_mut().for_each(|plane| plane.before |= boxes);
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, at: f64) {
        (self.cursor, self.settled) = self.find(at);
        self.next = self.planes[self.cursor];
        if self.limit < self.settled.up_to {
            self.settled.up_to = self.limit;
        }
    }

    /// The boxes with a face before `at`. The cursor stays.
    #[inline]
    pub fn before(&mut self, at: f64) -> Set {
        if self.settled.holds(at) {
            return self.settled.passed;
        }
        if !self.asked.holds(at) {
            self.ask(at);
        }
        self.asked.passed
    }

    #[inline(never)]
    fn ask(&mut self, at: f64) {
        self.asked = self.find(at).1;
    }

    /// The planes from the cursor on.
    #[inline]
    pub fn ahead(&self) -> &[Plane] {
        &self.planes[self.cursor..]
    }

    /// The first plane from `at` on, and the gap before it. Within the margin, that gap is empty.
    #[inline(always)]
    fn find(&self, at: f64) -> (usize, Gap) {
        let mut place = self.cursor;
        while self.planes[place].at < at {
            place += 1;
        }
        while place > 0 && self.planes[place - 1].at >= at {
            place -= 1;
        }
        let Plane { at: up_to, before, .. } = self.planes[place];
        let above = place.checked_sub(1).map_or(f64::NEG_INFINITY, |last| self.planes[last].at + MARGIN);
        let gap = if at > above {
            Gap { above, up_to, passed: before | CLEAR_CUT }
        } else {
            Gap { passed: before, ..Gap::default() }
        };
        (place, gap)
    }
}
