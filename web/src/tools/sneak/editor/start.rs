//! The start and the effects, typed exactly.

use sneaksense_core::geometry::Axis;
use sneaksense_core::scene::Effect;
use sneaksense_formats::number::exact;
use sneaksense_formats::typed;
use yew::prelude::*;

use super::change::{change, on_text};
use crate::ui::{checkbox, field};
use crate::views::sneak::Sneak;

pub fn start_fields(sneak: &Sneak) -> Html {
    let (app, lang, start) = (&sneak.app, sneak.app.lang, sneak.run.scene.start);
    let position = |axis: Axis| {
        let read = on_text(app, move |scene, text| typed::number(text).map(|value| scene.start.pos[axis] = value));
        field(lang, axis.name(), exact(start.pos[axis]), read)
    };
    let velocity = |axis: Axis| {
        let read = on_text(app, move |scene, text| typed::number(text).map(|value| scene.start.vel[axis] = value));
        field(lang, &lang.start_velocity(axis.name()), exact(start.vel[axis]), read)
    };
    // The run's scene has lost the effects that its release lacks.
    let effects = app.document.scene().effects;
    let effect = |effect: Effect| {
        let name = [lang.effect_speed(), lang.effect_slowness(), lang.effect_jump_boost(), lang.effect_swift_sneak()]
            [effect as usize];
        let read = on_text(app, move |scene, text| {
            typed::whole_in(text, 0..=255).map(|level| scene.effects[effect] = level as u8)
        });
        field(lang, name, effects[effect].to_string(), read)
    };
    let read_yaw = on_text(app, |scene, text| typed::number(text).map(|yaw| scene.start.yaw = yaw));
    let grounded = app.clone();
    let set_ground = move |on_ground| change(&grounded, move |scene| scene.start.on_ground = on_ground);
    html! {
        <div class="stack">
            <h2>{lang.start_title()}</h2>
            <div class="thirds" role="group" aria-label={lang.start_title()}>
                {for Axis::ALL.map(position)}
                {for Axis::ALL.map(velocity)}
                {field(lang, lang.run_yaw(), exact(start.yaw), read_yaw)}
                {checkbox(lang.start_on_ground(), start.on_ground, set_ground.into())}
            </div>
            <h2>{lang.effects_title()}</h2>
            <div class="fields effects">{for Effect::ALL.map(effect)}</div>
        </div>
    }
}
