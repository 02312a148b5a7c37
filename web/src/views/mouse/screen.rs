//! The first screen.

use sneaksense_core::mouse::{Loaded, Mouse};
use sneaksense_formats::number::exact;
use sneaksense_formats::sensitivity::{self, Reading, Unit, percent};
use sneaksense_formats::typed;
use yew::prelude::*;

use super::working::working;
use super::{answer, plot};
use crate::chart::{Viewer, chart};
use crate::state::{App, ViewProps};
use crate::ui::{Field, button, notice, toggle};

#[component]
pub fn MouseView(ViewProps { app, children }: &ViewProps) -> Html {
    let viewer = use_memo((), |()| Viewer::default());
    let last_typed = use_state(|| None::<Reading>);
    let (lang, settings, release) = (app.lang, app.document.mouse, app.document.release);
    let rules = release.rules();
    let mouse = Mouse::load(settings.sensitivity, &rules);

    let read_sensitivity = |unit: Unit| {
        let last_typed = last_typed.clone();
        app.reader(move |document, text| {
            let reading = sensitivity::typed(text, unit)?;
            document.mouse.set_sensitivity(reading.value);
            last_typed.set(Some(reading));
            Ok(())
        })
    };
    let read_step = app.reader(|document, text| {
        typed::number_in(text, sensitivity::STEP_RANGE).map(|wish| document.mouse.wish_for(wish, document.release))
    });
    let flip_log = app.setter(|document, _: MouseEvent| document.mouse.log ^= true);
    let other = last_typed.filter(|reading| reading.value == settings.sensitivity).and_then(|reading| reading.other);
    let field = |label: &'static str, unit: &'static str, value: String, hint: String, on_text| {
        html! { <Field {lang} {label} {unit} {value} {hint} {on_text} /> }
    };
    let menu = lang.mouse_menu_shows(answer::menu_label(&mouse));
    let fields = [
        field(lang.mouse_sensitivity(), "%", percent(settings.sensitivity), menu, read_sensitivity(Unit::Percent)),
        field(lang.mouse_raw_value(), "", exact(settings.sensitivity), String::new(), read_sensitivity(Unit::Raw)),
        field(lang.mouse_one_count(), "°", exact(mouse.step()), String::new(), read_step),
    ];
    let log_toggle = toggle(lang.chart_log().into(), settings.log, flip_log);
    let range_note = sensitivity::range_note(Loaded::new(settings.sensitivity, &rules), release);
    html! {
        <>
            <div class="first-screen">
                {chart(lang, lang.mouse_chart_text(), &viewer, plot::subject(app), log_toggle)}
                <div class="fields">
                    {for fields}
                    if let Some(other) = other { {both_readings(app, other)} }
                </div>
            </div>
            <p class="answer" aria-live="polite">{answer::sentence(&mouse, settings.angle, lang)}</p>
            if let Some(degrees) = settings.wish { {answer::wish(app, degrees)} }
            if let Some(note) = range_note { {notice("note", note.text(lang))} }
            {working(&mouse, settings.wish, lang)}
            {children.clone()}
        </>
    }
}

fn both_readings(app: &App, other: f64) -> Html {
    let (lang, value) = (app.lang, app.document.mouse.sensitivity);
    let take_other = app.setter(move |document, _: MouseEvent| document.mouse.set_sensitivity(other));
    html! {
        <div class="both-readings">
            <p role="status">{lang.mouse_read_as(percent(value), exact(value))}</p>
            {button(&lang.mouse_or_read_as(percent(other), exact(other)), "", take_other)}
        </div>
    }
}
