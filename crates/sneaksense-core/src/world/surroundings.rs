//! Keeps a window around the player, and those that they left for when they come back.

use alloc::boxed::Box;
use core::mem;

use super::terrain::Terrain;
use super::window::{SIGHT, Window};
use crate::geometry::{Aabb, Axis, floor};

/// Windows overlap by half. This is the half of the widest, and of the narrowest, which dense places need.
const WIDEST: i32 = 8;
const NARROWEST: i32 = 2;
/// Above the highest feet that a window is for, the room for a body and a jump.
const HEADROOM: f64 = 3.1;
/// After a window with no more boxes than this, the next is wider.
const FEW: usize = 12;
/// Windows share these by a hash of their place, which bounds the memory.
const SLOTS: usize = 1024;

#[derive(Clone)]
pub(crate) struct Surroundings {
    pub window: Box<Window>,
    /// The slot that the window goes back to.
    home: usize,
    kept: Box<[Option<Box<Window>>; SLOTS]>,
    half_width: i32,
}

impl Surroundings {
    pub fn new() -> Self {
        Self { window: Box::default(), home: 0, kept: Box::new([const { None }; SLOTS]), half_width: WIDEST }
    }

    /// Moves the window and its cursors to `body`.
    #[inline(never)]
    pub fn follow(&mut self, body: &Aabb, terrain: &mut Terrain) {
        let mut is_served = true;
        for axis in Axis::ALL {
            let Window { tracks, served, .. } = &mut *self.window;
            let (track, min, max) = (&mut tracks[axis as usize], body.min[axis], body.max[axis]);
            if !track.is_at(min, max) {
                is_served &= served.min[axis] <= min && max <= served.max[axis];
                if is_served {
                    track.seek(min, max);
                }
            }
        }
        if !is_served {
            self.change_window(body, body, terrain);
        }
    }

    /// Makes the window serve a hitbox anywhere within `needed`. The cursors were at `body`, and stay there.
    #[inline]
    pub fn cover(&mut self, body: &Aabb, needed: &Aabb, terrain: &mut Terrain) {
        // A crowded window is not kept for a smaller need, or a fast moment would slow every tick after it.
        if !self.window.served.contains(needed) || self.window.is_crowded() {
            self.change_window(body, needed, terrain);
        }
    }

    #[inline(never)]
    fn change_window(&mut self, body: &Aabb, needed: &Aabb, terrain: &mut Terrain) {
        self.take_window(needed, terrain);
        while self.window.is_crowded() && self.half_width > NARROWEST {
            self.half_width /= 2;
            self.take_window(needed, terrain);
        }
        if self.window.boxes.len() <= FEW && self.half_width < WIDEST {
            self.half_width *= 2;
        }
        for axis in Axis::ALL {
            self.window.tracks[axis as usize].seek(body.min[axis], body.max[axis]);
        }
    }

    fn take_window(&mut self, needed: &Aabb, terrain: &mut Terrain) {
        let (served, slot) = window_for(needed, self.half_width);
        if slot != self.home {
            let taken = self.kept[slot].take().unwrap_or_default();
            self.kept[self.home] = Some(mem::replace(&mut self.window, taken));
            self.home = slot;
        }
        if !self.window.served.contains(needed) || self.window.is_crowded() && self.window.served != served {
            self.window.open(served, terrain);
        }
    }
}

/// What a window of this size should serve, and its slot.
fn window_for(needed: &Aabb, half_width: i32) -> (Aabb, usize) {
    let (mut served, mut hash) = (*needed, half_width);
    for axis in Axis::ALL {
        let at = if axis == Axis::Y {
            needed.min.y
        } else {
            (needed.min[axis] + needed.max[axis] - f64::from(half_width)) / 2.0
        };
        let step = floor(at) >> half_width.trailing_zeros();
        let (from, half) = (f64::from(step * half_width), f64::from(half_width));
        // Sideways, its sight ends just short of the next chunks.
        let inset = SIGHT.max.x + 0.001;
        served = match axis {
            Axis::Y => served.spanning(axis, from - 0.5, from + half + HEADROOM),
            _ => served.spanning(axis, from + inset, from + 2.0 * half - inset),
        };
        hash = hash.wrapping_mul(97).wrapping_add(step);
    }
    (if served.contains(needed) { served } else { served.union(needed.grown(0.5)) }, hash as usize % SLOTS)
}
