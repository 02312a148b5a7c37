//! The blocks as a tick sees them, with the caches that make that quick.

use super::collide::Listed;
use super::player::Player;
use crate::version::Rules;
use crate::world::Fill;
use crate::world::nearby::Nearby;
use crate::world::surroundings::Surroundings;
use crate::world::terrain::Terrain;
use crate::world::window::STRIDE;

#[derive(Clone)]
pub(super) struct World {
    pub terrain: Terrain,
    pub surroundings: Surroundings,
    pub nearby: Nearby,
    pub listed: Listed,
    /// If so, every move and every look-up goes the long way.
    pub is_literal: bool,
}

impl World {
    pub fn new(fills: &[Fill], rules: &Rules) -> Self {
        Self {
            terrain: Terrain::new(fills, rules),
            surroundings: Surroundings::new(),
            nearby: Nearby::default(),
            listed: Listed::default(),
            is_literal: false,
        }
    }

    /// A small build leaves the shortcuts out.
    #[inline(always)]
    pub fn takes_shortcuts(&self) -> bool {
        !cfg!(sneaksense_small) && !self.is_literal
    }

    /// Brings the window and its cursors to the player.
    #[inline(always)]
    pub fn follow(&mut self, player: &Player) {
        self.surroundings.follow(&player.hitbox, &mut self.terrain);
    }

    /// Makes the window hold every box that can be asked about on the way that the player's velocity points.
    #[inline]
    pub fn look_ahead(&mut self, player: &Player) {
        if player.vel.length_squared() > STRIDE * STRIDE {
            self.surroundings.cover(&player.hitbox, &player.hitbox.stretched(player.vel), &mut self.terrain);
        }
    }
}
