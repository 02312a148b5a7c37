//! The smooth (cinematic) camera, one filter for each axis.

use super::clock::Frame;
use crate::version::SmoothCamera;

#[derive(Clone, Copy, Debug)]
pub(super) enum Filter {
    ByTicks(TickFilter),
    ByClock(ClockFilter),
}

impl Filter {
    pub fn new(kind: SmoothCamera) -> Self {
        match kind {
            SmoothCamera::ByTicks => Self::ByTicks(TickFilter::default()),
            SmoothCamera::ByClock => Self::ByClock(ClockFilter::default()),
        }
    }

    /// Takes a frame's amplified counts, and returns those that turn the camera now.
    pub fn smooth(&mut self, amplified: f64, gain: f64, frame: Frame) -> f64 {
        match self {
            Self::ByTicks(filter) => f64::from(filter.smooth(amplified as f32, gain as f32, frame)),
            Self::ByClock(filter) => filter.smooth(amplified, frame.seconds * gain),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TickFilter {
    pending: f32,
    goal: f32,
    done: f32,
    eased: f32,
    /// The turn that is spread over this tick.
    rate: f32,
    last_partial_tick: f32,
}

impl TickFilter {
    fn smooth(&mut self, amplified: f32, gain: f32, frame: Frame) -> f32 {
        for _ in 0..frame.ticks {
            self.tick(gain);
        }
        self.pending += amplified;
        let elapsed = frame.partial_tick - self.last_partial_tick;
        self.last_partial_tick = frame.partial_tick;
        self.rate * elapsed
    }

    fn tick(&mut self, gain: f32) {
        self.goal += self.pending;
        let wanted = (self.goal - self.done) * (0.05 * gain);
        self.eased += (wanted - self.eased) * 0.5;
        let speeding_up = (wanted > 0.0 && wanted > self.eased) || (wanted < 0.0 && wanted < self.eased);
        self.rate = if speeding_up { self.eased } else { wanted };
        self.done += self.rate;
        self.pending = 0.0;
        self.last_partial_tick = 0.0;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ClockFilter {
    goal: f64,
    done: f64,
    eased: f64,
}

impl ClockFilter {
    fn smooth(&mut self, amplified: f64, share: f64) -> f64 {
        self.goal += amplified;
        let left = self.goal - self.done;
        let speeding_up = (left > 0.0 && left > self.eased) || (left < 0.0 && left < self.eased);
        self.eased += 0.5 * (left - self.eased);
        let turn = if speeding_up { self.eased } else { left } * share;
        self.done += turn;
        turn
    }
}
