//! Files in and out of the browser.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use sneaksense_core::scene::Scene;
use sneaksense_formats::{scene_json, typed};
use sneaksense_messages::{Lang, Message};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{File, HtmlAnchorElement, HtmlInputElement};
use yew::prelude::*;

/// Hands the user `text` as a file.
pub fn download(name: &str, mime: &str, text: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(mime)));
    let anchor = web_sys::window().and_then(|window| window.document()?.create_element("a").ok());
    if let Some(anchor) = anchor.map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        anchor.set_href(&address);
        anchor.set_download(name);
        anchor.click();
    }
    // The address must outlive the start of the download.
    Timeout::new(30_000, move || drop(address)).forget();
}

pub fn download_scene(scene: &Scene) {
    download("sneaksense-scene.json", "application/json", &scene_json::write(scene));
}

/// Reads a chosen or dropped file, unless it is too large.
fn read(file: File, on_read: Callback<Result<Vec<u8>, Message>>) {
    if let Err(error) = typed::check_size(file.size() as usize) {
        return on_read.emit(Err(error));
    }
    yew::platform::spawn_local(async move {
        let buffer = js_sys::futures::JsFuture::from(file.array_buffer()).await;
        on_read.emit(
            buffer
                .map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec())
                .map_err(|_| Message::new(Lang::file_unreadable)),
        );
    });
}

/// A button that asks for a file.
pub fn picker(label: &'static str, on_read: Callback<Result<Vec<u8>, Message>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read(file, on_read.clone());
        }
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    html! { <label class="button">{label}<input type="file" class="unseen" {onchange} /></label> }
}

/// `content`, as a place to drop a file.
pub fn drop_zone(content: Html, on_read: Callback<Result<Vec<u8>, Message>>) -> Html {
    let ondrop = move |event: DragEvent| read_dropped(&event, &on_read);
    html! { <div class="drop-zone stack" {ondrop}>{content}</div> }
}

/// Takes the files that are dropped outside every [`drop_zone`]. The browser would leave the page to show them.
pub fn listen_for_drops(on_read: Callback<Result<Vec<u8>, Message>>) -> [EventListener; 2] {
    let (window, options) = (web_sys::window().unwrap_throw(), EventListenerOptions::enable_prevent_default());
    [
        EventListener::new_with_options(&window, "dragover", options, |event| {
            let kinds = event.unchecked_ref::<DragEvent>().data_transfer().map(|data| data.types());
            if kinds.is_some_and(|kinds| kinds.includes(&"Files".into(), 0)) {
                event.prevent_default();
            }
        }),
        EventListener::new_with_options(&window, "drop", options, move |event| {
            read_dropped(event.unchecked_ref(), &on_read);
        }),
    ]
}

fn read_dropped(event: &DragEvent, on_read: &Callback<Result<Vec<u8>, Message>>) {
    let file = event.data_transfer().and_then(|data| data.files()?.get(0));
    if let Some(file) = file.filter(|_| !event.default_prevented()) {
        event.prevent_default();
        read(file, on_read.clone());
    }
}
