//! The view with all its tools.

use yew::prelude::*;

use super::allowed::{TapsPanel, search_settings};
use super::finder::Finder;
use super::start::start_panel;
use crate::state::App;
use crate::tools::export::ExportPanel;
use crate::ui::{Tab, tabs};
use crate::views::lineup::LineupView;

pub fn lineup_page(app: &App) -> Html {
    let lang = app.lang;
    let all = vec![
        Tab { name: "taps", label: lang.lineup_taps(), panel: html! { <TapsPanel app={app.clone()} /> } },
        Tab { name: "start", label: lang.lineup_start(), panel: start_panel(app) },
        Tab { name: "export", label: lang.export(), panel: html! { <ExportPanel app={app.clone()} /> } },
    ];
    html! {
        <LineupView app={app.clone()} settings={search_settings(app)}>
            <Finder app={app.clone()} />
            {tabs(app, all)}
        </LineupView>
    }
}
