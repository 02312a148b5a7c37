//! How far the mouse must move to reach each mark.

use sneaksense_core::angle::Mark;
use sneaksense_core::mouse::{CM_PER_INCH, Loaded, Mouse, inches_for_counts};
use sneaksense_formats::link::Document;
use sneaksense_formats::number::{exact, grouped, significant};
use sneaksense_formats::sensitivity::{self, Unit, percent};
use sneaksense_messages::Lang;
use yew::prelude::*;

use crate::state::App;
use crate::tools::mouse::dpi_field;
use crate::ui::{self, Field, Table, notice};
use crate::views::yaw::plot::mark_name;

pub fn table(document: &Document, lang: Lang) -> Table {
    let rules = document.release.rules();
    let mouse = Mouse::load(document.mouse.sensitivity, &rules);
    let row = |mark: Mark| {
        let name = mark_name(mark, lang).to_owned();
        let Some(yaw) = mark.yaw(&rules) else {
            return vec![name, dash(), dash(), dash(), lang.yaw_not_in(document.release)];
        };
        let sign = if yaw < 0.0 { "-" } else { "" };
        let at = format!("{sign}{}°", grouped(yaw.abs() as u64));
        // The last step to the mark is the hardest.
        let Some((at_once, _)) = mouse.least_turn_at(yaw.abs().next_down()) else {
            return vec![name, at, dash(), dash(), lang.yaw_unreachable().to_owned()];
        };
        let counts = mouse.counts_for(yaw.into()).abs().ceil().max(1.0);
        let slowly = match mouse.creep(u32::MAX, yaw.abs()) {
            reached if reached.yaw >= yaw.abs() => lang.yaw_slow_counts(grouped(reached.counts.into())),
            stalled => lang.yaw_stalls(format!("{sign}{}°", whole(stalled.yaw)), grouped(at_once.into())),
        };
        vec![name, at, grouped(counts as u64), length(inches_for_counts(counts, document.mouse.dpi)), slowly]
    };
    let header = [lang.yaw_mark(), lang.yaw_name(), lang.yaw_counts(), lang.yaw_distance(), lang.yaw_slowly()];
    Table { header: header.map(str::to_owned).into(), rows: Mark::ALL.map(row).into() }
}

fn dash() -> String {
    "–".to_owned()
}

fn whole(size: f32) -> String {
    if size >= 1.0 { grouped(size as u64) } else { exact(size) }
}

fn length(inches: f64) -> String {
    match inches * CM_PER_INCH {
        cm @ ..100.0 => significant(cm, 3) + " cm",
        cm @ ..100_000.0 => significant(cm / 100.0, 3) + " m",
        cm => significant(cm / 100_000.0, 3) + " km",
    }
}

pub fn panel(app: &App) -> Html {
    let (lang, written) = (app.lang, app.document.mouse.sensitivity);
    let on_text = app.reader(|document, text| {
        sensitivity::typed(text, Unit::Percent).map(|reading| document.mouse.set_sensitivity(reading.value))
    });
    let release = app.document.release;
    let range_note = sensitivity::range_note(Loaded::new(written, &release.rules()), release);
    let Table { header, rows } = table(&app.document, lang);
    let header: Vec<&str> = header.iter().map(String::as_str).collect();
    let rows = rows.into_iter().map(|cells| cells.into_iter().map(Html::from).collect());
    html! {
        <>
            <div class="fields">
                <Field {lang} label={lang.mouse_sensitivity()} unit="%" value={percent(written)} {on_text}
                    hint={lang.yaw_raw_value(exact(written))} />
                {dpi_field(app)}
            </div>
            if let Some(note) = range_note { {notice("note", note.text(lang))} }
            {ui::table(lang.yaw_limits_caption(), &header, rows.collect(), None)}
        </>
    }
}
