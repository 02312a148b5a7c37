//! The Data tab: the ticks as a table, a page at a time, and as CSV.

use sneaksense_core::explain::Frame;
use sneaksense_core::geometry::Axis;
use sneaksense_formats::number::exact;
use sneaksense_formats::tick_csv;
use sneaksense_messages::Lang;
use yew::prelude::*;

use crate::ui::{Icon, Table, button, checkbox, files, icon_button, table, toggle};
use crate::views::sneak::{SneakProps, keys_name, use_tick};

const PAGE: usize = 12;

fn header(lang: Lang) -> Vec<String> {
    let mut header = vec![lang.tick().to_owned()];
    header.extend(Axis::ALL.map(|axis| axis.name().to_owned()));
    header.extend(Axis::ALL.map(|axis| lang.start_velocity(axis.name())));
    header.extend([lang.data_keys(), lang.data_state()].map(str::to_owned));
    header
}

fn cells(tick: usize, frame: &Frame, all_digits: bool, lang: Lang) -> Vec<String> {
    let player = &frame.player;
    let numbers = [player.pos.to_array(), player.vel.to_array()];
    let state = match player.on_ground {
        _ if frame.tick.held() => lang.mark_held(),
        true => lang.state_ground(),
        false => lang.state_air(),
    };
    let mut cells = vec![tick.to_string()];
    cells.extend(
        numbers.as_flattened().iter().map(|&value| if all_digits { exact(value) } else { format!("{value:.5}") }),
    );
    cells.extend([keys_name(frame.keys, lang), state.to_owned()]);
    cells
}

/// Every frame, for a wiki.
pub fn tick_table(frames: &[Frame], lang: Lang) -> Table {
    Table {
        header: header(lang),
        rows: frames.iter().enumerate().map(|(tick, frame)| cells(tick, frame, false, lang)).collect(),
    }
}

#[component]
pub fn Data(SneakProps { sneak }: &SneakProps) -> Html {
    let (lang, playback, frames) = (sneak.app.lang, &sneak.theatre.playback, &sneak.run.recording.frames);
    let tick = use_tick(playback, frames.len() - 1);
    let all_digits = use_state(|| false);
    let shows_velocity = use_state(|| false);
    let first = tick / PAGE * PAGE;
    let go_to = |tick: usize| {
        let playback = playback.clone();
        Callback::from(move |_| playback.stop_at(tick))
    };
    let rows = use_memo((sneak.clone(), first, *all_digits), |_| {
        let row = |(tick, frame)| {
            let mut row: Vec<Html> = cells(tick, frame, *all_digits, lang).into_iter().map(Html::from).collect();
            row[0] = button(&tick.to_string(), "tick", go_to(tick));
            row
        };
        (first..).zip(&frames[first..]).take(PAGE).map(row).collect::<Vec<_>>()
    });
    let header = header(lang);
    let column_group = |label: &str, is_velocity: bool| {
        let chosen = shows_velocity.clone();
        toggle(label.into(), *chosen == is_velocity, (move |_| chosen.set(is_velocity)).into())
    };
    let (run, digits) = (sneak.run.clone(), all_digits.setter());
    let save = move |_| files::download("sneaksense-ticks.csv", "text/csv", &tick_csv::write(&run.recording));
    html! {
        <>
            <div class="row">
                {icon_button(Icon::BACK, lang.data_earlier(), first > 0, go_to(first.saturating_sub(PAGE)))}
                {icon_button(Icon::FORWARD, lang.data_later(), first + PAGE < frames.len(), go_to(first + PAGE))}
                <span class="on-phones">{column_group(lang.data_position(), false)}{column_group(lang.data_velocity(), true)}</span>
                {checkbox(lang.data_all_digits(), *all_digits, (move |all| digits.set(all)).into())}
                {button(lang.data_save_csv(), "", save.into())}
            </div>
            <div class={classes!("ticks", shows_velocity.then_some("of-velocity"))}>
                {table(lang.data_table(), &header.iter().map(String::as_str).collect::<Vec<_>>(), (*rows).clone(), Some(tick - first))}
            </div>
        </>
    }
}
