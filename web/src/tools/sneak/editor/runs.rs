//! The runs of keys near the playhead, as rows to edit.

use sneaksense_core::edit::run_at;
use sneaksense_core::scene::{Key, Keys, Run};
use sneaksense_formats::number::exact;
use sneaksense_formats::typed;
use yew::prelude::*;

use super::change::{on_click, on_text};
use super::lanes::Lanes;
use crate::state::App;
use crate::ui::{Icon, button, field, icon_button, toggle, use_follow_up};
use crate::views::sneak::{MOST_PLAYED, SneakProps, key_name, use_tick};

const MOST_ROWS: usize = 6;

#[component]
pub fn Runs(SneakProps { sneak }: &SneakProps) -> Html {
    let (app, lang, runs) = (&sneak.app, sneak.app.lang, &sneak.run.scene.inputs);
    let tick = use_tick(&sneak.theatre.playback, sneak.run.recording.ticks());
    let first = run_at(runs, tick as u32) / MOST_ROWS * MOST_ROWS;
    let last = runs.len().min(first + MOST_ROWS);
    let rows =
        use_memo((sneak.clone(), first), |_| (first..last).map(|place| row(app, place, runs[place])).collect::<Html>());
    let append = on_click(app, |scene| {
        let keys = scene.inputs.last().map_or(Keys::of(&[Key::Forward, Key::Sneak]), |run| run.keys);
        scene.inputs.push(Run::new(keys, 20));
    });
    let playback = sneak.theatre.playback.clone();
    let then_show_it = use_follow_up(runs.len(), move || playback.stop_at(usize::MAX));
    let add = move |event| {
        then_show_it.emit(());
        append.emit(event);
    };
    html! {
        <div class="stack">
            <h2>{lang.keys_title()}</h2>
            <Lanes sneak={sneak.clone()} />
            {(*rows).clone()}
            <div class="row centred">
                {button(lang.run_add(), "", add.into())}
                if runs.len() > MOST_ROWS { <p class="hint">{lang.runs_shown(first + 1, last, runs.len())}</p> }
            </div>
        </div>
    }
}

fn row(app: &App, place: usize, run: Run) -> Html {
    let lang = app.lang;
    let key = |key: Key| {
        let flip = on_click(app, move |scene| {
            scene.inputs.get_mut(place).into_iter().for_each(|run| run.keys = run.keys.toggled(key))
        });
        toggle(key_name(key, lang).into(), run.keys.holds(key), flip)
    };
    let read_ticks = on_text(app, move |scene, text| {
        typed::whole_in(text, 1..=MOST_PLAYED as i32).map(|ticks| scene.inputs[place].ticks = ticks as u32)
    });
    // An empty yaw keeps the one before.
    let read_yaw = on_text(app, move |scene, text| {
        (!text.trim().is_empty()).then(|| typed::number(text)).transpose().map(|yaw| scene.inputs[place].yaw = yaw)
    });
    let remove = on_click(app, move |scene| {
        if place < scene.inputs.len() {
            scene.inputs.remove(place);
        }
    });
    html! {
        <div class="run" role="group" aria-label={lang.run_number(place + 1)}>
            <div class="run-keys">{for Key::ALL.map(key)}</div>
            {field(lang, lang.run_ticks(), run.ticks.to_string(), read_ticks)}
            {field(lang, lang.run_yaw(), run.yaw.map(exact).unwrap_or_default(), read_yaw)}
            {icon_button(Icon::CLOSE, lang.run_remove(), true, remove)}
        </div>
    }
}
