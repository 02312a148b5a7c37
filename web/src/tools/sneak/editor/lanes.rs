//! The timeline as one lane for each key, to paint on.

use std::cell::RefCell;

use sneaksense_core::edit::KeyStroke;
use sneaksense_core::scene::{Key, Run};
use yew::prelude::*;

use super::change::change;
use crate::ui::{Align, Gesture, Picture, Point, Surface};
use crate::views::sneak::{Sneak, SneakProps, key_name};

const NAMES_WIDTH: f64 = 62.0;
const RULER: f64 = 18.0;
/// The ticks shown at once.
const SPAN: usize = 60;

/// A stroke under way, with the runs and the window as they were when it began.
struct Painting {
    key: Key,
    held: bool,
    anchor: u32,
    first: usize,
    runs: Vec<Run>,
}

/// How many ticks lie before the window.
fn first_shown(sneak: &Sneak) -> usize {
    sneak.theatre.playback.tick().saturating_sub(SPAN / 2 + 10) / (SPAN / 3) * (SPAN / 3)
}

#[component]
pub fn Lanes(SneakProps { sneak }: &SneakProps) -> Html {
    let painting = use_memo((), |()| RefCell::new(None::<Painting>));
    let (drawn, touched, shown) = (sneak.clone(), sneak.clone(), painting.clone());
    let draw = move |surface: Surface| {
        draw(&surface, &drawn, shown.borrow().as_ref().map_or_else(|| first_shown(&drawn), |painting| painting.first))
    };
    let on_gesture = Callback::from(move |(gesture, size): (Gesture, Point)| {
        let tick_at = |x: f64, first: usize| {
            (first + (((x - NAMES_WIDTH) / (size.0 - NAMES_WIDTH) * SPAN as f64) as usize).min(SPAN - 1)) as u32 + 1
        };
        let x = match gesture {
            Gesture::Hover((x, y)) => return (x > NAMES_WIDTH && y > RULER).then_some("cell"),
            Gesture::Press { at: (x, y), .. } if x > NAMES_WIDTH && y > RULER => {
                let key = *Key::ALL.get(((y - RULER) / (size.1 - RULER) * Key::ALL.len() as f64) as usize)?;
                let first = first_shown(&touched);
                let anchor = tick_at(x, first);
                let held =
                    !touched.run.recording.frames.get(anchor as usize).is_some_and(|frame| frame.keys.holds(key));
                painting.replace(Some(Painting {
                    key,
                    held,
                    anchor,
                    first,
                    runs: touched.app.document.scene().inputs,
                }));
                x
            }
            Gesture::Drag((x, _)) => x,
            Gesture::Release => return painting.take().map(|_| "cell"),
            _ => return None,
        };
        let runs = painting.borrow().as_ref().map(|&Painting { key, held, anchor, first, ref runs }| {
            let tick = tick_at(x, first);
            KeyStroke { key, held, after: tick.min(anchor) - 1, to: tick.max(anchor) }.over(runs)
        })?;
        change(&touched.app, move |scene| scene.inputs.clone_from(&runs));
        Some("cell")
    });
    let repaint = sneak.theatre.camera.repaint.clone();
    html! { <div class="figure"><Picture label={sneak.app.lang.lanes_described()} class="lanes" {draw} {on_gesture} {repaint} /></div> }
}

fn draw(surface: &Surface, sneak: &Sneak, first: usize) {
    let (palette, frames) = (surface.palette, &sneak.run.recording.frames);
    let x = |time: f64| NAMES_WIDTH + (time - first as f64) / SPAN as f64 * (surface.width - NAMES_WIDTH);
    let y = |lane: usize| RULER + lane as f64 / Key::ALL.len() as f64 * (surface.height - RULER);
    let end = x((frames.len() - 1).max(first) as f64);
    surface.begin().rectangle((end, RULER), (surface.width, surface.height)).fill(palette.page);
    for tick in (first..first + SPAN).step_by(10) {
        surface.begin().rectangle((x(tick as f64), 4.0), (x(tick as f64) + 1.0, surface.height)).fill(palette.line);
        surface.text(&(tick + 1).to_string(), (x(tick as f64) + 4.0, 10.0), Align::Left, palette.muted);
    }
    for (lane, key) in Key::ALL.into_iter().enumerate() {
        surface.begin().rectangle((0.0, y(lane)), (surface.width, y(lane) + 1.0)).fill(palette.line);
        surface.text(
            key_name(key, sneak.app.lang),
            (8.0, (y(lane) + y(lane + 1)) / 2.0 + 1.0),
            Align::Left,
            palette.ink,
        );
        surface.begin();
        for tick in (first + 1..frames.len().min(first + SPAN + 1)).filter(|&tick| frames[tick].keys.holds(key)) {
            surface.rectangle((x(tick as f64 - 1.0) + 1.0, y(lane) + 4.0), (x(tick as f64), y(lane + 1) - 3.0));
        }
        surface.fill(palette.accent);
    }
    let playhead = x(sneak.theatre.playback.time());
    surface.begin().rectangle((playhead - 1.0, RULER), (playhead + 1.0, surface.height)).fill(palette.ink);
}
