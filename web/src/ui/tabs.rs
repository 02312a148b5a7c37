//! The tabs under a view. At most one is open, and the link says which.

use yew::prelude::*;

use super::follow_up::use_follow_up;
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
    let button =
        |tab: &Tab| html! { <TabButton app={app.clone()} name={tab.name} label={tab.label} is_open={is_open(tab)} /> };
    html! {
        <div class="tools">
            <div class="tabs">{for tabs.iter().map(button)}</div>
            if let Some(tab) = tabs.iter().find(|tab| is_open(tab)) {
                <section class="panel stack" aria-label={tab.label}>{tab.panel.clone()}</section>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TabButtonProps {
    app: App,
    name: &'static str,
    label: &'static str,
    is_open: bool,
}

#[component]
fn TabButton(&TabButtonProps { ref app, name, label, is_open }: &TabButtonProps) -> Html {
    let node = use_node_ref();
    let button = node.clone();
    // At the foot of the screen, the panel would open out of sight.
    let then_reveal = use_follow_up(is_open, move || button.cast().filter(|_| is_open).iter().for_each(reveal));
    let onclick = app.setter(move |document, _: MouseEvent| {
        then_reveal.emit(());
        document.tab = (!is_open).then(|| name.to_owned());
    });
    html! { <button ref={node} type="button" aria-expanded={is_open.to_string()} {onclick}>{label}</button> }
}
