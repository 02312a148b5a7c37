//! The boxes around the player, gathered with some slack and reused until the player needs more.

use alloc::vec::Vec;

use super::block::Material;
use super::pocket::Pocket;
use super::terrain::{Joined, Terrain};
use crate::geometry::{Aabb, Vec3};

/// How far beyond the hitbox a tick asks about blocks: the edge guard's ground below, and above the room for a
/// crawling player to stand.
const SIGHT: Aabb = Aabb { min: Vec3::new(-1e-4, -1.001, -1e-4), max: Vec3::new(1e-4, 1.201, 1e-4) };
/// Among more boxes than this, the slack is kept small so that the list stays short.
const FEW: usize = 8;
/// A longer list is not kept for a smaller need, or a fast moment would slow every tick after it.
const MANY: usize = 64;

#[derive(Clone, Default)]
pub(crate) struct Surroundings {
    /// Every box within sight of `served`.
    pub boxes: Vec<Joined>,
    /// Whether a ladder or vine is within that sight.
    pub has_climbable: bool,
    /// Whether any of the boxes is slippery, bouncy or slow, so that it matters which is underfoot.
    pub has_special_ground: bool,
    pub has_soul_sand: bool,
    /// It lies within `served`, so the list is complete for a body that it holds.
    pub pocket: Pocket,
    served: Aabb,
}

impl Surroundings {
    /// Makes the list complete for a hitbox anywhere within `needed`.
    #[inline]
    pub fn cover(&mut self, needed: &Aabb, terrain: &mut Terrain) {
        if !self.served.contains(needed) || self.boxes.len() > MANY {
            self.gather(needed, terrain);
        }
    }

    #[inline(never)]
    fn gather(&mut self, needed: &Aabb, terrain: &mut Terrain) {
        let slack = if self.boxes.len() <= FEW { Vec3::new(2.5, 1.5, 2.5) } else { Vec3::new(0.6, 1.3, 0.6) };
        self.served = Aabb { min: needed.min - slack, max: needed.max + slack };
        self.boxes.clear();
        self.has_climbable = terrain
            .gather(&Aabb { min: self.served.min + SIGHT.min, max: self.served.max + SIGHT.max }, &mut self.boxes);
        self.has_special_ground = self.boxes.iter().any(|joined| joined.block.is_special_ground());
        self.has_soul_sand =
            self.has_special_ground && self.boxes.iter().any(|joined| joined.block.material() == Material::SoulSand);
        self.pocket.free = Aabb::default();
    }

    /// Finds a new pocket for `body` and its move `ahead`, and says whether there is one.
    #[inline(never)]
    pub fn find_pocket(&mut self, body: &Aabb, ahead: Vec3, terrain: &mut Terrain) -> bool {
        self.cover(&body.stretched(ahead).grown(1e-4), terrain);
        Pocket::new(body, ahead, self.served, &self.boxes).map(|pocket| self.pocket = pocket).is_some()
    }

    /// Whether no block overlaps `region`, as this release sees it. Joining changes nothing for a region that is
    /// thicker than twice the tolerance.
    #[inline]
    pub fn is_free(&self, region: &Aabb) -> bool {
        !self.boxes.iter().any(|joined| joined.depth.is_reached(&joined.bounds, region))
    }
}
