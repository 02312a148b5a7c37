//! The tabs under the Yaw view, and what it gives to the Share dialog.

mod angles;
mod limits;

use sneaksense_core::mouse::Mouse;
use sneaksense_formats::link::Document;
use sneaksense_messages::Lang;
use yew::Html;

pub use limits::table;

use crate::state::App;
use crate::ui::{self, Tab};
use crate::views::yaw::plot;

pub fn tabs(app: &App) -> Html {
    let tabs = vec![
        Tab::plain(app, "angles", app.lang.yaw_tab_angles(), angles::panel),
        Tab::plain(app, "limits", app.lang.yaw_tab_limits(), limits::panel),
    ];
    ui::tabs(app, tabs)
}

/// The chart as it opens, as a standalone SVG document.
pub fn chart_svg(document: &Document, lang: Lang) -> String {
    let (yaw, rules) = (document.yaw.yaw(), document.release.rules());
    let x = plot::home().including(plot::on_stairs(yaw).0);
    crate::chart::to_svg(&plot::plot(x, yaw, &Mouse::load(document.mouse.sensitivity, &rules), &rules, lang))
}
