//! Draws the blocks as their collision boxes.

use sneaksense_core::geometry::{Aabb, Axis, Vec3};
use sneaksense_core::movement::{STEP_HEIGHT, UPRIGHT, hitbox};
use sneaksense_core::world::{Form, Material};
use sneaksense_formats::number::rounded;

use super::scenery::{Prism, Scenery};
use super::viewport::{Plane, Viewport};
use crate::ui::{Align, Colour, Palette, Surface};

/// With fewer pixels to a block, the lines between cells are left out.
const GRID_SCALE: f64 = 9.0;
/// With fewer, heights are told by shade alone.
const LABEL_SCALE: f64 = 34.0;
/// A box whose underside is this far over the ground can have a player under it.
const CEILING: f64 = 1.0;

pub fn material_colour(material: Material, palette: &Palette) -> Colour {
    let colour = Colour(match material {
        Material::Air => return palette.paper,
        Material::Stone => 0xc3c6c9,
        Material::Ice => 0xc4e3f7,
        Material::PackedIce => 0xa3c8f0,
        Material::BlueIce => 0x7fabee,
        Material::Slime => 0xa9dc8c,
        Material::SoulSand => 0xa98f7a,
        Material::Wool => 0xefe6da,
        Material::Wood => 0xd9b579,
        Material::Glass => 0xb2e6e3,
        Material::Snow => 0xe6eef5,
        Material::Leaves => 0x5ba14a,
    });
    if palette.is_dark { colour.towards(palette.paper, 0.58) } else { colour }
}

/// From above, heights are told against that of `feet`. From the side, boxes in line with `feet` are solid and the
/// others faint.
pub fn draw_blocks(surface: &Surface, viewport: &Viewport, scenery: &Scenery, feet: Vec3) {
    surface.opacity(0.4);
    draw_grid(surface, viewport, &viewport.visible(0.0), surface.palette.line);
    surface.opacity(1.0);
    if viewport.plane == Plane::Above {
        from_above(surface, viewport, scenery, feet.y);
    } else {
        from_the_side(surface, viewport, scenery, feet);
    }
}

fn from_above(surface: &Surface, viewport: &Viewport, scenery: &Scenery, ground: f64) {
    let palette = surface.palette;
    let visible = viewport.visible(400.0);
    let prisms = scenery.prisms(&visible, false);
    let shown: Vec<&Prism> = prisms.iter().filter(|prism| prism.bounds.grown(1e-9).overlaps(&visible)).collect();
    let is_ceiling = |prism: &Prism| prism.bounds.min.y >= ground + CEILING && !prism.block.is_climbable();
    let shaded = |prism: &Prism| {
        let (colour, rise) = (material_colour(prism.block.material(), palette), prism.bounds.max.y - ground);
        match rise {
            ..-1e-6 => colour.towards(palette.paper, (0.3 - rise * 0.18).min(0.75)),
            1e-6.. if !prism.block.is_climbable() => {
                colour.towards(palette.ink, if rise > STEP_HEIGHT { 0.3 } else { 0.12 })
            }
            _ => colour,
        }
    };
    let floors: Vec<&Prism> = shown.iter().copied().filter(|prism| !is_ceiling(prism)).collect();
    // Boxes alike are one path, with one outline around them all.
    for alike in floors.chunk_by(|a, b| a.bounds.max.y == b.bounds.max.y && a.block.material() == b.block.material()) {
        draw_joined(surface, viewport, alike, shaded(alike[0]));
        if viewport.scale >= LABEL_SCALE {
            draw_heights(surface, viewport, alike, ground);
        }
    }
    for &prism in shown.iter().filter(|prism| is_ceiling(prism)) {
        surface.opacity(0.25);
        viewport.outline(surface, &prism.bounds).fill(shaded(prism));
        surface.opacity(1.0);
        surface.dashed(true);
        surface.stroke(palette.muted, 1.0);
        surface.dashed(false);
        if viewport.scale >= LABEL_SCALE {
            let corner = viewport.place(prism.bounds.min);
            let clearance = format!("↕{}", rounded(prism.bounds.min.y - ground, 4));
            surface.text(&clearance, (corner.0.max(0.0) + 5.0, corner.1 + 11.0), Align::Left, palette.ink);
        }
    }
}

/// Writes each box's height in its corner, unless it is level with the ground or too small to hold it.
fn draw_heights(surface: &Surface, viewport: &Viewport, prisms: &[&Prism], ground: f64) {
    let rise = rounded(prisms[0].bounds.max.y - ground, 4);
    if rise == "0" || prisms[0].block.is_climbable() {
        return;
    }
    let text = rise.strip_prefix('-').map_or_else(|| format!("+{rise}"), |depth| format!("−{depth}"));
    for (place, prism) in prisms.iter().enumerate() {
        // Boxes that touch are one surface, which needs one label.
        if prisms[..place].iter().any(|earlier| earlier.bounds.grown(1e-9).overlaps(&prism.bounds)) {
            continue;
        }
        let (near, far) = (viewport.place(prism.bounds.min), viewport.place(prism.bounds.max));
        let corner = (far.0.min(surface.width), far.1.min(surface.height - 26.0));
        if corner.0 - near.0 > 7.0 * text.chars().count() as f64 && corner.1 - near.1 > 16.0 {
            surface.text(&text, (corner.0 - 5.0, corner.1 - 10.0), Align::Right, surface.palette.ink);
        }
    }
}

fn from_the_side(surface: &Surface, viewport: &Viewport, scenery: &Scenery, feet: Vec3) {
    let into = viewport.plane.axes()[2];
    let visible = viewport.visible(0.0).spanning(into, feet[into] - 3.0, feet[into] + 3.0);
    let body = hitbox(feet, UPRIGHT);
    let prisms = scenery.prisms(&visible, true);
    for in_line in [false, true] {
        let is_shown = |prism: &&Prism| {
            prism.bounds.overlaps_on(into, &body) == in_line && prism.bounds.grown(1e-9).overlaps(&visible)
        };
        let shown: Vec<&Prism> = prisms.iter().filter(is_shown).collect();
        surface.opacity(if in_line { 1.0 } else { 0.22 });
        for alike in shown.chunk_by(|a, b| a.block.material() == b.block.material()) {
            draw_joined(surface, viewport, alike, material_colour(alike[0].block.material(), surface.palette));
        }
    }
}

fn draw_joined(surface: &Surface, viewport: &Viewport, prisms: &[&Prism], colour: Colour) {
    surface.begin();
    for prism in prisms {
        surface.rectangle(viewport.place(prism.bounds.min), viewport.place(prism.bounds.max));
    }
    // The fill covers the inner half of the stroke, and all of it between two boxes.
    surface.stroke(colour.towards(surface.palette.ink, 0.45), 2.0);
    surface.fill(colour);
    let visible = viewport.visible(0.0);
    let is_rungs = matches!(prisms[0].block.form(), Form::Ladder(_)) && viewport.plane != Plane::Above;
    surface.begin();
    for prism in prisms {
        add_grid(surface, viewport, &prism.bounds, &visible, if is_rungs { 0.25 } else { 1.0 });
    }
    surface.stroke(colour.towards(surface.palette.ink, if is_rungs { 0.45 } else { 0.14 }), 1.0);
}

fn draw_grid(surface: &Surface, viewport: &Viewport, visible: &Aabb, colour: Colour) {
    add_grid(surface.begin(), viewport, visible, visible, 1.0);
    surface.stroke(colour, 1.0);
}

/// Adds the lines between the cells of a box: one each block across, and one each `spacing` along the height.
fn add_grid(surface: &Surface, viewport: &Viewport, bounds: &Aabb, visible: &Aabb, spacing: f64) {
    if viewport.scale < GRID_SCALE {
        return;
    }
    let [across, upright, _] = viewport.plane.axes();
    let cut = |part: Aabb, axis: Axis| {
        part.spanning(axis, part.min[axis].max(visible.min[axis]), part.max[axis].min(visible.max[axis]))
    };
    let part = cut(cut(*bounds, across), upright);
    for (axis, step) in [(across, 1.0), (upright, spacing)] {
        let mut at = ((part.min[axis] / step).floor() + 1.0) * step;
        while at < part.max[axis] {
            let line = part.spanning(axis, at, at);
            surface.line(&[viewport.place(line.min), viewport.place(line.max)]);
            at += step;
        }
    }
}
