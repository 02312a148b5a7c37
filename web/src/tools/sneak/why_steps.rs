//! A tick's events as steps to read and to draw.

use sneaksense_core::geometry::{Aabb, Axis, Vec3};
use sneaksense_core::movement::{Event, Guard, Pass};
use sneaksense_messages::Lang;

use crate::views::sneak::{SceneRun, guard_state, length};

/// Of a longer string of voids, only the ends are listed.
const MOST_VOIDS: usize = 8;

pub struct Step {
    /// The loop or axis that the step belongs to, and so its colour.
    pub pass: Option<Pass>,
    pub heading: String,
    pub text: String,
    pub figure: Figure,
}

#[derive(Clone, Copy)]
pub enum Figure {
    Nothing,
    /// Where the hitbox would be after this step.
    Body(Aabb),
    Probe {
        region: Aabb,
        ground: bool,
    },
}

pub fn steps(run: &SceneRun, tick: usize, lang: Lang) -> Vec<Step> {
    let frames = &run.recording.frames;
    let (before, after) = (frames[tick.saturating_sub(1)].player.hitbox, &frames[tick]);
    let events = run.events(tick);
    let is_void = |place: usize| matches!(events.get(place), Some(Event::Probed { ground: false, .. }));
    let pass_at = |place: usize| {
        events.get(place).and_then(|event| if let Event::Probed { pass, .. } = event { Some(*pass) } else { None })
    };
    let (mut steps, mut body, mut skipped) = (Vec::new(), before, 0);
    let mut add = |pass, heading: &str, text: String, figure| {
        steps.push(Step { pass, heading: heading.to_owned(), text, figure })
    };
    for (place, &event) in events.iter().enumerate() {
        let mut around = place.saturating_sub(MOST_VOIDS / 2)..=place + MOST_VOIDS / 2;
        if around.all(|other| is_void(other) && pass_at(other) == pass_at(place)) {
            skipped += 1;
            continue;
        } else if skipped > 0 {
            add(pass_at(place), "", lang.why_more_probes(std::mem::take(&mut skipped)), Figure::Nothing);
        }
        match event {
            Event::Slowed | Event::Climbing => {}
            Event::Jumped => add(None, "", lang.why_jumped().into(), Figure::Nothing),
            Event::Hung => add(None, "", lang.why_hung().into(), Figure::Nothing),
            Event::Wanted(wanted) => {
                add(None, "", lang.why_wanted(parts(wanted, lang)), Figure::Body(before.shifted(wanted)))
            }
            Event::Guard(Guard::On) => add(None, "", lang.why_guard_on().into(), Figure::Nothing),
            Event::Guard(_) => add(None, "", guard_state(&run.recording, tick, lang).into(), Figure::Nothing),
            Event::Probed { pass, tried, region, ground } => {
                let heading = [lang.why_x_loop(), lang.why_z_loop(), lang.why_joint_loop()][pass as usize];
                let text = if ground { lang.why_ground(parts(tried, lang)) } else { lang.why_void(parts(tried, lang)) };
                add(Some(pass), heading, text, Figure::Probe { region, ground });
            }
            Event::Guarded(left) if after.tick.held() => {
                add(
                    None,
                    "",
                    lang.why_guarded(parts(left.with_y(0.0), lang)),
                    Figure::Body(before.shifted(left.with_y(0.0))),
                );
            }
            Event::Clipped { axis, wanted, allowed } if wanted != 0.0 => {
                body = body.shifted(Vec3::along(axis, allowed));
                let text = if wanted == allowed {
                    lang.why_free(length(wanted))
                } else {
                    lang.why_clipped(length(wanted), length(allowed))
                };
                add(
                    [Some(Pass::X), None, Some(Pass::Z)][axis as usize],
                    &lang.why_collision(axis.name()),
                    text,
                    Figure::Body(body),
                );
            }
            Event::SteppedUp => add(None, "", lang.why_stepped_up().into(), Figure::Body(after.player.hitbox)),
            Event::Guarded(_) | Event::Clipped { .. } => {}
        }
    }
    steps
}

/// The parts of a move that are not zero: `X 0.05, Z -0.02`.
fn parts(vector: Vec3, lang: Lang) -> String {
    let part = |axis: Axis| (vector[axis] != 0.0).then(|| format!("{} {}", axis.name(), length(vector[axis])));
    let parts: Vec<String> = Axis::ALL.into_iter().filter_map(part).collect();
    if parts.is_empty() { lang.no_move().to_owned() } else { parts.join(", ") }
}
