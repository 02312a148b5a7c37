//! The Map tab: how the run ends from each of 65,536 starts.

use std::rc::Rc;

use sneaksense_core::geometry::Axis;
use sneaksense_core::scene::Scene;
use sneaksense_core::search::fall_map::{FallMap, Parameter, Sweep};
use sneaksense_formats::link::Stage;
use sneaksense_formats::number::{exact, rounded};
use sneaksense_formats::typed;
use sneaksense_messages::Lang;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::map_job::{MapJob, SIDE, Verdict};
use crate::ui::{Align, Colour, Gesture, Picture, Point, Surface, button, field, select};
use crate::views::sneak::{Sneak, SneakProps};

/// The room for the axes' labels, on the left and at the top.
const GUTTER: Point = (52.0, 26.0);

/// The colours differ in lightness too, and are the same in both themes.
fn look(verdict: Verdict, lang: Lang) -> (Colour, &'static str) {
    match verdict {
        Verdict::Held => (Colour(0x2f9e7d), lang.map_held()),
        Verdict::Stayed => (Colour(0xcfe8de), lang.map_stayed()),
        Verdict::WalkedOff => (Colour(0xf0c45a), lang.map_walked_off()),
        Verdict::ShiftGlitch => (Colour(0xa3202b), lang.map_shift_glitch()),
        Verdict::OtherFall => (Colour(0x9fb4e8), lang.map_other_fall()),
        Verdict::Blocked => (Colour(0x3b4048), lang.map_blocked()),
    }
}

fn parameter_name(parameter: Parameter, lang: Lang) -> &'static str {
    [lang.map_x(), lang.map_z(), lang.run_yaw(), lang.map_speed(), lang.map_height()][parameter as usize]
}

#[component]
pub fn Map(SneakProps { sneak }: &SneakProps) -> Html {
    let (app, lang, scene) = (&sneak.app, sneak.app.lang, &sneak.run.scene);
    let along = if sneak.run.main_axis == Axis::X { Parameter::X } else { Parameter::Z };
    let sweeps = app
        .document
        .sneak
        .map
        .unwrap_or([along, Parameter::Yaw].map(|parameter| Sweep::around(parameter, &scene.start)));
    // Loading one of the map's own runs must not start it again.
    let loaded = use_mut_ref(|| None::<Stage>);
    let base = use_mut_ref(|| app.document.stage.clone());
    if loaded.borrow().as_ref() != Some(&app.document.stage) {
        base.replace(app.document.stage.clone());
    }
    let job = use_memo((base.borrow().clone(), scene.release, sweeps), |_| {
        FallMap::new(scene.clone(), sweeps, SIDE).ok().map(|map| Rc::new(MapJob::new(map, scene.ticks())))
    });
    let marker = use_state_eq(|| None::<[u32; 2]>);
    let update = use_force_update();
    let on_progress = Callback::from(move |()| update.force_update());
    {
        let (job, on_progress) = (job.clone(), on_progress.clone());
        use_effect_with(Rc::as_ptr(&job), move |_| {
            job.iter().for_each(|job| job.resume(on_progress.clone()));
            move || drop(job)
        });
    }
    let Some(job) = (*job).clone() else { return Html::default() };

    let load = {
        let (job, sneak) = (job.clone(), sneak.clone());
        move |cell| {
            let Scene { start, inputs, .. } = job.scene(cell);
            let mut document = (*sneak.app.document).clone();
            // The swept scene lacks what the release lacks, and only its first runs if it is very long.
            let mut own = Scene { start, ..document.scene() };
            own.inputs.iter_mut().zip(inputs).for_each(|(run, turned)| run.yaw = turned.yaw);
            document.set_scene(own);
            document.sneak.map = Some(sweeps);
            loaded.replace(Some(document.stage.clone()));
            sneak.app.edit(|old| *old = document);
            sneak.theatre.playback.stop_at(0);
            sneak.theatre.playback.play();
        }
    };
    let on_gesture = {
        let marker = marker.clone();
        Callback::from(move |(gesture, size): (Gesture, Point)| {
            let index = |at: f64, gutter: f64, size: f64| {
                (at >= gutter).then(|| (((at - gutter) / (size - gutter) * f64::from(SIDE)) as u32).min(SIDE - 1))
            };
            let cell_at = |at: Point| Some([index(at.0, GUTTER.0, size.0)?, index(at.1, GUTTER.1, size.1)?]);
            let present = marker.unwrap_or([SIDE / 2; 2]);
            match gesture {
                Gesture::Hover(at) | Gesture::Drag(at) | Gesture::Press { at, .. } => marker.set(Some(cell_at(at)?)),
                Gesture::Release => load(present),
                Gesture::Key { name, .. } if name == "Enter" => load(present),
                Gesture::Key { name, shift } => {
                    let (step, way) = (if shift { 1.0 } else { 8.0 }, Gesture::arrow(&name)?);
                    marker.set(Some(
                        [(present[0], way.0), (present[1], way.1)]
                            .map(|(index, way)| ((f64::from(index) + way * step) as u32).min(SIDE - 1)),
                    ));
                }
                _ => return None,
            }
            Some("crosshair")
        })
    };
    let draw = {
        let (job, marker) = (job.clone(), *marker);
        move |surface: Surface| _ = draw(&surface, &job, sweeps, marker, lang)
    };
    let reading = marker.and_then(|cell| {
        let value = |place: usize| {
            format!(
                "{} {}",
                parameter_name(sweeps[place].parameter, lang),
                rounded(sweeps[place].value(cell[place], SIDE), 4)
            )
        };
        let verdict = job.verdicts.borrow()[(cell[1] * SIDE + cell[0]) as usize]?;
        Some(format!("{}, {}: {}", value(0), value(1), look(verdict, lang).1))
    });
    html! {
        <div class="columns">
            <div class="stack">
                <div class="figure"><Picture label={lang.map_described()} class="map" {draw} {on_gesture} /></div>
                <p class="hint" role="status">{reading.unwrap_or_else(|| lang.map_hint().to_owned())}</p>
            </div>
            <div class="stack">
                {sweep_fields(sneak, sweeps, 0, lang.map_across())}
                {sweep_fields(sneak, sweeps, 1, lang.map_down())}
                {legend(&job, lang)}
                {progress(&job, on_progress, lang)}
            </div>
        </div>
    }
}

fn sweep_fields(sneak: &Sneak, sweeps: [Sweep; 2], place: usize, label: &'static str) -> Html {
    let (app, lang, start, sweep) = (&sneak.app, sneak.app.lang, sneak.run.scene.start, sweeps[place]);
    let choose = app.setter(move |document, chosen: usize| {
        let sweeps = document.sneak.map.insert(sweeps);
        // Choosing what the other axis has swaps the two.
        if sweeps[1 - place].parameter == Parameter::ALL[chosen] {
            sweeps.swap(0, 1);
        } else {
            sweeps[place] = Sweep::around(Parameter::ALL[chosen], &start);
        }
    });
    let end = |label: &str, value: f64, end: fn(&mut Sweep) -> &mut f64| {
        let limit = sweep.parameter.limit();
        let read = app.reader(move |document, text| {
            *end(&mut document.sneak.map.insert(sweeps)[place]) = typed::number_in(text, -limit..=limit)?;
            Ok(())
        });
        field(lang, label, exact(value), read)
    };
    let names = Parameter::ALL.map(|parameter| parameter_name(parameter, lang).to_owned());
    html! {
        <div class="thirds" role="group" aria-label={label}>
            {select(label, "", names.into(), sweep.parameter as usize, choose)}
            {end(lang.map_from(), sweep.from, |sweep| &mut sweep.from)}
            {end(lang.map_to(), sweep.to, |sweep| &mut sweep.to)}
        </div>
    }
}

fn legend(job: &MapJob, lang: Lang) -> Html {
    let entry = |verdict: Verdict| {
        let (colour, name) = look(verdict, lang);
        let share = f64::from(job.counts.get()[verdict as usize]) / f64::from(job.done().max(1));
        html! { <li><i class="swatch" style={format!("background:{colour}")} />{name}<b>{rounded(share * 100.0, 1)}{"%"}</b></li> }
    };
    html! { <ul class="legend">{for Verdict::ALL.map(entry)}</ul> }
}

fn progress(job: &Rc<MapJob>, on_progress: Callback<()>, lang: Lang) -> Html {
    if job.done() == SIDE * SIDE {
        return Html::default();
    }
    let label = if job.is_running() || job.done() == 0 { lang.cancel() } else { lang.map_resume() };
    let toggled = job.clone();
    let toggle = move |_| {
        if toggled.is_running() {
            toggled.cancel()
        } else {
            toggled.resume(on_progress.clone())
        }
        on_progress.emit(());
    };
    html! {
        <div class="row centred">
            <progress aria-label={lang.map_progress()} max={(SIDE * SIDE).to_string()} value={job.done().to_string()} />
            {button(label, "", toggle.into())}
        </div>
    }
}

fn draw(surface: &Surface, job: &MapJob, sweeps: [Sweep; 2], marker: Option<[u32; 2]>, lang: Lang) -> Option<()> {
    let colours = Verdict::ALL.map(|verdict| (look(verdict, lang).0.0 << 8 | 0xFF).to_be_bytes());
    let pixels: Vec<[u8; 4]> = job
        .verdicts
        .borrow()
        .iter()
        .map(|verdict| verdict.map_or([0; 4], |verdict| colours[verdict as usize]))
        .collect();
    let sheet: HtmlCanvasElement = surface.canvas.owner_document()?.create_element("canvas").ok()?.unchecked_into();
    sheet.set_width(SIDE);
    sheet.set_height(SIDE);
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), SIDE).ok()?;
    sheet
        .get_context("2d")
        .ok()??
        .unchecked_into::<CanvasRenderingContext2d>()
        .put_image_data(&image, 0.0, 0.0)
        .ok()?;
    let size = (surface.width - GUTTER.0, surface.height - GUTTER.1);
    surface
        .context
        .draw_image_with_html_canvas_element_and_dw_and_dh(&sheet, GUTTER.0, GUTTER.1, size.0, size.1)
        .ok()?;

    let (palette, [across, down]) = (surface.palette, sweeps);
    let number = |value: f64| rounded(value, 2);
    surface.text(&number(across.from), (GUTTER.0, 14.0), Align::Left, palette.muted);
    surface.text(parameter_name(across.parameter, lang), (GUTTER.0 + size.0 / 2.0, 14.0), Align::Centre, palette.ink);
    surface.text(&number(across.to), (surface.width - 6.0, 14.0), Align::Right, palette.muted);
    surface.text(&number(down.from), (GUTTER.0 - 6.0, GUTTER.1 + 8.0), Align::Right, palette.muted);
    surface.text(&number(down.to), (GUTTER.0 - 6.0, surface.height - 10.0), Align::Right, palette.muted);
    if let Some([column, row]) = marker.map(|cell| cell.map(|index| (f64::from(index) + 0.5) / f64::from(SIDE))) {
        surface.begin().circle((GUTTER.0 + column * size.0, GUTTER.1 + row * size.1), 6.0).stroke(palette.paper, 4.0);
        surface.stroke(palette.ink, 2.0);
    }
    surface.context.rotate(-std::f64::consts::FRAC_PI_2).ok()?;
    surface.text(
        parameter_name(down.parameter, lang),
        (-GUTTER.1 - size.1 / 2.0, GUTTER.0 - 16.0),
        Align::Centre,
        palette.ink,
    );
    Some(())
}
