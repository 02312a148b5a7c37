//! The widget: one view's first screen, inside someone else's page. It touches neither address nor storage.

use sneaksense_formats::link::{self, View};
use sneaksense_messages::Lang;
use web_sys::Element;
use yew::prelude::*;

use super::frame::{Arrival, release_picker, styles, view_name};
use crate::state::{App, History};
use crate::views::lineup::LineupView;
use crate::views::mouse::MouseView;
use crate::views::sneak::SneakView;
use crate::views::yaw::YawView;

/// A mounted widget. Dropping it unmounts it.
pub struct Mounted(Option<AppHandle<Widget>>);

impl Drop for Mounted {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(AppHandle::destroy);
    }
}

/// Shows `link` in `root`. `share_base` is the full page's address, and `fallback_lang` the tag of the language
/// to use where the link names none.
pub fn mount(root: Element, link: &str, share_base: String, fallback_lang: &str) -> Mounted {
    let props = WidgetProps {
        arrival: Arrival::of(link),
        share_base,
        fallback: Lang::from_tag(fallback_lang).unwrap_or_default(),
    };
    Mounted(Some(yew::Renderer::<Widget>::with_root_and_props(root, props).render()))
}

fn view(app: &App) -> Html {
    match app.document.view {
        View::Mouse => html! { <MouseView app={app.clone()} /> },
        View::Yaw => html! { <YawView app={app.clone()} /> },
        View::Lineup => html! { <LineupView app={app.clone()} /> },
        View::Sneak => html! { <SneakView app={app.clone()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct WidgetProps {
    arrival: Arrival,
    share_base: String,
    fallback: Lang,
}

#[component]
fn Widget(WidgetProps { arrival, share_base, fallback }: &WidgetProps) -> Html {
    let history = use_reducer(|| History::new(arrival.document.clone().unwrap_or_default()));
    let app = App::new(&history, *fallback, true);
    let lang = app.lang;
    html! {
        <div class="app widget stack" lang={lang.tag()}>
            {styles("")}
            <h1 class="unseen">{"SneakSense: "}{view_name(app.document.view, lang)}</h1>
            {arrival.notices(lang)}
            // A damaged link must not pass another picture off as the article's.
            if arrival.document.is_some() { {view(&app)} }
            <div class="widget-foot">
                {release_picker(&app)}
                <a href={format!("{share_base}#{}", link::write(&app.document))} target="_blank" rel="noopener">{lang.open_in_full()}</a>
            </div>
        </div>
    }
}
