//! The edge guard: sneaking shortens a move, in steps of 0.05, until there is ground under its end.
//!
//! It leaves the velocity alone, which is why speed is kept at an edge.

use super::event::{Event, Guard, Observer, Pass};
use super::player::Player;
use crate::geometry::{Aabb, Axis, TOLERANCE, Vec3};
use crate::version::{EdgeGuard, EdgeProbe, FallDistance, Rules};
use crate::world::faces::Set;
use crate::world::window::Window;

const STEP: f64 = 0.05;

/// Whether the guard runs for a sneaking player.
#[inline]
pub(super) fn guard(player: &Player, around: &mut Window, rules: &Rules) -> Guard {
    if rules.edge_guard == EdgeGuard::NearGroundUnlessRising && player.vel.y > 0.0 {
        return Guard::Rising;
    }
    if player.on_ground {
        return Guard::On;
    }
    if rules.edge_guard == EdgeGuard::OnGround {
        return Guard::Airborne;
    }
    let left = rules.edge_depth - player.fallen;
    let depth = if rules.fall_distance == FallDistance::DoubleOfRounded { left } else { f64::from(left as f32) };
    if left > 0.0 && !around.is_free(&probe(&player.hitbox, depth, rules)) { Guard::On } else { Guard::TooHigh }
}

#[inline]
pub(super) fn back_off(
    player: &Player,
    around: &mut Window,
    rules: &Rules,
    observer: &mut (impl Observer + ?Sized),
) -> Vec3 {
    let under_feet = probe(&player.hitbox, rules.edge_depth, rules);
    let level = around.level_with(&under_feet, Axis::Y);
    let mut feeler = Feeler { around, under_feet, level, observer };
    // Each step rounds, so the steps cannot be replaced by a division.
    let Vec3 { mut x, y, mut z } = player.vel;
    while x != 0.0 && feeler.is_void(Pass::X, x, 0.0) {
        x = shortened(x);
    }
    while z != 0.0 && feeler.is_void(Pass::Z, 0.0, z) {
        z = shortened(z);
    }
    while x != 0.0 && z != 0.0 && feeler.is_void(Pass::Both, x, z) {
        (x, z) = (shortened(x), shortened(z));
    }
    Vec3::new(x, y, z)
}

struct Feeler<'a, O: ?Sized> {
    around: &'a mut Window,
    under_feet: Aabb,
    /// The boxes at the probe's height.
    level: Set,
    observer: &'a mut O,
}

impl<O: Observer + ?Sized> Feeler<'_, O> {
    #[cfg_attr(not(sneaksense_small), inline(always))]
    fn is_void(&mut self, pass: Pass, x: f64, z: f64) -> bool {
        let (around, tried) = (&mut *self.around, Vec3::new(x, 0.0, z));
        let region = self.under_feet.shifted(tried);
        // The probe is as wide as the hitbox, to within the margin.
        let on_x = if pass == Pass::Z { around.level_on(Axis::X) } else { around.level_with(&region, Axis::X) };
        let on_z = if pass == Pass::X { around.level_on(Axis::Z) } else { around.level_with(&region, Axis::Z) };
        let void = around.is_free_of(self.level & on_x & on_z, &region);
        self.observer.see(Event::Probed { pass, tried, region, ground: !void });
        void
    }
}

#[inline]
fn probe(hitbox: &Aabb, depth: f64, rules: &Rules) -> Aabb {
    let feet = hitbox.min.y;
    match rules.edge_probe {
        EdgeProbe::Body => hitbox.spanning(Axis::Y, feet - depth, hitbox.max.y - depth),
        EdgeProbe::Slab => hitbox.spanning(Axis::Y, feet - depth - f64::from(1e-5_f32), feet),
        EdgeProbe::InsetSlab => hitbox.grown(-TOLERANCE).spanning(Axis::Y, feet - depth - TOLERANCE, feet),
    }
}

fn shortened(amount: f64) -> f64 {
    if amount.abs() <= STEP { 0.0 } else { amount - STEP.copysign(amount) }
}
