//! The slider in the game's menu.

use super::gain::Mouse;
use super::loading::Loaded;
use crate::version::{Precision, Rules};

/// The menu shows a sensitivity of 1 as 200%.
pub const PERCENT_PER_UNIT: f64 = 200.0;
/// The length of the slider's track, in GUI units.
pub const SLIDER_STEPS: u16 = 142;
const LARGEST_GUI_SCALE: u16 = 6;

/// What the menu shows for a sensitivity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Yawn,
    /// Truncated, not rounded.
    Percent(u8),
    Hyperspeed,
}

impl Label {
    pub fn of(mouse: &Mouse) -> Self {
        match (mouse.sensitivity(), mouse.gain_precision) {
            (..=0.0, _) => Self::Yawn,
            (1.0.., _) => Self::Hyperspeed,
            (value, Precision::Single) => Self::Percent((value as f32 * PERCENT_PER_UNIT as f32) as u8),
            (value, Precision::Double) => Self::Percent((value * PERCENT_PER_UNIT) as u8),
        }
    }
}

/// The value that the slider writes `pixel` screen pixels from its left end.
pub fn slider_position(pixel: u16, gui_scale: u16, rules: &Rules) -> f64 {
    if rules.slider_notched {
        f64::from(f32::from(pixel / gui_scale) / f32::from(SLIDER_STEPS))
    } else {
        f64::from(pixel) / f64::from(gui_scale) / f64::from(SLIDER_STEPS)
    }
}

/// Whether the slider can be set to a sensitivity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    /// It can, at this GUI scale and its multiples.
    At {
        gui_scale: u16,
    },
    /// It cannot. This position is the nearest that every GUI scale has.
    Near(f64),
    Outside,
}

impl Reach {
    pub fn of(sensitivity: f64, rules: &Rules) -> Self {
        if !(0.0..=1.0).contains(&sensitivity) {
            return Self::Outside;
        }
        let nearest = |gui_scale: u16| {
            let pixel = libm::round(sensitivity * f64::from(SLIDER_STEPS * gui_scale));
            slider_position(pixel as u16, gui_scale, rules)
        };
        // The last bits of an f64 depend on where the slider sits in the window.
        let reaches = |&gui_scale: &u16| (Loaded::new(nearest(gui_scale), rules).read - sensitivity).abs() < 1e-14;
        (1..=LARGEST_GUI_SCALE).find(reaches).map_or(Self::Near(nearest(1)), |gui_scale| Self::At { gui_scale })
    }
}
