//! A yaw's entries in the sine table, and the steps to its neighbours.

use sneaksense_core::angle::{TableEntries, Way, facing, next_half_angle, next_significant, spacing};
use sneaksense_formats::link::yaw::YawSettings;
use sneaksense_formats::number::{exact, rounded};
use yew::prelude::*;

use crate::state::App;
use crate::ui::{button, copyable, table};

pub fn panel(app: &App) -> Html {
    html! { <div class="columns snug">{quantities(app)}{neighbours(app)}</div> }
}

fn quantities(app: &App) -> Html {
    let (lang, yaw) = (app.lang, app.document.yaw.yaw());
    let entries = TableEntries::steering(yaw, &app.document.release.rules());
    let heading = entries.heading();
    let float = |value: f32| (exact(value), f64::from(value));
    let entry = |index: u16| (index.to_string(), f64::from(index));
    let rows = [
        (lang.yaw_float(), (exact(f64::from(yaw)), yaw.into())),
        (lang.yaw_facing_full(), float(facing(yaw))),
        (lang.yaw_gap(), float(spacing(yaw))),
        (lang.yaw_sine_entry(), entry(entries.sin)),
        (lang.yaw_cosine_entry(), entry(entries.cos)),
        (lang.yaw_sine(), float(heading.sin)),
        (lang.yaw_cosine(), float(heading.cos)),
        (lang.yaw_gain(), (rounded(heading.gain(), 7), heading.gain())),
        (lang.yaw_direction(), (rounded(heading.direction(), 4), heading.direction())),
    ];
    let rows = rows.map(|(name, (shown, full))| vec![name.into(), copyable(lang, shown, exact(full))]);
    table(lang.yaw_angles_caption(), &[lang.yaw_quantity(), lang.yaw_value()], rows.into(), None)
}

fn neighbours(app: &App) -> Html {
    let (lang, yaw, rules) = (app.lang, app.document.yaw.yaw(), app.document.release.rules());
    let step_to = |next: Option<f32>| match next.filter(|next| next.is_finite()) {
        Some(next) => {
            let go = app.setter(move |document, _: MouseEvent| document.yaw = YawSettings::new(next));
            button(&exact(next), "value", go)
        }
        None => lang.yaw_none().into(),
    };
    let row = |name: &'static str, next: &dyn Fn(Way) -> Option<f32>| {
        vec![name.into(), step_to(next(Way::Down)), step_to(next(Way::Up))]
    };
    let rows = vec![
        row(lang.yaw_float_step(), &|way| Some(way.next(yaw))),
        row(lang.yaw_significant(), &|way| next_significant(yaw, way, &rules)),
        row(lang.yaw_gaining(), &|way| next_half_angle(yaw, way, &rules)),
    ];
    html! {
        <div class="stack">
            {table(lang.yaw_neighbours(), &[lang.yaw_step_to(), lang.yaw_previous(), lang.yaw_next()], rows, None)}
            <p class="hint">{lang.yaw_angles_explained()}</p>
        </div>
    }
}
