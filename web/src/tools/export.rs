//! A run in the players' formats: Mothball, macros, and a `/tp` to any tick.

use std::rc::Rc;

use sneaksense_core::angle::facing;
use sneaksense_core::geometry::Axis;
use sneaksense_core::movement::{Player, Simulator};
use sneaksense_core::scene::{Scene, SceneError};
use sneaksense_formats::link::View;
use sneaksense_formats::mothball::{self, Readout, Written};
use sneaksense_formats::movement::each_tick;
use sneaksense_formats::number::{exact, grouped, rounded};
use sneaksense_formats::{commands, macros, scene_error, typed};
use sneaksense_messages::Lang;
use yew::prelude::*;

use crate::state::{App, ViewProps};
use crate::ui::{CopyButton, Field, button, copyable, files, notice, table};
use crate::views::lineup::{played_scene, runnable_scene};

/// Exports the open view's run: the scene's inputs, or the line-up's chosen steps.
#[component]
pub fn ExportPanel(ViewProps { app, .. }: &ViewProps) -> Html {
    let lang = app.lang;
    let scene = use_memo(app.clone(), |App { document, .. }| match document.view {
        View::Lineup => played_scene(document),
        _ => runnable_scene(document),
    });
    let ticks = scene.ticks();
    let written =
        use_memo(app.clone(), |_| (ticks <= macros::MOST_TICKS).then(|| mothball::write(&scene).ok()).flatten());
    let chosen = use_state(|| None::<u64>);
    let tick = chosen.unwrap_or(ticks).min(ticks);
    let (before, after) = match around(&scene, tick) {
        Ok(players) => players,
        Err(error) => return notice("error", scene_error::explain(error).text(lang)),
    };
    let on_text = Callback::from(move |text: String| {
        typed::whole_in(&text, 0..=ticks as i32).map(|tick| chosen.set(Some(tick as u64)))
    });
    html! {
        <div class="columns export">
            <div class="stack">
                if let Some(written) = &*written {
                    {string(written, ticks, lang)}
                    {downloads(&scene, lang)}
                } else {
                    {notice("note", &lang.export_too_long(grouped(macros::MOST_TICKS)))}
                }
            </div>
            <div class="stack">
                <Field {lang} label={lang.export_tick()} hint={lang.export_tick_range(ticks)} value={tick.to_string()} {on_text} />
                {text_to_copy(commands::teleport(scene.release, after.pos, after.yaw), lang.export_copy_teleport(), lang)}
                if facing(after.yaw) != after.yaw { <p class="hint">{lang.export_yaw_wrapped(exact(after.yaw))}</p> }
                if tick > 0 { {readout(&before, &after, lang)} }
            </div>
        </div>
    }
}

/// The player before and after a tick. Tick 0 is the start.
fn around(scene: &Scene, tick: u64) -> Result<(Player, Player), SceneError> {
    let mut simulator = Simulator::new(scene)?;
    let mut player = simulator.spawn(&scene.start)?;
    let mut before = player;
    for (keys, yaw) in each_tick(scene).take(tick as usize) {
        before = player;
        player.yaw = yaw;
        simulator.step(&mut player, keys);
    }
    Ok((before, player))
}

fn text_to_copy(text: String, label: &'static str, lang: Lang) -> Html {
    html! {
        <>
            <pre role="group" aria-label={label} tabindex="0">{&text}</pre>
            <div><CopyButton {lang} {text} {label} /></div>
        </>
    }
}

fn string(written: &Written, ticks: u64, lang: Lang) -> Html {
    html! {
        <>
            <h2>{"Mothball"}</h2>
            if written.ticks > 0 { {text_to_copy(written.text.clone(), lang.export_copy_mothball(), lang)} }
            if ticks == 0 { <p class="hint">{lang.export_no_ticks()}</p> }
            if written.ticks < ticks { {notice("note", &lang.export_mothball_stops(written.ticks + 1))} }
        </>
    }
}

fn downloads(scene: &Rc<Scene>, lang: Lang) -> Html {
    let download = |format: macros::Format, label: &str, name: &'static str, mime: &'static str| {
        let scene = scene.clone();
        let save =
            move |_| macros::write(&scene, format).into_iter().for_each(|text| files::download(name, mime, &text));
        button(&lang.export_save(label), "", save.into())
    };
    html! {
        if scene.ticks() > 0 {
            <h2>{lang.export_macros()}</h2>
            <div class="row">
                {download(macros::Format::MpkCsv, "MPK CSV", "sneaksense-macro.csv", "text/csv")}
                {download(macros::Format::CyvJson, "Cyv JSON", "sneaksense-macro.json", "application/json")}
            </div>
            <p class="hint">{lang.export_macros_help()}</p>
        }
    }
}

fn readout(before: &Player, after: &Player, lang: Lang) -> Html {
    let late = Readout::of_tick(before.pos, after.pos);
    let row = |name: &'static str, value: &dyn Fn(Axis) -> f64| {
        let cell = |axis| copyable(lang, rounded(value(axis), 7), exact(value(axis)));
        vec![name.into(), cell(Axis::X), cell(Axis::Z)]
    };
    let rows = vec![
        row(lang.export_game_position(), &|axis| after.pos[axis]),
        row(lang.export_game_velocity(), &|axis| after.vel[axis]),
        row(lang.export_mothball_position(), &|axis| late.pos[axis]),
        row(lang.export_mothball_velocity(), &|axis| late.vel[axis]),
        row("Mothball b", &|axis| late.blocks(axis)),
        row("Mothball mm", &|axis| late.momentum(axis)),
    ];
    html! {
        <>
            {table(lang.export_readout(), &[lang.export_readout(), "X", "Z"], rows, None)}
            <p class="hint">{lang.export_readout_help()}</p>
        </>
    }
}
