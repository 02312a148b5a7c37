//! options.txt: the line to put in it, and what the game makes of the user's own.

use sneaksense_core::mouse::{Loaded, Mouse, Reach};
use sneaksense_formats::options::{self, Options};
use sneaksense_formats::sensitivity::{options_line, shortest};
use sneaksense_messages::{Lang, Message};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::state::{App, ViewProps};
use crate::ui::{CopyButton, files, notice};
use crate::views::mouse::menu_label;

#[component]
pub fn OptionsFile(ViewProps { app, .. }: &ViewProps) -> Html {
    let outcome = use_state(|| None::<Result<Options, Message>>);
    let lang = app.lang;
    let on_read = {
        let (app, outcome) = (app.clone(), outcome.clone());
        Callback::from(move |bytes: Result<Vec<u8>, Message>| {
            outcome.set(Some(bytes.and_then(|bytes| adopt(&app, &bytes))));
        })
    };
    // Emptied before it is painted: the file holds the address of the player's last server.
    let oninput = on_read.reform(|event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let text = area.value();
        area.set_value("");
        Ok(text.into_bytes())
    });
    let ways_in = html! {
        <>
            <div class="row centred"><span>{lang.file_drop()}</span>{files::picker(lang.file_choose(), on_read.clone())}</div>
            <textarea rows="1" aria-label={lang.file_paste()} placeholder={lang.file_paste()} spellcheck="false" {oninput} />
            <p class="hint">{lang.file_private()}</p>
        </>
    };
    html! {
        <div class="columns">
            <div class="stack">
                <h2>{lang.file_read_heading()}</h2>
                {files::drop_zone(ways_in, on_read)}
                if let Some(outcome) = &*outcome { {report(outcome, lang)} }
            </div>
            {line_to_paste(app)}
        </div>
    }
}

/// Puts the file's release and mouse settings in the document.
fn adopt(app: &App, bytes: &[u8]) -> Result<Options, Message> {
    let read = options::read(bytes, app.document.release)?;
    app.try_edit(|document| read.apply(document))?;
    Ok(read)
}

fn report(outcome: &Result<Options, Message>, lang: Lang) -> Html {
    let options = match outcome {
        Ok(options) => options,
        Err(error) => return notice("error", error.text(lang)),
    };
    html! {
        <>
            <p role="status">{options.summary().text(lang)}</p>
            {for options.notes.iter().map(|note| notice("note", note.text(lang)))}
        </>
    }
}

pub(super) fn line_to_paste(app: &App) -> Html {
    let (lang, written, rules) = (app.lang, app.document.mouse.sensitivity, app.document.release.rules());
    let reach = match Reach::of(Loaded::new(written, &rules).read, &rules) {
        Reach::At { gui_scale: 1 } => lang.slider_reaches().to_owned(),
        Reach::At { gui_scale } => lang.slider_reaches_at(gui_scale),
        Reach::Near(position) => lang.slider_misses(shortest(position, &rules)),
        Reach::Outside => lang.slider_outside().to_owned(),
    };
    let line = options_line(written);
    html! {
        <div class="stack">
            <h2>{lang.file_write_heading()}</h2>
            <div class="options-line"><pre>{&line}</pre><CopyButton {lang} text={line.clone()} label={lang.copy()} /></div>
            <p>{lang.file_menu_will_show(menu_label(&Mouse::load(written, &rules)))}{" "}{reach}</p>
            <p>{lang.file_how()}</p>
            <p class="hint">{lang.file_standard_settings()}</p>
        </div>
    }
}
