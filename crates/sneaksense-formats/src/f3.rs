//! A facing as the F3 screen prints it.

use sneaksense_core::angle::facing;

/// The facing of `yaw` to one decimal. Java rounds half up, and keeps the sign of a negative that rounds to zero.
pub fn facing_text(yaw: f32) -> String {
    // An f32 times ten is exact as an f64, so a half here is a true half.
    format!("{:.1}", (f64::from(facing(yaw)) * 10.0).round() / 10.0)
}
