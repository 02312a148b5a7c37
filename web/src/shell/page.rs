//! The full page: the header, and each view with its tools.

use sneaksense_formats::link::{Document, View};
use sneaksense_messages::Lang;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::address::{self, window};
use super::frame::{Arrival, release_picker, styles, view_name};
use crate::state::{App, History};
use crate::tools;
use crate::tools::export::ExportPanel;
use crate::tools::import::ImportButton;
use crate::tools::lineup::lineup_page;
use crate::tools::share::ShareButton;
use crate::ui::{Icon, notice, select};
use crate::views::mouse::MouseView;
use crate::views::sneak::{Sneak, SneakView};
use crate::views::yaw::YawView;

const STYLES: &str = concat!(
    include_str!("../styles/page.css"),
    include_str!("../styles/sneak-tools.css"),
    include_str!("../styles/mouse-tools.css"),
    include_str!("../styles/lineup-tools.css")
);

/// Replaces the children of the element whose id is `app`.
pub fn mount() {
    let root = window().document().and_then(|document| document.get_element_by_id("app")).unwrap_throw();
    yew::Renderer::<Page>::with_root(root).render();
}

fn view(app: &App) -> Html {
    match app.document.view {
        View::Mouse => html! { <MouseView app={app.clone()}>{tools::mouse::tabs(app)}</MouseView> },
        View::Yaw => html! { <YawView app={app.clone()}>{tools::yaw::tabs(app)}</YawView> },
        View::Lineup => lineup_page(app),
        View::Sneak => {
            let tools = Callback::from(|sneak: Sneak| {
                tools::sneak::tabs(&sneak, html! { <ExportPanel app={sneak.app.clone()} /> })
            });
            html! { <SneakView app={app.clone()} {tools} /> }
        }
    }
}

#[component]
fn Page() -> Html {
    let arrival = use_state(|| Arrival::of(&address::fragment()));
    let history = use_reducer(|| History::new(arrival.document.clone().unwrap_or_default()));
    let fits_address = use_state_eq(|| true);
    let fallback =
        use_memo((), |()| window().navigator().language().and_then(|tag| Lang::from_tag(&tag)).unwrap_or_default());
    let app = App::new(&history, *fallback, false);
    let lang = app.lang;
    {
        let (app, arrival) = (app.clone(), arrival.clone());
        use_effect_with((), move |()| {
            let mut listeners = address::listen_for_undo(&app);
            listeners.push(address::listen_for_links(move |link| {
                let next = Arrival::of(link);
                if let Some(opened) = next.document.clone() {
                    app.edit(|document| *document = opened);
                }
                arrival.set(next);
            }));
            move || drop(listeners)
        });
    }
    {
        let (arrival, fits_address) = (arrival.clone(), fits_address.clone());
        let untouched = use_memo((*arrival).clone(), |_| app.document.clone());
        use_effect_with(app.clone(), move |app| {
            // A link that has something wrong with it stays in the address, to be mended, until the user moves on.
            let is_left = |earlier: &Document| !app.document.asks_the_same(earlier);
            let moved_on = is_left(&untouched) && arrival.document.as_ref().is_none_or(is_left);
            let timer = (arrival.notes.is_empty() || moved_on)
                .then(|| address::write_soon(app.document.clone(), move |fits| fits_address.set(fits)));
            if moved_on && !arrival.notes.is_empty() {
                arrival.set(Arrival::default());
            }
            move || drop(timer)
        });
    }
    use_effect_with((lang, app.document.view), |&(lang, view)| {
        let document = window().document().unwrap_throw();
        document.set_title(&format!("{} · SneakSense", view_name(view, lang)));
        document.document_element().map(|root| root.set_attribute("lang", lang.tag()));
    });
    html! {
        <div class="app page" lang={lang.tag()}>
            {styles(STYLES)}
            {header(&app)}
            <main class="stack">
                {arrival.notices(lang)}
                if !*fits_address { {notice("note", lang.address_too_long())} }
                {view(&app)}
            </main>
            <footer>{lang.footer()}</footer>
        </div>
    }
}

fn header(app: &App) -> Html {
    let lang = app.lang;
    let link = |view: View| {
        let onclick = app.setter(move |document, _: MouseEvent| (document.view, document.tab) = (view, None));
        let current = (app.document.view == view).then_some("page");
        html! { <button type="button" aria-current={current} {onclick}>{view_name(view, lang)}</button> }
    };
    let languages = Lang::ALL.map(|lang| lang.own_name().to_owned()).into();
    let set_language = app.setter(|document, place: usize| document.lang = Lang::ALL.get(place).copied());
    html! {
        <header>
            <h1>{Icon::LOGO.html()}<span>{"SneakSense"}</span></h1>
            <nav aria-label={lang.views()}>{for View::ALL.map(link)}</nav>
            <div class="settings">
                {release_picker(app)}
                {select(lang.language(), "bare", languages, lang as usize, set_language)}
                <ImportButton app={app.clone()} />
                <ShareButton app={app.clone()} base={address::share_base()} />
            </div>
        </header>
    }
}
