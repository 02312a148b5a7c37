//! The first screen: the picture, the target's fields, and the chosen steps.

use std::rc::Rc;

use sneaksense_core::search::taps::{Problem, Step, Target};
use sneaksense_formats::link::{Document, View, lineup};
use sneaksense_formats::number::{exact, rounded};
use sneaksense_formats::typed;
use sneaksense_messages::{Lang, Message};
use yew::prelude::*;

use super::drag::{Drag, middle};
use super::drawing::Backdrop;
use super::shown::{Shown, played_scene};
use super::wording::{kind_help, sentence, step_name};
use crate::scene::{Camera, Plane, zoom_buttons};
use crate::state::App;
use crate::ui::{Field, Gesture, Icon, Picture, Point, Surface, button, icon_button, notice};
use crate::views::sneak::lack_notices;

#[derive(PartialEq, Properties)]
pub struct LineupProps {
    pub app: App,
    /// The search's own settings, which stand under the target's.
    #[prop_or_default]
    pub settings: Html,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn LineupView(LineupProps { app, settings, children }: &LineupProps) -> Html {
    let document = &app.document;
    let hands = use_memo((), |()| (Rc::new(Camera::default()), Drag::default()));
    let backdrop = use_memo((document.stage.clone(), document.release), |_| {
        hands.0.reset();
        let (scene, lacks) = document.shown_scene().adapted_to(document.release);
        Backdrop::new(&scene, lacks)
    });
    let shown = Rc::new(Shown::of(document));
    html! {
        <div class="stack lineup">
            {lack_notices(app.lang, document.release, &backdrop.lacks)}
            <div class="first-screen">
                <div class="stack">
                    {figure(app, &hands, &backdrop, &shown)}
                    {(*shown).as_ref().map_or_else(|error| notice("error", error.text(app.lang)), |shown| answer(app, shown))}
                </div>
                <div class="stack">
                    {fields(app, &hands.0, backdrop.start.yaw)}
                    {settings.clone()}
                </div>
            </div>
            {children.clone()}
        </div>
    }
}

/// Changes the problem. The page then searches for new steps, while the widget shows how its own fare.
pub fn set_problem(document: &mut Document, problem: Problem, embedded: bool) {
    if problem != document.lineup.problem {
        document.lineup.steps = if embedded { Shown::of(document).ok().and_then(|shown| shown.steps) } else { None };
        document.lineup.problem = problem;
    }
}

fn figure(
    app: &App,
    hands: &Rc<(Rc<Camera>, Drag)>,
    backdrop: &Rc<Backdrop>,
    shown: &Rc<Result<Shown, Message>>,
) -> Html {
    let (lang, problem, camera) = (app.lang, app.document.lineup.problem, &hands.0);
    let target = problem.target;
    let draw = {
        let (camera, backdrop, shown) = (camera.clone(), backdrop.clone(), shown.clone());
        move |surface: Surface| {
            let shown = (*shown).as_ref().ok();
            camera.follow(backdrop.frame(shown, &target));
            backdrop.draw(
                &surface,
                &camera.viewport(Plane::Above, (surface.width, surface.height)),
                shown,
                &target,
                lang,
            );
        }
    };
    let on_gesture = {
        let (app, hands) = (app.clone(), hands.clone());
        Callback::from(move |(gesture, size): (Gesture, Point)| {
            let (camera, drag) = &*hands;
            let viewport = camera.viewport(Plane::Above, size);
            let Some((cursor, moved)) = drag.take(&gesture, target, &viewport) else {
                return camera.take(&gesture, &viewport);
            };
            if moved != target {
                let embedded = app.embedded;
                camera.hold();
                app.edit(move |document| set_problem(document, Problem { target: moved, ..problem }, embedded));
            }
            Some(cursor)
        })
    };
    let end = (**shown).as_ref().map_or(backdrop.start.pos, |shown| shown.replay.end());
    let focus = middle(&target, end);
    let close_up = {
        let camera = camera.clone();
        move |_| camera.look_at(focus, 5.0 * target.tolerance.max((end - focus).reach()))
    };
    html! {
        <div class="figure">
            <Picture label={lang.lineup_picture()} class="lineup-picture" {draw} {on_gesture} repaint={camera.repaint.clone()} />
            <div class="figure-buttons">
                {icon_button(Icon::TARGET, lang.lineup_close_up(), true, close_up.into())}
                {zoom_buttons(lang, camera, &Callback::from(move |()| focus))}
            </div>
        </div>
    }
}

fn answer(app: &App, shown: &Shown) -> Html {
    let (lang, target) = (app.lang, &app.document.lineup.problem.target);
    let item = |&step: &Step| html! { <li title={kind_help(step.tap.kind(), lang)}>{step_name(step, lang)}</li> };
    let play = app.setter(|document, _: MouseEvent| {
        document.set_scene(played_scene(document));
        (document.view, document.tab) = (View::Sneak, None);
    });
    let facing = |[least, most]: [f32; 2]| {
        // Rounded inwards, so that both ends work as they are written.
        let (least, most) = (f64::from(least), f64::from(most));
        let [low, high] = [(least * 1000.0).ceil(), (most * 1000.0).floor()].map(|yaw| rounded(yaw / 1000.0, 3));
        if most - least < 0.002 { lang.lineup_one_facing().to_owned() } else { lang.lineup_facings(low, high) }
    };
    html! {
        <div class="stack lineup-answer">
            <p class="answer" role="status">{sentence(shown, target, lang, app.embedded)}</p>
            if shown.taps() > 0 {
                <div class="row">
                    <ol class="steps" aria-label={lang.lineup_steps()}>{for shown.steps.iter().flatten().map(item)}</ol>
                    if !app.embedded { {button(lang.lineup_play(), "primary", play)} }
                </div>
                <p class="hint">{shown.facing_range(target).map(facing)}</p>
            }
        </div>
    }
}

fn fields(app: &App, camera: &Rc<Camera>, yaw: f32) -> Html {
    let (lang, embedded, Target { x, z, tolerance }) = (app.lang, app.embedded, app.document.lineup.problem.target);
    let setting = |set: fn(&mut Target, &str) -> Result<(), Message>| {
        let camera = camera.clone();
        app.reader(move |document, text| {
            let mut problem = document.lineup.problem;
            set(&mut problem.target, text)?;
            problem.target.x.or(problem.target.z).ok_or_else(|| Message::new(Lang::target_needs_axis))?;
            camera.reset();
            set_problem(document, problem, embedded);
            Ok(())
        })
    };
    let set_yaw = app.reader(|document, text| {
        let mut scene = document.shown_scene();
        scene.start.yaw = typed::number(text)?;
        document.set_scene(scene);
        Ok(())
    });
    let axis = |label: &'static str, class: &'static str, at: Option<f64>, on_text| {
        let unit = if at.is_some() { "" } else { lang.lineup_any() };
        html! { <Field {lang} {label} {class} {unit} value={at.map(exact).unwrap_or_default()} {on_text} /> }
    };
    html! {
        <div class="pairs">
            {axis(lang.lineup_target_x(), "target-x", x, setting(|target, text| optional(text).map(|x| target.x = x)))}
            {axis(lang.lineup_target_z(), "target-z", z, setting(|target, text| optional(text).map(|z| target.z = z)))}
            <Field {lang} label={lang.lineup_tolerance()} value={exact(tolerance)}
                on_text={setting(|target, text| lineup::tolerance(text).map(|tolerance| target.tolerance = tolerance))} />
            <Field {lang} label={lang.lineup_facing()} unit="°" value={exact(yaw)} on_text={set_yaw} />
        </div>
    }
}

fn optional(text: &str) -> Result<Option<f64>, Message> {
    (!text.trim().is_empty()).then(|| lineup::coordinate(text)).transpose()
}
