//! Turning by an angle, and the sensitivities that do it exactly.

use sneaksense_core::angle::TableEntries;
use sneaksense_core::mouse::{Mouse, dpi_for_same_feel};
use sneaksense_core::search::exact::{ExactSensitivity, exact_near};
use sneaksense_formats::link::mouse::{ANGLE_RANGE, DPI_RANGE};
use sneaksense_formats::number::{exact, significant};
use sneaksense_formats::typed;
use yew::prelude::*;

use super::distance::dpi_field;
use super::options_file::line_to_paste;
use crate::state::App;
use crate::ui::{Field, button, notice, table};
use crate::views::mouse::{menu_label, signed_count};

const MOST_ANSWERS: usize = 8;

pub fn panel(app: &App) -> Html {
    let (lang, settings) = (app.lang, app.document.mouse);
    let mouse = Mouse::load(settings.sensitivity, &app.document.release.rules());
    let on_text =
        app.reader(|document, text| typed::number_in(text, ANGLE_RANGE).map(|angle| document.mouse.angle = angle));
    html! {
        <>
            <div class="fields">
                <Field {lang} label={lang.turns_angle()} unit="°" value={exact(settings.angle)} {on_text} />
                {dpi_field(app)}
            </div>
            <div class="turns snug">
                <div class="stack"><h2>{lang.turns_heading()}</h2>{landings(app, &mouse)}</div>
                <div class="stack exact"><h2>{lang.exact_heading()}</h2>{exact_values(app, &mouse)}</div>
                {line_to_paste(app)}
            </div>
        </>
    }
}

fn landings(app: &App, mouse: &Mouse) -> Html {
    let (lang, angle, rules) = (app.lang, app.document.mouse.angle, app.document.release.rules());
    let Some(turn) = mouse.turn_by(angle) else { return notice("note", lang.turns_none()) };
    let entry = |yaw: f32| TableEntries::steering(yaw, &rules).sin;
    let wanted = entry(angle as f32);
    let row = |(way, yaw): (&'static str, f32)| {
        let landed = if entry(yaw) == wanted { wanted.to_string() } else { lang.turns_other_entry(entry(yaw)) };
        vec![way.into(), exact(yaw).into(), significant(f64::from(yaw) - angle, 2).into(), landed.into()]
    };
    let header = [lang.turns_way(), lang.turns_yaw(), lang.turns_error(), lang.turns_entry()];
    let rows = [(lang.turns_flick(), turn.flick), (lang.turns_slow(), turn.slow)].map(row);
    html! {
        <>
            <p>{lang.turns_caption(signed_count(turn.counts), exact(angle), wanted)}</p>
            {table(lang.turns_heading(), &header, rows.into(), None)}
        </>
    }
}

fn exact_values(app: &App, mouse: &Mouse) -> Html {
    let (lang, settings, rules) = (app.lang, app.document.mouse, app.document.release.rules());
    let answers = exact_near(mouse.step(), settings.angle, MOST_ANSWERS, &rules);
    if answers.is_empty() {
        return notice("note", &lang.exact_none(exact(settings.angle)));
    }
    let row = |&answer: &ExactSensitivity| {
        let dpi = dpi_for_same_feel(mouse.step(), settings.dpi, answer.step).round();
        let take = app.setter(move |document, _: MouseEvent| {
            document.mouse.set_sensitivity(answer.written);
            document.mouse.dpi = dpi.clamp(*DPI_RANGE.start(), *DPI_RANGE.end());
        });
        let step = match answer.fraction() {
            (whole, 1.0) => format!("{whole}°"),
            (numerator, denominator) => format!("{numerator}/{denominator}°"),
        };
        let label = menu_label(&Mouse::load(answer.written, &rules));
        let value = button(&exact(answer.written), "value", take);
        vec![value, label.into(), step.into(), signed_count(answer.counts).into(), exact(dpi).into()]
    };
    let header = [lang.exact_value(), lang.exact_menu(), lang.exact_step(), lang.exact_counts(), "DPI"];
    let current = answers.iter().position(|answer| answer.written == settings.sensitivity);
    html! {
        <>
            <p>{lang.exact_caption(exact(settings.angle))}</p>
            {table(lang.exact_heading(), &header, answers.iter().map(row).collect(), current)}
        </>
    }
}
