//! Play, pause, step, scrub and speed, with the numbers of the present tick.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::playback::use_tick;
use super::theatre::SneakProps;
use super::timeline;
use super::words::{keys_name, length};
use crate::ui::{Icon, Picture, Surface, icon_button, select};

const SPEEDS: [f64; 5] = [0.1, 0.25, 0.5, 1.0, 2.0];

#[component]
pub fn Transport(SneakProps { sneak }: &SneakProps) -> Html {
    let (lang, playback, recording) = (sneak.app.lang, &sneak.theatre.playback, &sneak.run.recording);
    let tick = use_tick(playback, recording.ticks());
    let draw = use_callback(sneak.clone(), |surface: Surface, sneak| {
        timeline::draw(&surface, &sneak.run, sneak.theatre.playback.time(), sneak.app.lang);
    });
    let step = |by: isize| {
        let playback = playback.clone();
        Callback::from(move |_| playback.stop_at(playback.tick().saturating_add_signed(by)))
    };
    let [toggled, scrubbed, sped] = [(); 3].map(|()| playback.clone());
    let toggle = move |_| if toggled.is_playing() { toggled.stop_at(toggled.tick()) } else { toggled.play() };
    let oninput = move |event: InputEvent| {
        scrubbed.stop_at(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    };
    let set_speed = move |place: usize| sped.speed.set(SPEEDS[place]);
    let speed = SPEEDS.iter().position(|&speed| speed == playback.speed.get()).unwrap_or(0);
    let (icon, action) = if playback.is_playing() { (Icon::PAUSE, lang.pause()) } else { (Icon::PLAY, lang.play()) };

    let frame = &recording.frames[tick];
    let moved = frame.player.pos - recording.frames[tick.saturating_sub(1)].player.pos;
    let reading = |class: &'static str, name: &'static str, blocks: f64| html! { <span {class}>{name}<b>{length(blocks)}</b></span> };
    html! {
        <div class="transport">
            <div class="step-buttons">
                {icon_button(icon, action, true, toggle.into())}
                {icon_button(Icon::BACK, lang.previous_tick(), true, step(-1))}
                {icon_button(Icon::FORWARD, lang.next_tick(), true, step(1))}
            </div>
            <div class="timeline">
                <Picture label={lang.timeline_described()} class="" {draw} repaint={sneak.theatre.camera.repaint.clone()} />
                <input type="range" aria-label={lang.tick()} min="0" max={recording.ticks().to_string()} value={tick.to_string()} {oninput} />
            </div>
            {select(lang.playback_speed(), "bare", SPEEDS.map(|speed| format!("{speed}×")).into(), speed, set_speed.into())}
            <span class="clock">{lang.tick_of(tick, recording.ticks())}</span>
            <p class="readings">
                {reading("wanted", lang.move_wanted(), frame.tick.wanted.reach())}
                {reading("made", lang.move_made(), moved.reach())}
                {reading("kept", lang.velocity_kept(), frame.player.vel.reach())}
                <span class="held-keys">{keys_name(frame.keys, lang)}</span>
            </p>
        </div>
    }
}
