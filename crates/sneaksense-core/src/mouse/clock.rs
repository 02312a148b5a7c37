//! When frames happen, which only the smooth camera cares about.

use crate::version::Rules;

const TICKS_PER_SECOND: f64 = 20.0;
/// The game runs no more ticks than this to catch up.
const MOST_TICKS_A_FRAME: f64 = 10.0;

/// The timing of one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub(super) seconds: f64,
    /// The ticks that ran since the last frame.
    pub(super) ticks: u32,
    /// The part of the current tick that has passed.
    pub(super) partial_tick: f32,
}

impl Frame {
    /// Frame `number`, counted from 1, on an ideal clock.
    pub fn evenly_spaced(number: u32, fps: f64, rules: &Rules) -> Self {
        let (before, now) = (f64::from(number) - 1.0, f64::from(number));
        let ticks_by = |frames: f64| libm::floor(TICKS_PER_SECOND * frames / fps);
        Self {
            seconds: if rules.turns_per_event { now / fps - before / fps } else { 1.0 / fps },
            ticks: (ticks_by(now) - ticks_by(before)) as u32,
            partial_tick: (TICKS_PER_SECOND * now % fps) as f32 / fps as f32,
        }
    }

    /// The frame between two readings of a real clock, in seconds.
    pub fn between(before: f64, now: f64) -> Self {
        let ticks_by = |seconds: f64| libm::floor(TICKS_PER_SECOND * seconds);
        Self {
            seconds: now - before,
            ticks: (ticks_by(now) - ticks_by(before)).min(MOST_TICKS_A_FRAME) as u32,
            partial_tick: (TICKS_PER_SECOND * now - ticks_by(now)) as f32,
        }
    }
}
