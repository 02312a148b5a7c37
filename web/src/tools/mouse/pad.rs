//! The try-it pad: a compass and a pitch gauge under the user's own mouse.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use sneaksense_core::mouse::{Camera, Controls, Loaded, Look};
use sneaksense_core::version::Rules;
use sneaksense_formats::f3::facing_text;
use sneaksense_formats::number::exact;
use sneaksense_messages::Lang;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::pointer_lock::{Counts, take_pointer};
use super::rig::Rig;
use crate::state::{App, ViewProps};
use crate::ui::{Align, Gesture, Picture, Point, Surface, button, checkbox, notice};
use crate::views::yaw::dial::Dial;

#[component]
pub fn Pad(ViewProps { app, .. }: &ViewProps) -> Html {
    let (lang, settings, rules) = (app.lang, app.document.mouse, app.document.release.rules());
    let look = use_state_eq(Look::default);
    let counts = use_state_eq(|| Counts::Raw);
    let is_locked = use_state_eq(|| false);
    let resets = use_state(|| 0_u32);
    let figure = use_node_ref();
    let dragged_from = use_memo((), |()| Cell::new((0.0, 0.0)));

    let sensitivity = Loaded::new(settings.sensitivity, &rules).used;
    let rig = use_memo((sensitivity, settings.controls, app.document.release, *resets), |_| {
        let setter = look.setter();
        Rig::new(Camera::new(*look, sensitivity, settings.controls, &rules), (move |look| setter.set(look)).into())
    });
    {
        let (rig, is_locked) = (rig.clone(), is_locked.setter());
        use_effect_with(Rc::as_ptr(&rig), move |_| {
            let listeners = listen_while_locked(rig, is_locked);
            move || drop(listeners)
        });
    }
    let on_gesture = {
        let (figure, counts, is_locked) = (figure.clone(), counts.setter(), *is_locked);
        Callback::from(move |(gesture, _): (Gesture, Point)| {
            match gesture {
                Gesture::Press { at, by_touch } => {
                    dragged_from.set(at);
                    let canvas = figure.cast::<Element>()?.first_element_child()?;
                    if !by_touch && !is_locked {
                        let counts = counts.clone();
                        yew::platform::spawn_local(async move { counts.set(take_pointer(&canvas).await) });
                    }
                }
                Gesture::Drag(at) if !is_locked => {
                    let from = dragged_from.replace(at);
                    rig.push((at.0.round() - from.0.round()) as i32, (at.1.round() - from.1.round()) as i32);
                }
                Gesture::Key { name, shift } => {
                    let ((right, down), size) = (Gesture::arrow(&name)?, if shift { 100 } else { 1 });
                    rig.push(right as i32 * size, down as i32 * size);
                }
                Gesture::Zoom { .. } => return None,
                _ => {}
            }
            Some("pointer")
        })
    };
    let reset = {
        let (look, resets) = (look.setter(), resets.clone());
        move |_| {
            look.set(Look::default());
            resets.set(*resets + 1);
        }
    };
    let shown = *look;
    let reading = |name: &'static str, value: String| html! { <div><dt class="hint">{name}</dt><dd>{value}</dd></div> };
    html! {
        <div class="first-screen">
            <div class="stack">
                <div class="figure" ref={figure}>
                    <Picture class="pad" label={lang.pad_name()} {on_gesture}
                        draw={move |surface| draw(&surface, shown, &rules, lang)} />
                </div>
                <p class="hint">{if *is_locked { lang.pad_locked() } else { lang.pad_start() }}</p>
                if *counts == Counts::Adjusted { {notice("note", lang.pad_not_raw())} }
                if *counts == Counts::Refused { {notice("note", lang.pad_no_lock())} }
            </div>
            <div class="stack">
                <dl class="pad-readings">
                    {reading(lang.yaw_name(), exact(shown.yaw) + "°")}
                    {reading(lang.pad_pitch(), exact(shown.pitch) + "°")}
                    {reading(lang.yaw_facing(), facing_text(shown.yaw) + "°")}
                </dl>
                {switches(app, &rules)}
                {button(lang.pad_reset(), "", reset.into())}
            </div>
        </div>
    }
}

fn listen_while_locked(rig: Rc<Rig>, is_locked: UseStateSetter<bool>) -> Option<[EventListener; 2]> {
    let document = web_sys::window()?.document()?;
    let holds_pointer = {
        let document = document.clone();
        move || document.pointer_lock_element().is_some()
    };
    let holds_now = holds_pointer.clone();
    let on_move = move |event: &Event| {
        if holds_pointer() {
            let mouse: &MouseEvent = event.unchecked_ref();
            rig.push(mouse.movement_x(), mouse.movement_y());
        }
    };
    Some([
        EventListener::new(&document, "mousemove", on_move),
        EventListener::new(&document, "pointerlockchange", move |_| is_locked.set(holds_now())),
    ])
}

fn switches(app: &App, rules: &Rules) -> Html {
    type Switch = fn(&mut Controls) -> &mut bool;
    let (lang, mut chosen) = (app.lang, app.document.mouse.controls);
    let mut working = chosen.available(rules);
    let switches: [(&'static str, Switch); 4] = [
        (lang.pad_invert(), |controls| &mut controls.invert_y),
        (lang.pad_invert_x(), |controls| &mut controls.invert_x),
        (lang.pad_spyglass(), |controls| &mut controls.spyglass),
        (lang.pad_smooth(), |controls| &mut controls.smooth),
    ];
    let switch = |(name, of): (&'static str, Switch)| {
        let is_on = *of(&mut chosen);
        html! {
            <>
                {checkbox(name, is_on, app.setter(move |document, on| *of(&mut document.mouse.controls) = on))}
                if is_on != *of(&mut working) { {notice("note", &lang.release_lacks_option(app.document.release, name))} }
            </>
        }
    };
    html! { <div class="switches">{for switches.map(switch)}</div> }
}

fn draw(surface: &Surface, look: Look, rules: &Rules, lang: Lang) {
    const GAUGE_WIDTH: f64 = 90.0;
    let palette = surface.palette;
    let radius = ((surface.width - GAUGE_WIDTH).min(surface.height) / 2.0 - Dial::MARGIN - 10.0).max(1.0);
    let dial = Dial { centre: ((surface.width - GAUGE_WIDTH) / 2.0 + 4.0, surface.height / 2.0), radius };
    dial.draw(surface, lang);
    surface.arrow(dial.centre, dial.faced(look.yaw, rules), palette.accent, 3.0);

    let x = dial.centre.0 + radius + Dial::MARGIN + 28.0;
    let height_of = |pitch: f32| dial.centre.1 + f64::from(pitch) / 90.0 * radius;
    surface.begin().line(&[(x, height_of(-90.0)), (x, height_of(90.0))]).stroke(palette.line, 4.0);
    for pitch in [-90.0, 0.0, 90.0] {
        surface.text(&format!("{pitch}°"), (x + 14.0, height_of(pitch)), Align::Left, palette.muted);
    }
    surface.text(lang.pad_pitch(), (x, height_of(-90.0) - 17.0), Align::Centre, palette.muted);
    surface.begin().circle((x, height_of(look.pitch)), 7.0).fill(palette.accent);
}
