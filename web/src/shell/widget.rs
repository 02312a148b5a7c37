//! The widget: one view's first screen, inside someone else's page. It touches neither address nor storage.

use sneaksense_formats::link;
use sneaksense_messages::Lang;
use web_sys::Element;
use yew::prelude::*;

use super::frame::{Arrival, release_picker, styles, view_name};
use crate::state::{App, History};

/// Makes a binary into a widget module that holds only the views given, and exports `mount` to its host's script.
#[macro_export]
macro_rules! widget_module {
    ($($view:ident => $component:ty),+) => {
        use sneaksense_formats::link::View;
        use wasm_bindgen::prelude::*;

        // 2 kB smaller, gzipped, than the standard library's.
        #[cfg(target_arch = "wasm32")]
        #[global_allocator]
        static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

        #[wasm_bindgen]
        pub fn mount(root: web_sys::Element, link: &str, share_base: String, fallback_lang: &str) {
            let view = |app: $crate::state::App| {
                $(if app.document.view == View::$view {
                    type Shown = $component;
                    return yew::html! { <Shown app={app} /> };
                })+
                yew::Html::default()
            };
            $crate::widget::mount(root, link, share_base, fallback_lang, view);
        }

        fn main() {}
    };
}

/// Shows `link` in `root` with `view`. `share_base` is the full page's address, and `fallback_lang` the tag of the
/// language to use where the link names none.
pub fn mount(root: Element, link: &str, share_base: String, fallback_lang: &str, view: fn(App) -> Html) {
    let props = WidgetProps {
        arrival: Arrival::of(link),
        share_base,
        view: view.into(),
        fallback: Lang::from_tag(fallback_lang).unwrap_or_default(),
    };
    yew::Renderer::<Widget>::with_root_and_props(root, props).render();
}

#[derive(PartialEq, Properties)]
struct WidgetProps {
    arrival: Arrival,
    share_base: String,
    view: Callback<App, Html>,
    fallback: Lang,
}

#[component]
fn Widget(WidgetProps { arrival, share_base, view, fallback }: &WidgetProps) -> Html {
    let history = use_reducer(|| History::new(arrival.document.clone().unwrap_or_default()));
    let app = App::new(&history, *fallback, true);
    let lang = app.lang;
    html! {
        <div class="app widget stack" lang={lang.tag()}>
            {styles("")}
            <h1 class="unseen">{"SneakSense: "}{view_name(app.document.view, lang)}</h1>
            {arrival.notices(lang)}
            // A damaged link must not pass another picture off as the article's.
            if arrival.document.is_some() { {view.emit(app.clone())} }
            <div class="widget-foot">
                {release_picker(&app)}
                <a href={format!("{share_base}#{}", link::write(&app.document))} target="_blank" rel="noopener">{lang.open_in_full()}</a>
            </div>
        </div>
    }
}
