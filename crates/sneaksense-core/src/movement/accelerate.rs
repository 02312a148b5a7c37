//! Grip, steering, gravity and friction.

use super::abilities::Abilities;
use super::input::Input;
use super::player::Player;
use crate::angle::Heading;
use crate::scene::Keys;
use crate::version::{GroundFactor, Rules, Steering};

pub(super) const GRAVITY: f64 = 0.08;
pub(super) const VERTICAL_DRAG: f64 = 0.98_f32 as f64;
const AIR_FRICTION: f32 = 0.91;

/// How strongly the keys push in a tick, and how much of the sideways velocity outlasts it.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    acceleration: f32,
    friction: f32,
}

impl Grip {
    #[inline]
    pub fn on_ground(slip: f32, sprinting: bool, abilities: &Abilities, rules: &Rules) -> Self {
        let friction = slip * AIR_FRICTION;
        let factor = match rules.ground_factor {
            GroundFactor::OverFriction(constant) => constant / (friction * friction * friction),
            GroundFactor::OverSlip(constant) => constant / (slip * slip * slip),
        };
        let speed = if sprinting { abilities.sprinting_speed } else { abilities.walking_speed };
        Self { acceleration: speed * factor, friction }
    }

    #[inline]
    pub fn in_air(sprinting: bool, was_sprinting: bool, rules: &Rules) -> Self {
        let sprinting = if rules.air_sprint_lags { was_sprinting } else { sprinting };
        Self { acceleration: if sprinting { rules.air_sprint } else { 0.02 }, friction: AIR_FRICTION }
    }
}

/// What the keys add to the sideways velocity in a tick, and how much of that velocity outlasts it.
#[derive(Clone, Copy, Default)]
pub(super) struct Drive {
    x: f64,
    z: f64,
    friction: f64,
}

/// All that a drive depends on, but for the yaw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gait(u64);

impl Gait {
    pub const NONE: Self = Self(u64::MAX);

    #[inline]
    pub fn of(player: &Player, was_sprinting: bool, keys: Keys, slowed: bool) -> Self {
        let flags = [player.sprinting, was_sprinting, slowed].iter().fold(0, |bits, &flag| bits << 1 | u64::from(flag));
        Self(u64::from(player.slip.to_bits()) << 32 | u64::from(keys.bits()) << 3 | flags)
    }
}

#[inline(never)]
pub(super) fn drive(input: Input, grip: Grip, heading: Heading, rules: &Rules) -> Drive {
    let Input { left, forward, divisor } = input;
    let (x, z) = if left == 0.0 && forward == 0.0 {
        // Adding this clears the sign of a −0.
        (0.0, 0.0)
    } else if rules.steering == Steering::Single {
        let scale = grip.acceleration / divisor as f32;
        let (left, forward) = (left * scale, forward * scale);
        ((left * heading.cos - forward * heading.sin).into(), (forward * heading.cos + left * heading.sin).into())
    } else {
        let scaled = |part: f32| f64::from(part) / divisor * f64::from(grip.acceleration);
        let push = heading.turn(scaled(left), scaled(forward));
        (push.x, push.z)
    };
    Drive { x, z, friction: grip.friction.into() }
}

#[inline]
pub(super) fn steer(player: &mut Player, drive: &Drive) {
    player.vel.x += drive.x;
    player.vel.z += drive.z;
}

#[inline]
pub(super) fn fall_and_slow(player: &mut Player, drive: &Drive) {
    player.vel.y = (player.vel.y - GRAVITY) * VERTICAL_DRAG;
    player.scale_sideways(drive.friction);
}
