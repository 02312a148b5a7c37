//! The one Import control.

use sneaksense_formats::import::{self, Format, Import};
use sneaksense_formats::link::Document;
use sneaksense_formats::movement::Refusal;
use sneaksense_formats::number;
use sneaksense_messages::{Lang, Message};
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::state::ViewProps;
use crate::ui::{Icon, button, checkbox, files, icon_button, notice};

/// What the last import came to.
struct Report {
    summary: Result<Message, Message>,
    notes: Vec<Message>,
}

/// A button and its dialog, which closes after an import unless there is something to read.
#[component]
pub fn ImportButton(ViewProps { app, .. }: &ViewProps) -> Html {
    let lang = app.lang;
    let (dialog, node) = (use_node_ref(), use_node_ref());
    let (keep_scene, report) = (use_state(|| false), use_state(|| None::<Report>));
    let set_open = {
        let (dialog, node, report) = (dialog.clone(), node.clone(), report.clone());
        Callback::from(move |open: bool| {
            let Some((dialog, area)) = dialog.cast::<HtmlDialogElement>().zip(node.cast::<HtmlTextAreaElement>())
            else {
                return;
            };
            report.set(None);
            if open {
                let _ = dialog.show_modal().and_then(|()| area.focus());
                area.select();
            } else {
                dialog.close();
            }
        })
    };
    let take = {
        let (app, keep_scene, report, set_open) = (app.clone(), *keep_scene, report.clone(), set_open.clone());
        Callback::from(move |bytes: Result<Vec<u8>, Message>| {
            match bytes.map_err(Refusal::from).and_then(|bytes| import::read(&bytes, &app.document, keep_scene)) {
                Ok(Import { document, format, notes }) => {
                    if notes.is_empty() {
                        set_open.emit(false);
                    } else {
                        report.set(Some(Report { summary: Ok(summary(format, &document)), notes }));
                    }
                    app.edit(|current| *current = document);
                    None
                }
                Err(Refusal { message, word }) => {
                    report.set(Some(Report { summary: Err(message), notes: Vec::new() }));
                    word
                }
            }
        })
    };
    let take_text = {
        let (node, take) = (node.clone(), take.clone());
        Callback::from(move |()| {
            let Some(area) = node.cast::<HtmlTextAreaElement>() else { return };
            let text = area.value();
            // It holds the address of the player's last server.
            if Format::of(&text) == Format::Options {
                area.set_value("");
            }
            if let Some(word) = take.emit(Ok(text.clone().into_bytes())) {
                let in_utf16 =
                    |characters: usize| text.chars().take(characters).map(char::len_utf16).sum::<usize>() as u32;
                let _ = area.focus().and_then(|()| area.set_selection_range(in_utf16(word.start), in_utf16(word.end)));
            }
        })
    };
    let onkeydown = take_text.filter_reform(|key: KeyboardEvent| {
        (key.key() == "Enter" && !key.shift_key() && !key.is_composing()).then(|| key.prevent_default())
    });
    let take_file = Callback::from(move |bytes| _ = take.emit(bytes));
    {
        // The dialog opens for what there is to read.
        let (set_open, take_file) = (set_open.clone(), take_file.clone());
        use_effect(move || {
            let listeners = files::listen_for_drops(Callback::from(move |bytes| {
                set_open.emit(true);
                take_file.emit(bytes);
            }));
            move || drop(listeners)
        });
    }
    let set_keep = keep_scene.setter();
    let form = html! {
        <>
            <label>
                <span class="label">{lang.import_label()}</span>
                <textarea ref={node} rows="3" spellcheck="false" autocapitalize="off" placeholder="f(-90) sn(3) st(5) sj45(12)"
                    onkeydown={move |key| _ = onkeydown.emit(key)} />
            </label>
            <div class="row">
                {button(lang.import_text(), "primary", take_text.reform(|_| ()))}
                {files::picker(lang.import_file(), take_file.clone())}
                {checkbox(lang.import_keep_scene(), *keep_scene, Callback::from(move |keep| set_keep.set(keep)))}
            </div>
        </>
    };
    html! {
        <>
            <button type="button" class="import-button" title={lang.import()} aria-label={lang.import()} onclick={set_open.reform(|_| true)}>
                {Icon::IMPORT.html()}<span>{lang.import()}</span>
            </button>
            <dialog ref={dialog} aria-label={lang.import()}>
                <div class="stack">
                    <div class="dialog-head">
                        <h2>{lang.import()}</h2>
                        {icon_button(Icon::CLOSE, lang.close(), true, set_open.reform(|_| false))}
                    </div>
                    {files::drop_zone(form, take_file)}
                    if let Some(report) = &*report { {report.shown(lang)} }
                </div>
            </dialog>
        </>
    }
}

fn summary(format: Format, document: &Document) -> Message {
    let (ticks, release) = (number::grouped(document.scene().ticks()), document.release);
    Message::new(|lang: Lang| match format {
        Format::Link => lang.import_done_link().to_owned(),
        Format::Options => lang.import_done_options().to_owned(),
        Format::Command => lang.import_done_start().to_owned(),
        Format::Scene | Format::Mothball | Format::Macro(_) => lang.import_done(ticks.as_str(), release),
    })
}

impl Report {
    fn shown(&self, lang: Lang) -> Html {
        match &self.summary {
            Err(error) => notice("error", &lang.import_failed(error.text(lang))),
            Ok(summary) => html! {
                <div class="stack import-report" role="status">
                    <p><strong>{summary.text(lang)}</strong></p>
                    {for self.notes.iter().map(|note| html! { <p>{note.text(lang)}</p> })}
                </div>
            },
        }
    }
}
