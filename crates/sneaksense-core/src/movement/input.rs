//! From keys to an input vector, and the slowdown of sneaking.

use super::player::{CRAWLING, Player};
use crate::scene::{Key, Keys};
use crate::version::{Rules, SlowedBy, Steering};

#[inline]
pub(super) fn is_slowed(player: &Player, keys: Keys, rules: &Rules) -> bool {
    let by_pose = || player.room.to_crouch && (player.sneaked || !player.room.to_stand) || player.height == CRAWLING;
    match rules.slowed_by {
        SlowedBy::Key => keys.holds(Key::Sneak),
        SlowedBy::KeyOrPose => keys.holds(Key::Sneak) || by_pose(),
        SlowedBy::Pose => by_pose(),
    }
}

/// The input in the player's own frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Input {
    pub left: f32,
    pub forward: f32,
    /// What steering divides by: the length, where that is over 1.
    pub divisor: f64,
}

/// The input for each of the nine directions, at full speed and slowed. It saves the tick its square roots.
#[derive(Clone)]
pub(super) struct Inputs([Input; 18]);

impl Inputs {
    pub fn new(sneak_factor: f32, rules: &Rules) -> Self {
        let mut table = [Input::default(); 18];
        for (slowed, factor) in [(false, 1.0), (true, sneak_factor)] {
            let straight = Input::new(0.0, 1.0, factor, rules);
            let diagonal = Input::new(1.0, 1.0, factor, rules);
            for (left, forward) in (0..9).map(|direction: i8| (direction / 3 - 1, direction % 3 - 1)) {
                let Input { forward: size, divisor, .. } = if left * forward == 0 { straight } else { diagonal };
                table[place(left, forward, slowed)] =
                    Input { left: f32::from(left) * size, forward: f32::from(forward) * size, divisor };
            }
        }
        Self(table)
    }

    #[inline]
    pub fn get(&self, keys: Keys, slowed: bool) -> Input {
        self.0[place(keys.left(), keys.forward(), slowed)]
    }
}

fn place(left: i8, forward: i8, slowed: bool) -> usize {
    (left * 3 + forward + 4) as usize + 9 * usize::from(slowed)
}

impl Input {
    fn new(left: f32, forward: f32, factor: f32, rules: &Rules) -> Self {
        let (left, forward) = if rules.square_input {
            let length = length(left, forward);
            stretched_to_square(left / length * 0.98 * factor, forward / length * 0.98 * factor)
        } else {
            (left * factor * 0.98, forward * factor * 0.98)
        };
        let wide_length = libm::sqrt(f64::from(left) * f64::from(left) + f64::from(forward) * f64::from(forward));
        let length = match rules.steering {
            Steering::Single => length(left, forward).into(),
            Steering::DoubleWithSingleRoot => (wide_length as f32).into(),
            Steering::Double => wide_length,
        };
        Self { left, forward, divisor: length.max(1.0) }
    }
}

fn length(a: f32, b: f32) -> f32 {
    libm::sqrtf(a * a + b * b)
}

/// Lengthens a diagonal input towards the corner of the unit square, to at most 1.
fn stretched_to_square(left: f32, forward: f32) -> (f32, f32) {
    let given = length(left, forward);
    let (left, forward) = (left * (1.0 / given), forward * (1.0 / given));
    let slope = left.min(forward) / left.max(forward);
    let stretched = (given * length(1.0, slope)).min(1.0);
    (left * stretched, forward * stretched)
}
