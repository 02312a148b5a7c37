//! Draws the timeline: what happened, the keys held, and the playhead.

use sneaksense_core::explain::Milestone;
use sneaksense_core::scene::{Key, Keys};
use sneaksense_messages::Lang;

use super::run::SceneRun;
use super::words::keys_name;
use crate::ui::{Align, Surface};

/// The room at each end, which is half the width of the slider's thumb that lies over the picture.
const MARGIN: f64 = 6.0;
const MOST_MARKS: usize = 60;
const BAR_TOP: f64 = 20.0;

pub(super) fn draw(surface: &Surface, run: &SceneRun, time: f64, lang: Lang) {
    let palette = surface.palette;
    let place = |time: f64| MARGIN + time / run.recording.ticks().max(1) as f64 * (surface.width - 2.0 * MARGIN);
    let (bottom, width_of) = (surface.height - 3.0, |text: &str| surface.text_width(text));
    surface.begin().rectangle((MARGIN, BAR_TOP), (surface.width - MARGIN, bottom)).fill(palette.line);

    let narrowest = if run.scene.inputs.len() > MOST_MARKS { 16.0 } else { 3.0 };
    let (mut ticks, mut left) = (0.0, MARGIN);
    for input in &run.scene.inputs {
        ticks += f64::from(input.ticks);
        let right = place(ticks);
        // Runs too short to see are drawn as one.
        if right - left < narrowest && right < surface.width - MARGIN {
            continue;
        }
        let colour =
            if input.keys.holds(Key::Sneak) { palette.wash.towards(palette.accent, 0.15) } else { palette.paper };
        surface.begin().rectangle((left + 1.0, BAR_TOP + 1.0), (right - 1.0, bottom - 1.0)).fill(colour);
        if right - left > 20.0 && input.keys != Keys::NONE {
            let name = keys_name(input.keys, lang);
            if width_of(&name) + 12.0 < right - left {
                surface.text(&name, (left + 7.0, (BAR_TOP + bottom) / 2.0 + 0.5), Align::Left, palette.ink);
            }
        }
        left = right;
    }

    // The outcome's own mark goes first, so that no other takes its room.
    let is_key = |&&(tick, _): &&(usize, Milestone)| tick == run.recording.key_tick();
    let mut taken: Vec<(f64, f64)> = Vec::new();
    let mut last_mark = f64::MIN;
    for &(tick, milestone) in
        run.milestones.iter().filter(is_key).take(1).chain(run.milestones.iter().filter(|mark| !is_key(mark)))
    {
        let x = place(tick as f64);
        // Of a long run, only the outcome is worth a mark.
        if (x - last_mark).abs() < 8.0 || run.milestones.len() > MOST_MARKS && tick != run.recording.key_tick() {
            continue;
        }
        last_mark = x;
        let (name, colour) = match milestone {
            Milestone::Fell => (lang.mark_fell(), palette.danger),
            Milestone::Held => (lang.mark_held(), palette.accent),
            Milestone::Hung => (lang.mark_hung(), palette.accent),
            Milestone::Jumped => (lang.mark_jumped(), palette.muted),
            Milestone::Landed => (lang.mark_landed(), palette.muted),
        };
        surface.begin().line(&[(x, BAR_TOP), (x - 4.0, BAR_TOP - 6.0), (x + 4.0, BAR_TOP - 6.0)]).fill(colour);
        let half = width_of(name) / 2.0;
        let middle = x.min(surface.width - half).max(half);
        if taken.iter().all(|&(other, its_half)| (middle - other).abs() > half + its_half + 6.0) {
            surface.text(name, (middle, 7.0), Align::Centre, colour);
            taken.push((middle, half));
        }
    }

    let x = place(time);
    surface.begin().rectangle((x - 1.5, BAR_TOP - 2.0), (x + 1.5, surface.height)).fill(palette.ink);
}
