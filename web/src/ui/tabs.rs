//! The tabs under a view. At most one is open, and the link says which.

use yew::prelude::*;

use super::motion::reveal;
use crate::state::App;

pub struct Tab {
    /// Its name in a link: lower-case letters only.
    pub name: &'static str,
    pub label: &'static str,
    /// A component, so that nothing is computed while the tab is closed.
    pub panel: Html,
}

impl Tab {
    /// A tab whose panel keeps no state, and so needs no component. It is made only while the tab is open.
    pub fn plain(app: &App, name: &'static str, label: &'static str, panel: fn(&App) -> Html) -> Self {
        let is_open = app.document.tab.as_deref() == Some(name);
        Self { name, label, panel: if is_open { panel(app) } else { Html::default() } }
    }
}

/// Pressing the open tab closes it, so they are buttons that expand, not ARIA tabs.
pub fn tabs(app: &App, tabs: Vec<Tab>) -> Html {
    let is_open = |tab: &Tab| app.document.tab.as_deref() == Some(tab.name);
    let button = |tab: &Tab| {
        let next = (!is_open(tab)).then_some(tab.name);
        let onclick = app.setter(move |document, click: MouseEvent| {
            document.tab = next.map(str::to_owned);
            // At the foot of the screen, the panel would open out of sight.
            if next.is_some() {
                reveal(click.target_unchecked_into());
            }
        });
        html! { <button type="button" aria-expanded={is_open(tab).to_string()} {onclick}>{tab.label}</button> }
    };
    html! {
        <div class="tools">
            <div class="tabs">{for tabs.iter().map(button)}</div>
            if let Some(tab) = tabs.iter().find(|tab| is_open(tab)) {
                <section class="panel stack" aria-label={tab.label}>{tab.panel.clone()}</section>
            }
        </div>
    }
}
