//! The layout of the Sneak view's first screen.

use std::rc::Rc;

use js_sys::Array;
use sneaksense_core::explain::Outcome;
use sneaksense_core::geometry::{Axis, Vec3};
use sneaksense_formats::link::{Stage, Story};
use sneaksense_formats::number::grouped;
use sneaksense_messages::Lang;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};
use yew::prelude::*;

use super::caption::{caption, title};
use super::paint::paint;
use super::playback::Playback;
use super::run::{MOST_PLAYED, SceneRun};
use super::theatre::{Sneak, Theatre};
use super::transport::Transport;
use super::words::{answer, lack_notices};
use crate::scene::{Plane, zoom_buttons};
use crate::state::App;
use crate::ui::{Icon, Picture, Surface, copyable, icon_button, notice, select};

/// A start that jumps this far belongs to another scene, which the camera must find.
const NEW_SCENE_DISTANCE: f64 = 8.0;

#[derive(PartialEq, Properties)]
pub struct SneakViewProps {
    pub app: App,
    /// The tools under the view, which the widget leaves out.
    #[prop_or_default]
    pub tools: Option<Callback<Sneak, Html>>,
}

#[component]
pub fn SneakView(SneakViewProps { app, tools }: &SneakViewProps) -> Html {
    let (lang, document) = (app.lang, &app.document);
    let theatre = use_memo((), |()| Theatre::default());
    let run = use_memo((document.stage.clone(), document.release), |(stage, release)| {
        SceneRun::new(&stage.scene(*release), *release).map(Rc::new)
    });
    let node = use_node_ref();
    let story = document.stage.story();
    let shown = use_mut_ref(|| None::<(Option<Story>, Vec3)>);
    {
        let (node, playback) = (node.clone(), theatre.playback.clone());
        use_effect_with(run.is_ok(), move |_| {
            let stop = node.cast().and_then(|figures| rest_off_screen(&figures, playback));
            move || stop.into_iter().for_each(|stop| stop())
        });
    }
    let run = match &*run {
        Ok(run) => run.clone(),
        Err(error) => return notice("error", error.text(lang)),
    };
    theatre.playback.set_length(run.recording.ticks());
    let start = run.scene.start.pos;
    let is_new = |(old_story, old_start): (Option<Story>, Vec3)| {
        story.is_some() && story != old_story
            || (start - old_start).length_squared() > NEW_SCENE_DISTANCE * NEW_SCENE_DISTANCE
    };
    if shown.replace(Some((story, start))).is_none_or(is_new) {
        theatre.camera.reset();
        theatre.side_axis.set(None);
        theatre.playback.open(run.recording.key_tick());
    }

    let sneak = Sneak { app: app.clone(), run: run.clone(), theatre };
    let (sentence, number) = answer(&run, lang);
    html! {
        <div class="sneak stack">
            <div class="story">
                if !app.embedded { {story_picker(app)} }
                <p>{caption(story, &run, lang)}</p>
            </div>
            {lack_notices(lang, document.release, &run.lacks)}
            if run.whole_ticks > MOST_PLAYED.into() {
                {notice("note", &lang.run_too_long(grouped(run.whole_ticks), grouped(MOST_PLAYED.into())))}
            }
            <div class="figures" ref={node}>
                {figure(&sneak, false, lang.picture_described(lang.from_above(), &sentence))}
                {figure(&sneak, true, lang.picture_described(lang.from_the_side(), &sentence))}
            </div>
            <p class="answer">{with_copyable(&sentence, number, lang)}</p>
            <Transport sneak={sneak.clone()} />
            {tools.as_ref().map(|tools| tools.emit(sneak))}
        </div>
    }
}

/// The sentence, with its rounded number made a button that copies the full one.
fn with_copyable(sentence: &str, number: Option<(String, String)>, lang: Lang) -> Html {
    let Some((shown, full)) = number.filter(|(shown, full)| shown != full) else { return sentence.into() };
    let (before, after) = sentence.split_once(&shown).unwrap_or((sentence, ""));
    html! { <>{before}{copyable(lang, shown, full)}{after}</> }
}

fn story_picker(app: &App) -> Html {
    let (lang, story) = (app.lang, app.document.stage.story());
    let mut titles: Vec<String> = Story::ALL.iter().map(|&story| title(story, lang)).collect();
    titles.extend(story.is_none().then(|| lang.own_scene().to_owned()));
    let choose = app.setter(|document, place: usize| {
        if let Some(&story) = Story::ALL.get(place) {
            (document.stage, document.sneak.map) = (Stage::Story(story), None);
        }
    });
    select(lang.story(), "", titles, story.map_or(Story::ALL.len(), |story| story as usize), choose)
}

fn figure(sneak: &Sneak, is_side: bool, label: String) -> Html {
    let (lang, camera) = (sneak.app.lang, &sneak.theatre.camera);
    let side_axis = |sneak: &Sneak| sneak.theatre.side_axis.get().unwrap_or(sneak.run.main_axis);
    let plane = move |sneak: &Sneak| if is_side { Plane::Side(side_axis(sneak)) } else { Plane::Above };
    let [drawn, touched, pressed, focused] = [(); 4].map(|()| sneak.clone());
    let draw = move |surface: Surface| paint(&surface, plane(&drawn), &drawn);
    let on_gesture = Callback::from(move |(gesture, size)| {
        let theatre = &touched.theatre;
        let viewport = theatre.camera.viewport(plane(&touched), size);
        theatre
            .layer()
            .and_then(|layer| layer.take(&gesture, &viewport))
            .or_else(|| theatre.camera.take(&gesture, &viewport))
    });
    let buttons = if is_side {
        let turn = move |_| {
            pressed.theatre.side_axis.set(Some(if side_axis(&pressed) == Axis::X { Axis::Z } else { Axis::X }));
            pressed.theatre.camera.repaint.now();
        };
        icon_button(Icon::SWAP, lang.other_side(), true, turn.into())
    } else {
        let focus = Callback::from(move |()| {
            let moment = focused.moment();
            let contact = focused.run.last_contact(moment.tick).filter(|(face, rim)| (*rim - *face).reach() < 0.1);
            contact.map_or(moment.feet, |(face, rim)| (face + rim).scaled(0.5))
        });
        html! {
            <>
                {icon_button(Icon::TARGET, lang.zoom_to_edge(), true, (move |_| zoom_to_edge(&pressed)).into())}
                {zoom_buttons(lang, camera, &focus)}
            </>
        }
    };
    html! {
        <div class="figure">
            <Picture {label} class="scene" {draw} {on_gesture} repaint={camera.repaint.clone()} />
            <div class="figure-buttons">{buttons}</div>
        </div>
    }
}

/// Stops, and fills the pictures with what is left between the player and a fall.
fn zoom_to_edge(sneak: &Sneak) {
    let (run, playback) = (&sneak.run, &sneak.theatre.playback);
    let (key_tick, has_fallen) = (run.recording.key_tick(), matches!(run.recording.outcome, Outcome::Fell(..)));
    // The player creeps on after the first hold. A tick that the user chose stays.
    let closest = run.recording.frames.iter().rposition(|frame| frame.tick.held()).filter(|_| !has_fallen);
    let is_chosen = !playback.is_playing() && playback.tick() != key_tick;
    let tick = if is_chosen { playback.tick() } else { closest.unwrap_or(key_tick) };
    playback.stop_at(tick);
    match run.last_contact(tick) {
        Some((face, rim)) => {
            sneak.theatre.side_axis.set(Some(if rim.x == face.x { Axis::Z } else { Axis::X }));
            sneak.theatre.camera.look_at((face + rim).scaled(0.5), (rim - face).reach() * 5.0);
        }
        None => sneak.theatre.camera.look_at(run.recording.frames[tick].player.pos, 1.5),
    }
}

/// Keeps the playhead still while `figures` is off the screen. Returns what ends that.
fn rest_off_screen(figures: &Element, playback: Rc<Playback>) -> Option<impl FnOnce() + use<>> {
    let on_change = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
        playback.set_on_screen(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
    });
    let observer = IntersectionObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
    observer.observe(figures);
    Some(move || {
        observer.disconnect();
        drop(on_change);
    })
}
