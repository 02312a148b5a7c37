//! Draws the player, the path and the guides around them.

use sneaksense_core::angle::Heading;
use sneaksense_core::geometry::{Aabb, Axis, Vec3};
use sneaksense_formats::number::significant;
use sneaksense_messages::Lang;

use super::viewport::{Plane, Viewport};
use crate::ui::{Align, Colour, Point, Surface};

/// The hitbox, with a dot at the middle of the feet.
pub fn draw_player(surface: &Surface, viewport: &Viewport, hitbox: &Aabb, colour: Colour) {
    surface.opacity(0.28);
    viewport.outline(surface, hitbox).fill(colour);
    surface.opacity(1.0);
    surface.stroke(colour, 2.0);
    let feet = (hitbox.min + hitbox.max).scaled(0.5).with_y(hitbox.min.y);
    surface.begin().circle(viewport.place(feet), 3.0).fill(colour);
}

/// A hitbox at another time, or in another run.
pub fn draw_ghost(surface: &Surface, viewport: &Viewport, hitbox: &Aabb, colour: Colour) {
    surface.dashed(true);
    viewport.outline(surface, hitbox).stroke(colour, 1.5);
    surface.dashed(false);
}

/// The way that the player looks, as an arrowhead from above.
pub fn draw_facing(surface: &Surface, viewport: &Viewport, feet: Vec3, heading: Heading, colour: Colour) {
    let reach = 0.27_f64.min(40.0 / viewport.scale);
    let corner = |(left, forward): (f64, f64)| viewport.place(feet + heading.turn(left * reach, forward * reach));
    surface.opacity(0.6);
    surface.begin().line(&[(0.0, 1.0), (0.5, 0.2), (0.0, 0.45), (-0.5, 0.2)].map(corner)).fill(colour);
    surface.opacity(1.0);
}

/// A path, with a dot at each point where they lie far enough apart.
pub fn draw_trail(surface: &Surface, viewport: &Viewport, path: &mut dyn Iterator<Item = Vec3>, colour: Colour) {
    const MOST_DOTS: usize = 400;
    let is_near =
        |(x, y): Point| (-50.0..surface.width + 50.0).contains(&x) && (-50.0..surface.height + 50.0).contains(&y);
    let mut dots = Vec::new();
    let mut last: Option<Point> = None;
    surface.begin();
    for point in path.map(|point| viewport.place(point)) {
        let from = *last.get_or_insert(point);
        let gap = (point.0 - from.0).abs().max((point.1 - from.1).abs());
        if gap < 2.0 {
            continue;
        }
        if is_near(from) || is_near(point) {
            surface.line(&[from, point]);
            if gap > 5.0 && dots.len() < MOST_DOTS {
                dots.push(point);
            }
        }
        last = Some(point);
    }
    surface.stroke(colour, 1.5);
    surface.begin();
    dots.into_iter().for_each(|dot| _ = surface.circle(dot, 2.0));
    surface.fill(colour);
}

/// The scale bar, and which way the axes run.
pub fn draw_guides(surface: &Surface, viewport: &Viewport, lang: Lang) {
    let palette = surface.palette;
    let mut length = 1e-6;
    for step in [2.0, 2.5, 2.0].into_iter().cycle().take(30) {
        if length * step * viewport.scale > (surface.width / 4.0).min(120.0) {
            break;
        }
        length *= step;
    }
    let (end, level) = (12.0 + length * viewport.scale, surface.height - 14.0);
    surface
        .begin()
        .line(&[(12.0, level - 4.0), (12.0, level), (end, level), (end, level - 4.0)])
        .stroke(palette.ink, 1.5);
    let length = significant(length, 1);
    let text = if length == "1" { lang.one_block().to_owned() } else { lang.so_many_blocks(length) };
    surface.label(&text, (end + 4.0, level), Align::Left, palette.ink);

    let name = |axis: Axis| match axis {
        Axis::X => ("X →", palette.x),
        _ if viewport.plane == Plane::Above => ("Z ↓", palette.z),
        _ => ("Z →", palette.z),
    };
    let [across, upright, _] = viewport.plane.axes();
    for (place, axis) in [across, upright].into_iter().rev().filter(|&axis| axis != Axis::Y).enumerate() {
        surface.label(name(axis).0, (surface.width - 4.0 - 38.0 * place as f64, level), Align::Right, name(axis).1);
    }
}
