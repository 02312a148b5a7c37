//! The tabs under the Sneak view.

mod compare;
mod data;
mod editor;
mod map;
mod map_job;
mod rule_words;
mod why;
mod why_steps;

pub use data::tick_table;
use yew::prelude::*;

use crate::ui::{self, Tab};
use crate::views::sneak::Sneak;

/// `export` goes under the table of ticks.
pub fn tabs(sneak: &Sneak, export: Html) -> Html {
    let lang = sneak.app.lang;
    let tabs = vec![
        Tab { name: "why", label: lang.tab_why(), panel: html! { <why::Why sneak={sneak.clone()} /> } },
        Tab { name: "edit", label: lang.tab_edit(), panel: html! { <editor::Editor sneak={sneak.clone()} /> } },
        Tab { name: "compare", label: lang.tab_compare(), panel: html! { <compare::Compare sneak={sneak.clone()} /> } },
        Tab { name: "map", label: lang.tab_map(), panel: html! { <map::Map sneak={sneak.clone()} /> } },
        Tab {
            name: "data",
            label: lang.tab_data(),
            panel: html! { <><data::Data sneak={sneak.clone()} />{export}</> },
        },
    ];
    html! {
        <>
            if !matches!(sneak.app.document.tab.as_deref(), Some("why" | "edit" | "compare")) {
                <editor::Handles sneak={sneak.clone()} />
            }
            {ui::tabs(&sneak.app, tabs)}
        </>
    }
}
