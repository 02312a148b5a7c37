//! The Share dialog: the link, and what to paste into a wiki or a site.

use sneaksense_formats::embed;
use sneaksense_formats::link::{self, Document, View};
use sneaksense_formats::number::grouped;
use sneaksense_messages::Lang;
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::preview::Preview;
use super::{mouse, sneak, yaw};
use crate::state::App;
use crate::ui::{CopyButton, Icon, Table, button, files, icon_button, notice, toggle};
use crate::views::lineup::steps_table;
use crate::views::sneak::SceneRun;

/// The longest message that Discord takes.
const LONGEST_LINK: usize = 2000;
const MOST_TABLE_TICKS: u32 = 200;
/// Room for any view's widget in a column of ordinary width.
const FRAME_HEIGHT: u32 = 560;

#[derive(Clone, Copy, PartialEq)]
enum Destination {
    Wiki,
    Site,
    NoScripts,
}

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub app: App,
    /// The page's address without its fragment.
    pub base: String,
}

#[component]
pub fn ShareButton(ShareProps { app, base }: &ShareProps) -> Html {
    let (lang, dialog, is_open) = (app.lang, use_node_ref(), use_state(|| false));
    let destination = use_state(|| Destination::Wiki);
    {
        let dialog = dialog.clone();
        use_effect_with(*is_open, move |&is_open| {
            dialog
                .cast::<HtmlDialogElement>()
                .inspect(|dialog| if is_open { _ = dialog.show_modal() } else { dialog.close() });
        });
    }
    let set_open = Callback::from({
        let is_open = is_open.clone();
        move |open| is_open.set(open)
    });
    let choice = |label: &str, choice: Destination| {
        let chosen = destination.clone();
        toggle(label.into(), *chosen == choice, (move |_| chosen.set(choice)).into())
    };
    // Nothing is worked out while the dialog is closed.
    let fragment = is_open.then(|| link::write(&app.document));
    html! {
        <>
            {button(lang.share(), "primary", set_open.reform(|_| true))}
            <dialog ref={dialog} aria-label={lang.share()} onclose={set_open.reform(|_| false)}>
                if let Some(fragment) = fragment {
                    <div class="stack">
                        <div class="dialog-head">
                            <h2>{lang.share()}</h2>
                            {icon_button(Icon::CLOSE, lang.close(), true, set_open.reform(|_| false))}
                        </div>
                        {link_part(app, format!("{base}#{fragment}"))}
                        <div class="joined">
                            {choice(lang.share_wiki(), Destination::Wiki)}
                            {choice(lang.share_site(), Destination::Site)}
                            {choice(lang.share_static(), Destination::NoScripts)}
                        </div>
                        {embedding(app, *destination, base, &fragment)}
                    </div>
                }
            </dialog>
        </>
    }
}

fn link_part(app: &App, link: String) -> Html {
    let (lang, document, length) = (app.lang, app.document.clone(), link.len());
    html! {
        <>
            if length > LONGEST_LINK {
                {notice("note", &lang.share_too_long(grouped(length as u64), grouped(LONGEST_LINK as u64)))}
                <div>{button(lang.save_scene(), "primary", (move |_| files::download_scene(&document.shown_scene())).into())}</div>
            }
            {snippet(lang, lang.share_link(), lang.share_copy_link(), link)}
        </>
    }
}

fn embedding(app: &App, destination: Destination, base: &str, fragment: &str) -> Html {
    let (lang, widget) = (app.lang, embed::widget_address(base, fragment));
    let text = match destination {
        Destination::NoScripts => return without_scripts(&app.document, lang),
        Destination::Wiki => html! {
            <>
                {snippet(lang, lang.share_wikitext(), lang.copy(), embed::template_call(fragment))}
                <p class="hint">{lang.share_wiki_hint()}{" "}<a href="wiki/" target="_blank">{lang.share_wiki_setup()}</a></p>
            </>
        },
        Destination::Site => html! {
            <>
                {snippet(lang, lang.share_html(), lang.copy(), embed::iframe(&widget, "SneakSense", FRAME_HEIGHT))}
                <p class="hint">{lang.share_site_hint()}</p>
            </>
        },
    };
    html! {
        <>
            {text}
            <Preview title={lang.share_preview()} address={widget} height={FRAME_HEIGHT} />
        </>
    }
}

fn without_scripts(document: &Document, lang: Lang) -> Html {
    let mut is_cut = false;
    let (table, chart): (Table, Option<String>) = match document.view {
        View::Mouse => (mouse::table(document, lang), Some(mouse::chart_svg(document, lang))),
        View::Yaw => (yaw::table(document, lang), Some(yaw::chart_svg(document, lang))),
        View::Lineup => (steps_table(document, lang), None),
        View::Sneak => {
            let mut scene = document.scene();
            is_cut = scene.ticks() > MOST_TABLE_TICKS.into();
            scene.truncate(MOST_TABLE_TICKS);
            (
                SceneRun::new(&scene, document.release)
                    .map(|run| sneak::tick_table(&run.recording.frames, lang))
                    .unwrap_or_default(),
                None,
            )
        }
    };
    html! {
        <>
            {snippet(lang, lang.share_table(), lang.copy(), embed::wikitable(&table.header, &table.rows))}
            <p class="hint">{lang.share_static_hint()}{" "}{is_cut.then(|| lang.share_first_rows(MOST_TABLE_TICKS))}</p>
            if let Some(svg) = chart {
                <img class="share-chart" alt={lang.share_preview()} src={format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&svg))} />
                <div>{button(lang.share_save_svg(), "", (move |_| files::download("sneaksense-chart.svg", "image/svg+xml", &svg)).into())}</div>
            }
        </>
    }
}

fn snippet(lang: Lang, label: &'static str, copy: &'static str, text: String) -> Html {
    let (rows, text) = ((text.len() / 60 + 1).clamp(2, 5), AttrValue::from(text));
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <div class="share-text">
            <label><span class="label">{label}</span><textarea readonly=true rows={rows.to_string()} value={&text} {onfocus} /></label>
            <CopyButton {lang} {text} label={copy} />
        </div>
    }
}
