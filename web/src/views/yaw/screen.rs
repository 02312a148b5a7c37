//! The first screen.

use sneaksense_core::angle::{Compass, Condition, TableEntries, spacing};
use sneaksense_core::mouse::{Mouse, PERCENT_PER_UNIT};
use sneaksense_core::version::Rules;
use sneaksense_formats::f3::facing_text;
use sneaksense_formats::link::yaw::YawSettings;
use sneaksense_formats::number::{exact, grouped, rounded, significant};
use sneaksense_messages::Lang;
use yew::prelude::*;

use super::dial::Dial;
use super::plot;
use crate::chart::{Viewer, chart};
use crate::state::ViewProps;
use crate::ui::{Field, Picture, Surface};

#[component]
pub fn YawView(ViewProps { app, children }: &ViewProps) -> Html {
    let viewer = use_memo((), |()| Viewer::default());
    let (lang, settings, rules) = (app.lang, app.document.yaw, app.document.release.rules());
    let yaw = settings.yaw();
    let mouse = Mouse::load(app.document.mouse.sensitivity, &rules);
    let read_yaw = app.reader(|document, text| YawSettings::from_text(text).map(|yaw| document.yaw = yaw));
    let float = exact(f64::from(yaw));
    let hint = if float == settings.text() { String::new() } else { lang.yaw_becomes(float) };
    html! {
        <>
            <div class="first-screen">
                {chart(lang, lang.yaw_chart_text(), &viewer, plot::subject(app), Html::default())}
                <div class="stack">
                    <Field {lang} label={lang.yaw_name()} unit="°" value={settings.text()} {hint} on_text={read_yaw} />
                    {facts(yaw, rules, lang)}
                </div>
            </div>
            <p class="answer" aria-live="polite">{turning(yaw, &mouse, lang)}{" "}{moving(yaw, &rules, lang)}</p>
            {children.clone()}
        </>
    }
}

fn facts(yaw: f32, rules: Rules, lang: Lang) -> Html {
    let heading = TableEntries::steering(yaw, &rules).heading();
    let gain = significant(heading.gain(), 6);
    let point = match Compass::of(yaw, &rules) {
        Compass::South => lang.yaw_south(),
        Compass::West => lang.yaw_west(),
        Compass::North => lang.yaw_north(),
        Compass::East => lang.yaw_east(),
    };
    let draw = move |surface: Surface| {
        let radius = surface.width.min(surface.height) / 2.0 - Dial::MARGIN;
        let dial = Dial { centre: (surface.width / 2.0, surface.height / 2.0), radius: radius.max(1.0) };
        dial.draw(&surface, lang);
        surface.begin().line(&[dial.centre, dial.faced(yaw, &rules)]).stroke(surface.palette.muted, 1.0);
        surface.begin().circle(dial.faced(yaw, &rules), 3.0).fill(surface.palette.muted);
        surface.arrow(dial.centre, dial.tip(heading), surface.palette.accent, 3.0);
    };
    let fact = |name: &'static str, value: String| html! { <div><dt class="hint">{name}</dt><dd>{value}</dd></div> };
    html! {
        <div class="facts">
            <dl>
                {fact(lang.yaw_facing(), format!("{}° {point}", facing_text(yaw)))}
                {fact(lang.yaw_gap(), significant(spacing(yaw).into(), 4) + "°")}
                {fact(lang.yaw_strength(), format!("× {gain}"))}
            </dl>
            <Picture class="dial" label={lang.yaw_figure(rounded(heading.direction(), 1), gain)} {draw} />
        </div>
    }
}

/// What the fewest counts do, in the way that makes the yaw grow.
fn turning(yaw: f32, mouse: &Mouse, lang: Lang) -> String {
    let percent = significant(mouse.sensitivity() * PERCENT_PER_UNIT, 4);
    match mouse.least_turn_at(yaw) {
        // The sentence about the hang says enough.
        Some((_, degrees)) if degrees.is_infinite() => String::new(),
        Some((1, degrees)) => lang.yaw_count_turns(significant(degrees, 4), percent),
        Some((counts, degrees)) => lang.yaw_count_lost(percent, grouped(counts.into()), significant(degrees, 4)),
        None => lang.yaw_never_turns(percent),
    }
}

fn moving(yaw: f32, rules: &Rules, lang: Lang) -> String {
    let entries = TableEntries::steering(yaw, rules);
    match Condition::of(yaw, rules) {
        Condition::Hangs => lang.yaw_hangs().to_owned(),
        Condition::Frozen => lang.yaw_frozen().to_owned(),
        Condition::Fading => lang.yaw_fading().to_owned(),
        Condition::Normal if entries.is_half_angle() => {
            lang.yaw_is_half_angle(significant(entries.heading().gain(), 6))
        }
        Condition::Normal => String::new(),
    }
}
