//! The picture: the scene from above, the target, and an arrow for each step.

use sneaksense_core::angle::{Heading, TableEntries};
use sneaksense_core::geometry::{Aabb, Vec3};
use sneaksense_core::movement::{UPRIGHT, hitbox};
use sneaksense_core::scene::{Lack, Scene, Start};
use sneaksense_core::search::taps::{Replay, Target};
use sneaksense_formats::number::exact;
use sneaksense_messages::Lang;

use super::drag::{Handles, middle};
use super::shown::Shown;
use crate::scene::{Scenery, Viewport, draw_blocks, draw_facing, draw_ghost, draw_guides, draw_player};
use crate::ui::{Align, Point, Surface};

/// The radius of a step's number.
const BADGE: f64 = 9.0;

/// All that the picture needs of a scene.
pub(super) struct Backdrop {
    scenery: Scenery,
    pub start: Start,
    heading: Heading,
    /// What the release lacks, and so is not in the picture.
    pub lacks: Vec<Lack>,
}

impl Backdrop {
    pub fn new(scene: &Scene, lacks: Vec<Lack>) -> Self {
        let heading = TableEntries::steering(scene.start.yaw, &scene.release.rules()).heading();
        Self { scenery: Scenery::new(scene), start: scene.start, heading, lacks }
    }

    /// The box around the start, every stop and the target, with room for the hitbox.
    pub fn frame(&self, shown: Option<&Shown>, target: &Target) -> Aabb {
        let around = |point: Vec3| Aabb { min: point, max: point }.grown(0.38);
        let stops = shown.iter().flat_map(|shown| &shown.replay.stops);
        let ends = around(self.start.pos).union(around(middle(target, self.start.pos)));
        stops.fold(ends, |frame, &stop| frame.union(around(stop)))
    }

    pub fn draw(&self, surface: &Surface, viewport: &Viewport, shown: Option<&Shown>, target: &Target, lang: Lang) {
        let (palette, start) = (surface.palette, shown.map_or(self.start.pos, |shown| shown.replay.start));
        draw_blocks(surface, viewport, &self.scenery, start);
        draw_player(surface, viewport, &hitbox(start, UPRIGHT), palette.accent);
        draw_facing(surface, viewport, start, self.heading, palette.accent);
        let end = shown.filter(|shown| shown.taps() > 0);
        let end =
            end.map(|shown| (shown, shown.replay.end(), if shown.hits() { palette.accent } else { palette.danger }));
        if let Some((_, end, colour)) = end {
            surface.opacity(0.6);
            draw_ghost(surface, viewport, &hitbox(end, UPRIGHT), colour);
        }
        draw_target(surface, viewport, target);
        if let Some((shown, end, colour)) = end {
            draw_steps(surface, viewport, shown);
            surface.begin().circle(viewport.place(end), 4.5).fill(colour);
            surface.stroke(palette.paper, 1.5);
        }
        draw_guides(surface, viewport, lang);
    }
}

fn draw_target(surface: &Surface, viewport: &Viewport, target: &Target) {
    let palette = surface.palette;
    let colour = target.x.map_or(palette.z, |_| target.z.map_or(palette.x, |_| palette.both));
    let (x, y) = viewport.place(middle(target, viewport.centre));
    let half = |named: Option<f64>| named.map_or(f64::MAX, |_| (target.tolerance * viewport.scale).max(0.5));
    surface.opacity(0.22);
    surface
        .begin()
        .rectangle((x - half(target.x), y - half(target.z)), (x + half(target.x), y + half(target.z)))
        .fill(colour);
    surface.opacity(1.0);
    surface.stroke(colour, 1.0);

    let Handles { middle, size } = Handles::of(target, viewport);
    surface.dashed(true);
    surface.begin().line(&[middle, size]).stroke(colour, 1.0);
    surface.dashed(false);
    surface.begin().circle(middle, 10.0).stroke(colour, 3.0);
    surface.begin().rectangle((size.0 - 4.0, size.1 - 4.0), (size.0 + 4.0, size.1 + 4.0)).fill(palette.paper);
    surface.stroke(colour, 2.0);
    if (0.0..surface.width).contains(&size.0) && (0.0..surface.height).contains(&size.1) {
        surface.label(&format!("±{}", exact(target.tolerance)), (size.0 + 10.0, size.1), Align::Left, colour);
    }
}

/// An arrow for each step, with a dot for each tap. Steps there and back along one line get a lane each.
fn draw_steps(surface: &Surface, viewport: &Viewport, shown: &Shown) {
    let (palette, Replay { start, stops, .. }) = (surface.palette, &shown.replay);
    let lane = lane_direction(*start, stops).filter(|_| shown.legs().nth(1).is_some());
    let lane_width = ((surface.height / 2.0 - 32.0) / shown.legs().count() as f64).min(22.0);
    let (mut stops, mut badges) = (stops.iter(), Vec::<Point>::new());
    for ((step, from, to), number) in shown.legs().zip(1..) {
        let aside =
            |number: u8| lane.unwrap_or_default().scaled((20.0 + lane_width * f64::from(number)) / viewport.scale);
        let in_lane = |point: Vec3| viewport.place(point + aside(number));
        let came_from = if number == 1 { from } else { from + aside(number - 1) };
        surface.begin().line(&[viewport.place(came_from), in_lane(from)]).stroke(palette.muted, 1.0);
        surface.arrow(in_lane(from), in_lane(to), palette.ink, 1.5);
        surface.begin().circle(in_lane(from), 2.0);
        let taps = stops.by_ref().take(step.count.into()).filter(|&&stop| stop != to);
        taps.for_each(|&stop| _ = surface.circle(in_lane(stop), 2.0));
        surface.fill(palette.ink);
        badges.push(badge_place(in_lane(from), in_lane(to), lane.is_some(), &badges));
    }
    for (badge, number) in badges.into_iter().zip(1_u32..) {
        surface.begin().circle(badge, BADGE).fill(palette.ink);
        surface.text(&number.to_string(), (badge.0, badge.1 + 0.5), Align::Centre, palette.paper);
    }
}

/// The unit vector square to the line that holds every stop, if one does. It points north, away from the handles.
fn lane_direction(start: Vec3, stops: &[Vec3]) -> Option<Vec3> {
    let along = *stops.first()? - start;
    let square = Vec3::new(along.z, 0.0, -along.x).scaled(1.0 / along.reach().copysign(along.x));
    let is_on_line = |&stop: &Vec3| ((stop.x - start.x) * square.x + (stop.z - start.z) * square.z).abs() < 0.02;
    stops.iter().all(is_on_line).then_some(square)
}

/// Behind an arrow that has a lane to itself. Otherwise beside its middle, clear of the other badges.
fn badge_place(from: Point, to: Point, in_lane: bool, others: &[Point]) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).sqrt().max(1e-9);
    let at = |along: f64, out: f64| {
        (from.0 + (across * along + down * out) / length, from.1 + (down * along - across * out) / length)
    };
    let is_clear =
        |at: &Point| others.iter().all(|other| (other.0 - at.0).abs().max((other.1 - at.1).abs()) > 2.0 * BADGE);
    let beside = [15.0, -15.0, 34.0, -34.0].map(|out| at(length / 2.0, out));
    if in_lane { at(-BADGE - 5.0, 0.0) } else { beside.into_iter().find(is_clear).unwrap_or(beside[0]) }
}
