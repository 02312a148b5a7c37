//! The hosted page's ties to the browser: its address, and the keys that undo. Nothing else touches them.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use js_sys::Date;
use sneaksense_formats::link::{self, Document};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HashChangeEvent, Window};
use yew::prelude::*;

use crate::state::{Action, App};

/// Browsers refuse addresses of a few megabytes.
const LONGEST_FRAGMENT: usize = 1_000_000;
const SETTLING_MS: f64 = 60.0;
/// Safari refuses more than a hundred changes of address in thirty seconds.
const BETWEEN_WRITES_MS: f64 = 310.0;

thread_local! {
    static LAST_WRITE_MS: Cell<f64> = const { Cell::new(0.0) };
}

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without its fragment.
pub fn share_base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Calls `on_link` with each fragment that the user goes to.
pub fn listen_for_links(on_link: impl Fn(&str) + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |event| {
        let address = event.unchecked_ref::<HashChangeEvent>().new_url();
        on_link(address.split_once('#').unwrap_or_default().1);
    })
}

/// Writes the document into the address once edits pause, in place of the current entry of the history.
/// `on_written` learns whether it fitted.
pub fn write_soon(document: Rc<Document>, on_written: impl FnOnce(bool) + 'static) -> Timeout {
    let wait = (LAST_WRITE_MS.get() + BETWEEN_WRITES_MS - Date::now()).clamp(SETTLING_MS, BETWEEN_WRITES_MS);
    let replaced = fragment();
    Timeout::new(wait as u32, move || {
        // The user went to another link meanwhile. `hashchange` may not have said so yet.
        if fragment() != replaced {
            return;
        }
        LAST_WRITE_MS.set(Date::now());
        let fragment = link::write(&document);
        let fits = fragment.len() <= LONGEST_FRAGMENT;
        let address = if fits { format!("#{fragment}") } else { share_base() };
        let _ =
            window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
        on_written(fits);
    })
}

/// Marks where undo steps begin, and takes Ctrl+Z and Ctrl+Y outside text fields, which have their own undo.
pub fn listen_for_undo(app: &App) -> Vec<EventListener> {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = |kind: &'static str| {
        let app = app.clone();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let is_typing = event
                .target_dyn_into::<Element>()
                .is_some_and(|target| target.matches("input[type=text], textarea") == Ok(true));
            let action = match event.dyn_ref::<KeyboardEvent>() {
                Some(_) if is_typing => return,
                Some(key) if key.ctrl_key() || key.meta_key() => {
                    match (key.key().to_ascii_lowercase().as_str(), key.shift_key()) {
                        ("z", false) => Action::Undo,
                        ("z", true) | ("y", _) => Action::Redo,
                        _ => return,
                    }
                }
                Some(key) if key.repeat() => return,
                _ => return app.dispatch(Action::Boundary),
            };
            event.prevent_default();
            app.dispatch(action);
        })
    };
    ["pointerdown", "focusin", "keydown", "drop", "hashchange"].into_iter().map(listener).collect()
}
