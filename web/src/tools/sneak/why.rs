//! The Why tab: one tick, step by step.

use std::rc::Rc;

use sneaksense_core::explain::{Footing, supported_region, ticks_until_safe};
use sneaksense_core::geometry::{Aabb, Axis};
use sneaksense_core::movement::Pass;
use sneaksense_formats::number::exact;
use sneaksense_messages::Lang;
use yew::prelude::*;

use super::why_steps::{Figure, Step, steps};
use crate::scene::{Plane, Viewport, draw_ghost};
use crate::ui::{Align, Surface, copyable, toggle};
use crate::views::sneak::{Layer, Moment, SceneRun, SneakProps, draw_probe, length, use_layer, use_tick};

/// How far around the player the supported region is drawn, in blocks.
const REGION_SIGHT: f64 = 6.0;

#[component]
pub fn Why(SneakProps { sneak }: &SneakProps) -> Html {
    let (lang, run, playback) = (sneak.app.lang, &sneak.run, &sneak.theatre.playback);
    {
        let (playback, key_tick) = (playback.clone(), run.recording.key_tick());
        use_effect_with(sneak.app.document.stage.story(), move |_| {
            if playback.is_playing() || playback.tick() == 0 {
                playback.stop_at(key_tick);
            }
        });
    }
    let tick = use_tick(playback, run.recording.ticks());
    let choice = use_state(|| None::<(usize, usize)>);
    let steps = Rc::new(steps(run, tick, lang));
    let chosen = choice.filter(|&(its_tick, place)| its_tick == tick && place < steps.len()).map(|(_, place)| place);
    let [before, after] = [tick.saturating_sub(1), tick].map(|tick| run.recording.frames[tick].player);
    let region = supported_region(
        &mut run.simulator.borrow_mut(),
        if after.on_ground { after.pos } else { before.pos },
        REGION_SIGHT,
    );
    use_layer(&sneak.theatre, Rc::new(Inspector { lang, steps: steps.clone(), chosen, region, before: before.hitbox }));

    let step = |(place, step): (usize, &Step)| {
        let (choice, theatre, is_chosen) = (choice.clone(), sneak.theatre.clone(), chosen == Some(place));
        let axis = step.pass.and_then(|pass| [Axis::X, Axis::Z].get(pass as usize).copied());
        let choose = move |_| {
            // A step along one axis shows only from that side.
            theatre.side_axis.set(axis.or(theatre.side_axis.get()));
            theatre.playback.stop_at(tick);
            choice.set((!is_chosen).then_some((tick, place)));
        };
        let class = step.pass.map(|pass| ["x", "z", "both"][pass as usize]);
        let content =
            html! { <span>if !step.heading.is_empty() { <b {class}>{&step.heading}</b>{" "} }{&step.text}</span> };
        html! { <li>{toggle(content, is_chosen, choose.into())}</li> }
    };
    html! {
        <div class="columns">
            <div class="stack">
                <h2>{lang.why_title(tick)}</h2>
                <ol class="why-steps">{for steps.iter().enumerate().map(step)}</ol>
                <p class="hint">{if tick == 0 { lang.why_before_start() } else { lang.why_hint() }}</p>
            </div>
            <div class="stack">
                <h2>{lang.footing_title()}</h2>
                {footing(run, tick, lang)}
                <p class="hint">{lang.region_legend()}</p>
            </div>
        </div>
    }
}

fn footing(run: &SceneRun, tick: usize, lang: Lang) -> Html {
    let player = &run.recording.frames[tick].player;
    let edge = match run.footing(tick) {
        Footing::EdgeAt(gap) => {
            html! { <>{lang.footing_edge()}{" "}<b>{copyable(lang, length(gap.reach()), exact(gap.reach()))}</b></> }
        }
        Footing::NoEdgeInSight => lang.footing_far().into(),
        Footing::Unsupported => return html! { <p>{lang.footing_none()}</p> },
    };
    let wait = ticks_until_safe(&mut run.simulator.borrow_mut(), player);
    let advice = match wait {
        None | Some(0) => String::new(),
        Some(1) => lang.let_go_after_one().to_owned(),
        Some(ticks) => lang.let_go_after(ticks),
    };
    let (class, verdict) = if wait == Some(0) { ("safe", lang.let_go_safe()) } else { ("error", lang.let_go_unsafe()) };
    html! { <><p>{edge}</p><p><b {class}>{verdict}</b>{" "}{advice}</p></> }
}

struct Inspector {
    lang: Lang,
    steps: Rc<Vec<Step>>,
    chosen: Option<usize>,
    region: Vec<Aabb>,
    before: Aabb,
}

impl Layer for Inspector {
    fn adjust(&self, moment: &mut Moment) {
        // A step starts from where the last tick ended.
        if self.chosen.is_some() {
            moment.hitbox = self.before;
            moment.feet = (self.before.min + self.before.max).scaled(0.5).with_y(self.before.min.y);
            moment.is_annotated = false;
        }
    }

    fn draw(&self, surface: &Surface, viewport: &Viewport) {
        let palette = surface.palette;
        if viewport.plane == Plane::Above {
            surface.begin();
            self.region.iter().for_each(|top| _ = surface.rectangle(viewport.place(top.min), viewport.place(top.max)));
            surface.opacity(0.13);
            surface.fill(palette.accent);
            surface.opacity(1.0);
        }
        for (place, step) in self.steps.iter().enumerate() {
            let colour = match step.pass {
                Some(Pass::X) => palette.x,
                Some(Pass::Z) => palette.z,
                Some(Pass::Both) => palette.both,
                None => palette.warning,
            };
            match (step.figure, self.chosen) {
                (Figure::Probe { region, .. }, None) if viewport.plane == Plane::Above => {
                    draw_ghost(surface, viewport, &region, colour)
                }
                (Figure::Body(body), Some(chosen)) if chosen == place => draw_probe(surface, viewport, &body, colour),
                (Figure::Probe { region, ground }, Some(chosen)) if chosen == place => {
                    draw_probe(surface, viewport, &region, colour);
                    let (a, b) = (viewport.place(region.min), viewport.place(region.max));
                    let (verdict, colour) = if ground {
                        (self.lang.probe_ground(), palette.accent)
                    } else {
                        (self.lang.probe_void(), palette.danger)
                    };
                    surface.label(verdict, ((a.0 + b.0) / 2.0, a.1.max(b.1) + 14.0), Align::Centre, colour);
                }
                _ => {}
            }
        }
    }
}
