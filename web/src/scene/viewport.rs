//! From the world to a picture's pixels, and back.

use sneaksense_core::geometry::{Aabb, Axis, Vec3};

use crate::ui::{Point, Surface};

/// The way a picture looks at the world.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plane {
    /// North is up and +X is right, as on the game's maps.
    Above,
    /// With this axis growing to the right.
    Side(Axis),
}

impl Plane {
    /// The axes that run across the picture, along its height, and into it.
    pub fn axes(self) -> [Axis; 3] {
        match self {
            Self::Above => [Axis::X, Axis::Z, Axis::Y],
            Self::Side(Axis::X) => [Axis::X, Axis::Y, Axis::Z],
            Self::Side(_) => [Axis::Z, Axis::Y, Axis::X],
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub plane: Plane,
    pub centre: Vec3,
    /// CSS pixels to a block.
    pub scale: f64,
    pub size: Point,
}

impl Viewport {
    /// Pixels down the picture for one block along its upright axis.
    fn downwards(&self) -> f64 {
        if self.plane == Plane::Above { self.scale } else { -self.scale }
    }

    pub fn place(&self, point: Vec3) -> Point {
        let ([across, upright, _], offset) = (self.plane.axes(), point - self.centre);
        (self.size.0 / 2.0 + offset[across] * self.scale, self.size.1 / 2.0 + offset[upright] * self.downwards())
    }

    /// The point under a pixel, as deep as the centre.
    pub fn point_at(&self, (x, y): Point) -> Vec3 {
        let [across, upright, _] = self.plane.axes();
        self.centre
            + Vec3::along(across, (x - self.size.0 / 2.0) / self.scale)
            + Vec3::along(upright, (y - self.size.1 / 2.0) / self.downwards())
    }

    /// All that the picture shows, to `depth` blocks on either side of the centre.
    pub fn visible(&self, depth: f64) -> Aabb {
        let [a, b] =
            [(0.0, 0.0), self.size].map(|corner| self.point_at(corner)).map(|point| Aabb { min: point, max: point });
        let into = self.plane.axes()[2];
        a.union(b).spanning(into, self.centre[into] - depth, self.centre[into] + depth)
    }

    /// Starts a path around a box.
    pub fn outline<'a>(&self, surface: &'a Surface, bounds: &Aabb) -> &'a Surface {
        surface.begin().rectangle(self.place(bounds.min), self.place(bounds.max))
    }
}
