//! DPI and the distance of a full turn.

use sneaksense_core::mouse::{CM_PER_INCH, Mouse, dpi_for_inches, inches_per_turn, step_for_inches};
use sneaksense_formats::link::mouse::DPI_RANGE;
use sneaksense_formats::number::{exact, significant};
use sneaksense_formats::typed;
use sneaksense_messages::Message;
use yew::prelude::*;

use crate::state::{App, ViewProps};
use crate::ui::{field, select};

pub fn dpi_field(app: &App) -> Html {
    let on_text = app.reader(|document, text| typed::number_in(text, DPI_RANGE).map(|dpi| document.mouse.dpi = dpi));
    field(app.lang, app.lang.dpi_label(), exact(app.document.mouse.dpi), on_text)
}

#[component]
pub fn Distance(ViewProps { app, .. }: &ViewProps) -> Html {
    let keeps_dpi = use_state(|| false);
    let (lang, settings) = (app.lang, app.document.mouse);
    let step = Mouse::load(settings.sensitivity, &app.document.release.rules()).step();
    let inches = inches_per_turn(step, settings.dpi);
    let shown = |per_inch: f64| if inches.is_finite() { significant(inches * per_inch, 5) } else { String::new() };
    let distance_field = |label: &str, per_inch: f64| {
        let keeps_dpi = *keeps_dpi;
        let on_text = app.reader(move |document, text| {
            let inches = typed::number_in(text, 0.001..=1e6)? / per_inch;
            if keeps_dpi {
                document.mouse.wish_for(step_for_inches(settings.dpi, inches), document.release);
                // The step is a means here, so how exactly it was met is of no interest.
                document.mouse.wish = None;
            } else {
                document.mouse.dpi = typed::number_in(&significant(dpi_for_inches(step, inches), 6), DPI_RANGE)
                    .map_err(|_| Message::new(|lang| lang.dpi_out_of_reach(DPI_RANGE.start(), DPI_RANGE.end())))?;
            }
            Ok(())
        });
        field(lang, label, shown(per_inch), on_text)
    };
    let choices = vec!["DPI".to_owned(), lang.mouse_sensitivity().to_owned()];
    let on_choose = {
        let keeps_dpi = keeps_dpi.clone();
        Callback::from(move |place| keeps_dpi.set(place == 1))
    };
    html! {
        <>
            <div class="fields wide">
                {dpi_field(app)}
                {distance_field(lang.dpi_cm(), CM_PER_INCH)}
                {distance_field(lang.dpi_inches(), 1.0)}
                {select(lang.dpi_distance_sets(), "", choices, usize::from(*keeps_dpi), on_choose)}
            </div>
            if inches.is_finite() {
                <p>{lang.dpi_answer(exact(settings.dpi), shown(CM_PER_INCH), shown(1.0))}</p>
            } else {
                <p>{lang.mouse_answer_still()}</p>
            }
        </>
    }
}
