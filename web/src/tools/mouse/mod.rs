//! The tabs under the Mouse view, and what it gives to the Share dialog.

mod distance;
mod options_file;
mod pad;
mod pointer_lock;
mod remarkable;
mod rig;
mod turns;

use sneaksense_formats::link::Document;
use sneaksense_messages::Lang;
use yew::prelude::*;

pub use distance::dpi_field;
pub use remarkable::table;

use crate::state::App;
use crate::ui::{self, Tab};
use crate::views::mouse::plot;

pub fn tabs(app: &App) -> Html {
    let lang = app.lang;
    let tabs = vec![
        Tab::plain(app, "table", lang.mouse_tab_table(), remarkable::panel),
        Tab::plain(app, "turns", lang.mouse_tab_turns(), turns::panel),
        Tab { name: "dpi", label: "DPI", panel: html! { <distance::Distance app={app.clone()} /> } },
        Tab { name: "options", label: "options.txt", panel: html! { <options_file::OptionsFile app={app.clone()} /> } },
        Tab { name: "try", label: lang.mouse_tab_try(), panel: html! { <pad::Pad app={app.clone()} /> } },
    ];
    ui::tabs(app, tabs)
}

/// The chart as it opens, as a standalone SVG document.
pub fn chart_svg(document: &Document, lang: Lang) -> String {
    let written = document.mouse.sensitivity;
    let x = plot::home(document.mouse.log).including(written);
    crate::chart::to_svg(&plot::plot(x, written, &document.release.rules(), lang))
}
