//! The Mouse view's keys: `s=0.3946504&dpi=1600&log=1`.

use std::ops::RangeInclusive;

use sneaksense_core::mouse::{Controls, DEFAULT_SENSITIVITY, best_sensitivity};
use sneaksense_core::version::Release;
use sneaksense_messages::Message;

use super::pairs::{Pairs, Section};
use crate::number::exact;
use crate::{names, sensitivity, typed};

pub const ANGLE_RANGE: RangeInclusive<f64> = -1e6..=1e6;
pub const DPI_RANGE: RangeInclusive<f64> = 1.0..=1e7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MouseSettings {
    /// As written in options.txt. Each release rounds it afresh, so switching release loses nothing.
    pub sensitivity: f64,
    /// The step that the user asked for, in degrees.
    pub wish: Option<f64>,
    /// The angle to turn.
    pub angle: f64,
    pub dpi: f64,
    /// Whether the chart's axes are logarithmic.
    pub log: bool,
    /// The switches of the try-it pad, whether or not the release has them.
    pub controls: Controls,
}

impl Default for MouseSettings {
    fn default() -> Self {
        let controls = Controls::default();
        Self { sensitivity: DEFAULT_SENSITIVITY, wish: None, angle: 45.0, dpi: 800.0, log: false, controls }
    }
}

impl MouseSettings {
    /// Takes a value for its own sake, so no step is wished for any more.
    pub const fn set_sensitivity(&mut self, written: f64) {
        self.sensitivity = written;
        self.wish = None;
    }

    /// Takes the value whose step is nearest to `degrees` in `release`.
    pub fn wish_for(&mut self, degrees: f64, release: Release) {
        self.sensitivity = best_sensitivity(degrees, &release.rules()).written;
        self.wish = Some(degrees);
    }

    fn switches(&mut self) -> [(&'static str, &mut bool); 5] {
        let Controls { invert_y, invert_x, spyglass, smooth } = &mut self.controls;
        [
            ("log", &mut self.log),
            ("invert", invert_y),
            ("invertx", invert_x),
            ("spyglass", spyglass),
            ("smooth", smooth),
        ]
    }
}

impl Section for MouseSettings {
    fn read(&mut self, key: &str, value: &str) -> Result<bool, Message> {
        match key {
            "s" if value.ends_with('%') => self.sensitivity = sensitivity::typed(value, sensitivity::Unit::Raw)?.value,
            "s" => self.sensitivity = typed::number_in(value, sensitivity::RANGE)?,
            "wish" => self.wish = Some(typed::number_in(value, sensitivity::STEP_RANGE)?),
            "angle" => self.angle = typed::number_in(value, ANGLE_RANGE)?,
            "dpi" => self.dpi = typed::number_in(value, DPI_RANGE)?,
            _ => match self.switches().into_iter().find(|(name, _)| *name == key) {
                Some((_, on)) => *on = names::place_among(value, &["0", "1", "false", "true"])? % 2 == 1,
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    fn write(&self, pairs: &mut Pairs) {
        let numbers = |of: &Self| {
            [("s", Some(of.sensitivity)), ("wish", of.wish), ("angle", Some(of.angle)), ("dpi", Some(of.dpi))]
        };
        for ((key, value), (_, default)) in numbers(self).into_iter().zip(numbers(&Self::default())) {
            if let Some(value) = value.filter(|_| value != default) {
                pairs.put(key, exact(value));
            }
        }
        for (key, _) in { *self }.switches().into_iter().filter(|(_, on)| **on) {
            pairs.put(key, 1);
        }
    }
}
