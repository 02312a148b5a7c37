//! The blocks as a tick sees them, with the caches that make that quick.

use super::collide::Listed;
use super::player::Player;
use crate::geometry::Vec3;
use crate::version::Rules;
use crate::world::Fill;
use crate::world::nearby::Nearby;
use crate::world::surroundings::Surroundings;
use crate::world::terrain::Terrain;

#[derive(Clone)]
pub(super) struct World {
    pub terrain: Terrain,
    pub surroundings: Surroundings,
    pub nearby: Nearby,
    pub listed: Listed,
    /// Off, every move and every look-up goes the long way.
    pub takes_shortcuts: bool,
}

impl World {
    pub fn new(fills: &[Fill], rules: &Rules) -> Self {
        Self {
            terrain: Terrain::new(fills, rules),
            surroundings: Surroundings::default(),
            nearby: Nearby::default(),
            listed: Listed::default(),
            takes_shortcuts: true,
        }
    }

    /// Gathers every box that can be asked about anywhere on the player's way.
    #[inline]
    pub fn gather_along(&mut self, player: &Player, wanted: Vec3) {
        self.surroundings.cover(&player.hitbox.stretched(wanted), &mut self.terrain);
    }
}
