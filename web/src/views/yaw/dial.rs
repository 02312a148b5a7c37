//! A compass, with north up.

use sneaksense_core::angle::{Heading, TableEntries, facing};
use sneaksense_core::version::Rules;
use sneaksense_messages::Lang;

use crate::ui::{Align, Point, Surface};

pub struct Dial {
    pub centre: Point,
    pub radius: f64,
}

impl Dial {
    /// The room that the letters take around the rim.
    pub const MARGIN: f64 = 20.0;

    pub fn draw(&self, surface: &Surface, lang: Lang) {
        let palette = surface.palette;
        surface.begin().circle(self.centre, self.radius).fill(palette.paper);
        surface.stroke(palette.line, 1.5);
        for (letter, (across, down)) in lang.compass_letters().chars().zip([(0., -1.), (1., 0.), (0., 1.), (-1., 0.)]) {
            let at = |reach: f64| (self.centre.0 + across * reach, self.centre.1 + down * reach);
            surface.begin().line(&[at(self.radius - 5.0), at(self.radius)]).stroke(palette.muted, 1.0);
            surface.text(&letter.to_string(), at(self.radius + 11.0), Align::Centre, palette.muted);
        }
        surface.begin().circle(self.centre, 2.5).fill(palette.muted);
    }

    /// Where the forward key leads. An ordinary heading reaches the rim.
    pub fn tip(&self, Heading { sin, cos }: Heading) -> Point {
        (self.centre.0 - f64::from(sin) * self.radius, self.centre.1 + f64::from(cos) * self.radius)
    }

    /// The point of the rim that the camera faces.
    pub fn faced(&self, yaw: f32, rules: &Rules) -> Point {
        self.tip(TableEntries::steering(facing(yaw), rules).heading())
    }
}
