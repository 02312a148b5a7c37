//! Draws one moment of a run, from above or from the side.

use sneaksense_core::angle::TableEntries;
use sneaksense_core::explain::{Fall, Outcome};
use sneaksense_core::geometry::{Aabb, Axis, Vec3};
use sneaksense_core::movement::{Event, Guard, UPRIGHT};
use sneaksense_messages::Lang;

use super::run::SceneRun;
use super::theatre::{Moment, Sneak};
use super::words::{callout, guard_state, length};
use crate::scene::{Plane, Viewport, draw_blocks, draw_facing, draw_ghost, draw_guides, draw_player, draw_trail};
use crate::ui::{Align, Colour, Point, Surface};

/// Where a picture has room for one line, under its title.
pub const REMARK_AT: Point = (6.0, 39.0);

pub(super) fn paint(surface: &Surface, plane: Plane, sneak: &Sneak) {
    let (run, lang, palette, moment) = (&*sneak.run, sneak.app.lang, surface.palette, sneak.moment());
    sneak.theatre.camera.follow(moment.camera_frame);
    let viewport = &sneak.theatre.camera.viewport(plane, (surface.width, surface.height));
    let is_above = plane == Plane::Above;

    // A fall is seen against the blocks that it began on, however far it drifts.
    let key_tick = run.recording.key_tick();
    let has_fallen = moment.shows_path
        && moment.tick > key_tick
        && matches!(run.recording.outcome, Outcome::Fell(..))
        && !run.recording.last().player.on_ground;
    let feet = if has_fallen { run.recording.frames[key_tick.saturating_sub(1)].player.pos } else { moment.feet };
    draw_blocks(surface, viewport, &run.scenery, if is_above { feet.with_y(moment.ground) } else { feet });
    if moment.shows_path {
        surface.opacity(0.3);
        draw_trail(surface, viewport, &mut run.path_ahead(moment.tick), palette.ink);
        surface.opacity(1.0);
        draw_trail(surface, viewport, &mut run.path_behind(moment.tick).chain([moment.feet]), palette.accent);
    }
    if moment.is_annotated && !is_above {
        draw_present_probe(surface, viewport, run, &moment);
    }
    // Seen from above, a player who is falling away turns grey.
    let has_dropped = is_above && has_fallen && moment.feet.y < feet.y - 0.7;
    let colour = if has_dropped { palette.muted } else { palette.accent };
    draw_player(surface, viewport, &moment.hitbox, colour);
    if is_above {
        let heading = TableEntries::steering(moment.frame.player.yaw, run.simulator.borrow().rules()).heading();
        draw_facing(surface, viewport, moment.feet, heading, colour);
    } else if moment.frame.player.height != UPRIGHT && viewport.scale > 45.0 {
        let (x, y) = viewport.place(moment.feet.with_y(moment.hitbox.max.y));
        surface.text(&length(moment.frame.player.height.into()), (x, y + 11.0), Align::Centre, palette.ink);
    }
    let remark = moment.is_annotated.then(|| annotate(surface, viewport, run, &moment, lang)).flatten();
    sneak.theatre.layer().inspect(|layer| layer.draw(surface, viewport));
    surface.label(
        if is_above { lang.from_above() } else { lang.from_the_side() },
        (6.0, 18.0),
        Align::Left,
        palette.muted,
    );
    remark.inspect(|(text, colour)| surface.label(text, REMARK_AT, Align::Left, *colour));
    draw_guides(surface, viewport, lang);
}

/// Draws what explains the moment, and returns a remark for the picture's corner.
fn annotate(
    surface: &Surface,
    viewport: &Viewport,
    run: &SceneRun,
    moment: &Moment,
    lang: Lang,
) -> Option<(String, Colour)> {
    let (palette, tick) = (surface.palette, &moment.frame.tick);
    draw_gap(surface, viewport, run, moment);
    let fall = draw_fall(surface, viewport, run, moment);
    if viewport.plane == Plane::Above {
        return draw_arrows(surface, viewport, run, moment).map(|times| (lang.arrows_magnified(times), palette.muted));
    }
    match fall {
        Some((fall, (x, y))) if y > REMARK_AT.1 + 36.0 => {
            surface.label(callout(fall, lang), (x, y - 14.0), Align::Centre, palette.danger)
        }
        // With no room over the player's head, the cause takes the corner.
        Some((fall, _)) => return Some((callout(fall, lang).to_owned(), palette.danger)),
        None => {}
    }
    let colour = match tick.guard {
        _ if tick.held() => palette.danger,
        Guard::On => palette.accent,
        _ => palette.ink,
    };
    (moment.tick > 0).then(|| (guard_state(&run.recording, moment.tick, lang).to_owned(), colour))
}

/// The box in which the edge guard looked for ground.
pub fn draw_probe(surface: &Surface, viewport: &Viewport, region: &Aabb, colour: Colour) {
    surface.opacity(0.14);
    viewport.outline(surface, region).fill(colour);
    surface.opacity(1.0);
    draw_ghost(surface, viewport, region, colour);
}

/// The first probe of a tick that found no ground, or else the last.
fn telling_probe(run: &SceneRun, tick: usize) -> Option<(Aabb, bool)> {
    let probes = run.events(tick).into_iter().filter_map(|event| match event {
        Event::Probed { region, ground, .. } => Some((region, ground)),
        _ => None,
    });
    probes.reduce(|told, next| if told.1 { next } else { told })
}

/// Only the part under the feet, which shows the depth without hiding the player.
fn draw_present_probe(surface: &Surface, viewport: &Viewport, run: &SceneRun, moment: &Moment) {
    if let Some((region, ground)) = telling_probe(run, moment.tick) {
        let feet = run.recording.frames[moment.tick - 1].player.pos.y;
        let colour = if ground { surface.palette.accent } else { surface.palette.danger };
        draw_probe(surface, viewport, &region.spanning(Axis::Y, region.min.y, feet.min(region.max.y)), colour);
    }
}

/// The wanted move, the move made and the velocity kept. Returns how many times they are magnified, if at all.
fn draw_arrows(surface: &Surface, viewport: &Viewport, run: &SceneRun, moment: &Moment) -> Option<f64> {
    let longest = (1.2 * viewport.scale).min(surface.height * 0.33);
    let times = [10.0, 5.0, 2.0].into_iter().find(|times| run.fastest * times * viewport.scale <= longest);
    let moved = moment.frame.player.pos - run.recording.frames[moment.tick.saturating_sub(1)].player.pos;
    let palette = surface.palette;
    let wanted = moment.frame.tick.wanted;
    // Side by side, since all three often point the same way.
    let aside = Vec3::new(-wanted.z, 0.0, wanted.x).scaled(7.0 / viewport.scale / wanted.reach().max(1e-9));
    for (vector, lane, colour) in
        [(wanted, -1.0, palette.warning), (moment.frame.player.vel, 1.0, palette.both), (moved, 0.0, palette.ink)]
    {
        let from = moment.feet + aside.scaled(lane);
        surface.dashed(lane < 0.0);
        surface.arrow(viewport.place(from), viewport.place(from + vector.scaled(times.unwrap_or(1.0))), colour, 2.0);
    }
    times.filter(|_| run.fastest > 0.0)
}

fn draw_gap(surface: &Surface, viewport: &Viewport, run: &SceneRun, moment: &Moment) {
    const CLOSE_UP: f64 = 400.0;
    if viewport.scale > CLOSE_UP
        && moment.feet == moment.frame.player.pos
        && let Some((face, rim)) = run.last_contact(moment.tick)
    {
        let (a, b) = (viewport.place(face), viewport.place(rim));
        let middle = ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
        if a != b && (0.0..surface.width).contains(&middle.0) && (0.0..surface.height).contains(&middle.1) {
            surface.arrow(middle, a, surface.palette.ink, 1.5);
            surface.arrow(middle, b, surface.palette.ink, 1.5);
            surface.label(
                &length((rim - face).reach()),
                (a.0.max(b.0) + 8.0, middle.1 - 14.0),
                Align::Left,
                surface.palette.ink,
            );
        }
    }
}

/// Once a fall is under way, marks the tick that caused it, and returns the cause with the top of that mark.
fn draw_fall(surface: &Surface, viewport: &Viewport, run: &SceneRun, moment: &Moment) -> Option<(Fall, Point)> {
    let (Outcome::Fell(_, fall), tick) = (run.recording.outcome, run.recording.key_tick()) else { return None };
    if moment.tick < tick {
        return None;
    }
    let danger = surface.palette.danger;
    let (before, after) = (run.recording.frames[tick.saturating_sub(1)].player, run.recording.frames[tick].player);
    draw_ghost(surface, viewport, &after.hitbox, danger);
    match fall {
        _ if viewport.plane == Plane::Above => {}
        // Y is resolved first: down onto the block, and only then sideways off it.
        Fall::ShiftGlitch => {
            let landed = before.hitbox.shifted(Vec3::ZERO.with_y(after.pos.y - before.pos.y));
            draw_ghost(surface, viewport, &landed, surface.palette.muted);
            let waist = |pos: Vec3| viewport.place(pos.with_y(after.pos.y + 0.5));
            surface.arrow(waist(before.pos), waist(after.pos), danger, 2.0);
        }
        Fall::WallAsGround | Fall::ShallowDrop => {
            telling_probe(run, tick)
                .inspect(|(region, _)| draw_probe(surface, viewport, region, surface.palette.warning));
        }
        _ => {}
    }
    Some((fall, viewport.place(after.pos.with_y(after.hitbox.max.y))))
}
