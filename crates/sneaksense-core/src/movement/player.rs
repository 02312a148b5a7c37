//! The state that one tick hands to the next.

use crate::geometry::{Aabb, Vec3};
use crate::scene::Start;
use crate::world::Block;

pub const HALF_WIDTH: f64 = 0.3_f32 as f64;
pub(super) const WIDTH: f64 = 0.6_f32 as f64;
pub const STEP_HEIGHT: f64 = 0.6_f32 as f64;

pub const UPRIGHT: f32 = 1.8;
pub(super) const STOOPED: f32 = 1.65;
pub(super) const CROUCHED: f32 = 1.5;
pub(super) const CRAWLING: f32 = 0.6;

/// The hitbox of a player whose feet are at `pos`.
pub fn hitbox(pos: Vec3, height: f32) -> Aabb {
    Aabb {
        min: Vec3::new(pos.x - HALF_WIDTH, pos.y, pos.z - HALF_WIDTH),
        max: Vec3::new(pos.x + HALF_WIDTH, pos.y + f64::from(height), pos.z + HALF_WIDTH),
    }
}

/// A player between ticks. Set `yaw` to turn; to place or push one, spawn it anew.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    /// The middle of the feet.
    pub pos: Vec3,
    /// Older releases move this and derive `pos`, so its width drifts by a few bits.
    pub hitbox: Aabb,
    pub vel: Vec3,
    pub yaw: f32,
    /// The pose's nominal height.
    pub height: f32,
    pub on_ground: bool,
    pub sprinting: bool,
    /// Whether a wall shortened the last move.
    pub hit_wall: bool,
    /// The distance fallen, as far as the release counts it.
    pub fallen: f64,
    /// Whether that wall was hit squarely enough to end a sprint.
    pub(super) hit_hard: bool,
    pub(super) sneaked: bool,
    pub(super) jump_cooldown: u8,
    pub(super) sprint_ticks_left: u16,
    /// The slipperiness underfoot, and whether the feet are in a climbable cell: both hold until the next move.
    pub(super) slip: f32,
    pub(super) climbing: bool,
    pub(super) lacked_support: bool,
    pub(super) room: Room,
}

/// The space at the player's position, measured once for the end of one tick and the start of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Room {
    /// No block is even near the upright body, so nothing can push the player out.
    pub clear: bool,
    pub to_stand: bool,
    pub to_crouch: bool,
}

impl Room {
    pub const CLEAR: Self = Self { clear: true, to_stand: true, to_crouch: true };
}

impl Player {
    pub(super) fn at(start: &Start) -> Self {
        Self {
            pos: start.pos,
            hitbox: hitbox(start.pos, UPRIGHT),
            vel: start.vel,
            yaw: start.yaw,
            height: UPRIGHT,
            on_ground: start.on_ground,
            sprinting: false,
            hit_wall: false,
            fallen: 0.0,
            hit_hard: false,
            sneaked: false,
            jump_cooldown: 0,
            sprint_ticks_left: 0,
            slip: Block::AIR.slip(),
            climbing: false,
            lacked_support: false,
            room: Room::CLEAR,
        }
    }

    pub(super) fn scale_sideways(&mut self, factor: f64) {
        self.vel.x *= factor;
        self.vel.z *= factor;
    }
}
