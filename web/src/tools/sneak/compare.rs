//! The Compare tab: a second release on the same scene, in the same pictures.

use std::rc::Rc;

use sneaksense_core::explain::{Difference, deciding_difference, first_difference};
use sneaksense_core::geometry::Axis;
use sneaksense_core::version::Release;
use sneaksense_formats::number::exact;
use sneaksense_messages::Message;
use yew::prelude::*;

use super::rule_words::rule_words;
use crate::scene::{Plane, Viewport, draw_player, draw_trail};
use crate::ui::{Align, ReleasePicker, Surface, button, notice, table};
use crate::views::sneak::{Layer, Moment, SceneRun, Sneak, SneakProps, answer, lack_notices, use_layer};

/// A difference of this many blocks is more than rounding.
const VISIBLE: f64 = 1e-4;

struct Comparison {
    other: SceneRun,
    /// What decides between a fall and none, the first difference beyond rounding, and the very first, each with
    /// its title. One that comes no earlier than the one before it is left out.
    differences: Vec<(String, Difference)>,
}

impl Comparison {
    fn new(sneak: &Sneak, release: Release) -> Result<Self, Message> {
        let other = SceneRun::new(&sneak.app.document.scene(), release)?;
        let runs = [&*sneak.run, &other].map(|run| (&run.scene, &run.recording));
        let lang = sneak.app.lang;
        let found = [
            deciding_difference(runs).map(|found| (lang.compare_decided_at(found.tick), found)),
            first_difference(runs, VISIBLE).map(|found| (lang.compare_parts_at(found.tick), found)),
            first_difference(runs, 0.0).map(|found| (lang.compare_bits_at(found.tick), found)),
        ];
        let mut differences: Vec<_> = found.into_iter().flatten().collect();
        differences.dedup_by(|next, kept| next.1.tick >= kept.1.tick);
        Ok(Self { other, differences })
    }
}

#[component]
pub fn Compare(SneakProps { sneak }: &SneakProps) -> Html {
    let (app, lang) = (&sneak.app, sneak.app.lang);
    let usual = if app.document.release == Release::NEWEST { Release::DEFAULT } else { Release::NEWEST };
    let release = app.document.sneak.compare.unwrap_or(usual);
    let comparison = use_memo(sneak.clone(), |sneak| Comparison::new(sneak, release));
    use_layer(&sneak.theatre, Rc::new(Second { sneak: sneak.clone(), comparison: comparison.clone() }));
    let Comparison { other, differences } = match &*comparison {
        Ok(comparison) => comparison,
        Err(error) => return notice("error", error.text(lang)),
    };
    let on_choose = app.setter(|document, release| document.sneak.compare = Some(release));
    let outcome = |run: &SceneRun, class: &'static str| html! { <p><b {class}>{run.scene.release.name()}</b>{" "}{answer(run, lang).0}</p> };
    html! {
        <>
            <div class="row centred">
                <span>{lang.compare_with()}</span>
                <ReleasePicker {lang} label={lang.compare_with()} {release} {on_choose} />
            </div>
            {lack_notices(lang, release, &other.lacks)}
            {outcome(&sneak.run, "safe")}
            {outcome(other, "both")}
            if differences.is_empty() { <p>{lang.compare_same()}</p> }
            <div class="columns">
                {for differences.iter().map(|(title, found)| difference(sneak, other, found, title))}
            </div>
        </>
    }
}

fn difference(sneak: &Sneak, other: &SceneRun, &Difference { tick, ref rules }: &Difference, title: &str) -> Html {
    let lang = sneak.app.lang;
    let mut reasons: Vec<&str> = rules.iter().filter_map(|&rule| rule_words(rule, lang)).collect();
    reasons.dedup();
    if reasons.is_empty() {
        reasons.push(lang.compare_several_rules());
    }
    let values = [&*sneak.run, other].map(|run| {
        let player = &run.recording.frames[tick].player;
        let mut values: Vec<(String, String)> =
            Axis::ALL.map(|axis| (axis.name().to_owned(), exact(player.pos[axis]))).into();
        values.extend(Axis::ALL.map(|axis| (lang.start_velocity(axis.name()), exact(player.vel[axis]))));
        values.push((lang.player_height().to_owned(), exact(player.height)));
        values.push((lang.key_sprint().to_owned(), if player.sprinting { "✓" } else { "✕" }.to_owned()));
        values
    });
    let differing = values[0].iter().zip(&values[1]).filter(|(own, its)| own != its);
    let rows = differing.map(|((name, own), (_, its))| [name, own, its].map(Html::from).into()).collect();
    let playback = sneak.theatre.playback.clone();
    html! {
        <div class="stack difference">
            <div class="row centred"><h2>{title}</h2>{button(lang.compare_show(), "", (move |_| playback.stop_at(tick)).into())}</div>
            {for reasons.into_iter().map(|reason| html! { <p>{reason}</p> })}
            {table(lang.tab_compare(), &[&lang.tick_of(tick, other.recording.ticks()), sneak.run.scene.release.name(), other.scene.release.name()], rows, None)}
        </div>
    }
}

/// The other release's player.
struct Second {
    sneak: Sneak,
    comparison: Rc<Result<Comparison, Message>>,
}

impl Layer for Second {
    fn adjust(&self, moment: &mut Moment) {
        moment.is_annotated = false;
        if let Ok(Comparison { other, .. }) = &*self.comparison {
            moment.camera_frame = moment.camera_frame.union(other.frame(moment.feet));
        }
    }

    fn draw(&self, surface: &Surface, viewport: &Viewport) {
        let Ok(Comparison { other, .. }) = &*self.comparison else { return };
        let (time, palette) = (self.sneak.theatre.playback.time(), surface.palette);
        let (own, its) = (Moment::at(&self.sneak.run, time), Moment::at(other, time));
        draw_trail(surface, viewport, &mut other.path_behind(its.tick).chain([its.feet]), palette.both);
        draw_player(surface, viewport, &its.hitbox, palette.both);
        // One name to each side, so that both can be read while the players coincide.
        let (left, right) = (viewport.place(own.hitbox.min), viewport.place(its.hitbox.max));
        let lift = if viewport.plane == Plane::Above { 10.0 } else { -10.0 };
        surface.label(self.sneak.run.scene.release.name(), (left.0 - 4.0, left.1 + lift), Align::Right, palette.accent);
        surface.label(other.scene.release.name(), (right.0 + 4.0, right.1 - lift), Align::Left, palette.both);
    }
}
