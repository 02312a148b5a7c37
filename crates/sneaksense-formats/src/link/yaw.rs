//! The Yaw view's key: `yaw=5898195`.

use sneaksense_messages::Message;

use super::pairs::{Pairs, Section};
use crate::number::exact;
use crate::typed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct YawSettings {
    /// As it was typed, so that the view can show what it becomes. It is finite as an f32 too.
    typed: f64,
}

impl Default for YawSettings {
    fn default() -> Self {
        Self::new(4_194_304.0)
    }
}

impl YawSettings {
    pub fn new(yaw: f32) -> Self {
        Self { typed: exact(yaw).parse().unwrap_or_default() }
    }

    pub fn from_text(text: &str) -> Result<Self, Message> {
        let yaw: f32 = typed::number(text)?;
        let settings = Self { typed: typed::number(text)? };
        // More digits than an f64 holds can tip the rounding.
        Ok(if settings.yaw() == yaw { settings } else { Self::new(yaw) })
    }

    pub fn text(self) -> String {
        exact(self.typed)
    }

    /// The float that the game holds.
    pub fn yaw(self) -> f32 {
        self.text().parse().unwrap_or_default()
    }
}

impl Section for YawSettings {
    fn read(&mut self, key: &str, value: &str) -> Result<bool, Message> {
        if key == "yaw" {
            *self = Self::from_text(value)?;
        }
        Ok(key == "yaw")
    }

    fn write(&self, pairs: &mut Pairs) {
        if *self != Self::default() {
            pairs.put("yaw", self.text());
        }
    }
}
