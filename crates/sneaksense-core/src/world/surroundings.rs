//! Keeps a window around the player, and those that they left for when they come back.

use alloc::vec::Vec;
use core::mem;

use super::index::GRID_LIFT;
use super::terrain::Terrain;
use super::window::{SIGHT, Window, sides};
use crate::geometry::{Aabb, Axis, Vec3, floor};

/// Windows overlap by half. This is the half of the widest, and of the narrowest, which dense places need.
const WIDEST: i32 = 8;
const NARROWEST: i32 = 2;
const HALF_HEIGHT: i32 = 4;
/// After a window with no more boxes than this, the next is wider.
const FEW: usize = 12;
/// Windows share these by a hash of their place, which bounds the memory.
const SLOTS: usize = 255;

#[derive(Clone)]
pub(crate) struct Surroundings {
    pub window: Window,
    /// The place in `kept` that the window was taken from.
    taken: usize,
    kept: Vec<Window>,
    /// A place in `kept`, or none.
    slots: [u8; SLOTS],
    half_width: i32,
}

impl Surroundings {
    pub fn new() -> Self {
        Self { window: Window::default(), taken: 0, kept: Vec::new(), slots: [u8::MAX; SLOTS], half_width: WIDEST }
    }

    /// Moves the window and its cursors to `body`.
    #[inline(always)]
    pub fn follow(&mut self, body: &Aabb, terrain: &mut Terrain) {
        self.follow_on::<0>(body, terrain);
        self.follow_on::<1>(body, terrain);
        self.follow_on::<2>(body, terrain);
    }

    #[inline(always)]
    fn follow_on<const AXIS: usize>(&mut self, body: &Aabb, terrain: &mut Terrain) {
        let ([low, high], [min, max]) = (&self.window.faces[AXIS], sides(body, Axis::ALL[AXIS]));
        if !(low.is_settled_at(min) && high.is_settled_at(max)) {
            self.catch_up::<AXIS>(body, terrain);
        }
    }

    #[inline(never)]
    fn catch_up<const AXIS: usize>(&mut self, body: &Aabb, terrain: &mut Terrain) {
        let (axis, served) = (Axis::ALL[AXIS], &self.window.served);
        if served.min[axis] <= body.min[axis] && body.max[axis] <= served.max[axis] {
            self.window.seek(axis, body);
        } else {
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
            self.window.seek(axis, body);
        }
    }

    fn take_window(&mut self, needed: &Aabb, terrain: &mut Terrain) {
        let (mut served, mut hash) = (*needed, self.half_width);
        for axis in Axis::ALL {
            let (half, lift) = if axis == Axis::Y { (HALF_HEIGHT, GRID_LIFT) } else { (self.half_width, 0) };
            let middle = floor((needed.min[axis] + needed.max[axis]) / 2.0);
            let step = (middle + lift - half / 2) >> half.trailing_zeros();
            let (from, to) = (f64::from(step * half - lift), f64::from((step + 2) * half - lift));
            served = served.spanning(axis, from, to);
            hash = hash.wrapping_mul(37).wrapping_add(step);
        }
        // Its sight ends just short of the next chunks.
        let served = Aabb { min: served.min - SIGHT.min, max: served.max - SIGHT.max }.grown(-0.001);
        let spare = if served.contains(needed) { 0.0 } else { 0.5 };
        let served = served.union(Aabb { min: needed.min - Vec3::splat(spare), max: needed.max + Vec3::splat(spare) });

        if let Some(home) = self.kept.get_mut(self.taken) {
            mem::swap(home, &mut self.window);
        }
        let slot = &mut self.slots[hash as u32 as usize % SLOTS];
        if usize::from(*slot) >= self.kept.len() {
            *slot = self.kept.len() as u8;
            self.kept.push(Window::default());
        }
        self.taken = usize::from(*slot);
        mem::swap(&mut self.kept[self.taken], &mut self.window);
        if self.window.served != served && (!self.window.served.contains(needed) || self.window.is_crowded()) {
            self.window.open(served, terrain);
        }
    }
}
