//! The game's table of 65,536 sines. An entry is computed when it is needed: the table is too large to ship.

use core::f64::consts::PI;

use crate::geometry::Vec3;
use crate::version::{Precision, Rules};

const RADIANS_PER_DEGREE: f32 = 0.017_453_292;
const QUARTER_TURN: f32 = 16_384.0;

/// One entry of the table.
pub fn table_entry(index: u16) -> f32 {
    libm::sin(f64::from(index) * PI * 2.0 / 65_536.0) as f32
}

/// The entries that the game reads for a yaw. They are rounded apart, so they need not lie a quarter turn apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntries {
    pub sin: u16,
    pub cos: u16,
}

impl TableEntries {
    /// The entries that steer walking.
    pub fn steering(yaw: f32, rules: &Rules) -> Self {
        if rules.radians_by_division {
            Self::at_radians(yaw * core::f32::consts::PI / 180.0, rules)
        } else {
            Self::sprint_jump(yaw, rules)
        }
    }

    /// The entries that aim the boost of a sprint-jump.
    pub fn sprint_jump(yaw: f32, rules: &Rules) -> Self {
        Self::at_radians(yaw * RADIANS_PER_DEGREE, rules)
    }

    // Rust's float casts saturate, as Java's do.
    fn at_radians(radians: f32, rules: &Rules) -> Self {
        match rules.sine_index {
            Precision::Single => {
                let index = radians * 10_430.378;
                Self { sin: index as i32 as u16, cos: (index + QUARTER_TURN) as i32 as u16 }
            }
            Precision::Double => {
                let index = f64::from(radians) * 10_430.378_350_470_453;
                Self { sin: index as i64 as u16, cos: (index + f64::from(QUARTER_TURN)) as i64 as u16 }
            }
        }
    }

    pub fn heading(self) -> Heading {
        Heading { sin: table_entry(self.sin), cos: table_entry(self.cos) }
    }
}

/// The sine and cosine that the game uses for a yaw. Forward is `(−sin, cos)` in X and Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    pub sin: f32,
    pub cos: f32,
}

impl Heading {
    /// Turns a vector from the player's frame into the world's, in f64.
    #[inline]
    pub fn turn(self, left: f64, forward: f64) -> Vec3 {
        let (sin, cos) = (f64::from(self.sin), f64::from(self.cos));
        Vec3::new(left * cos - forward * sin, 0.0, forward * cos + left * sin)
    }
}
