//! The widget in a frame that is as tall as its content, as in a wiki.

use gloo_events::EventListener;
use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, HtmlIFrameElement, MessageEvent};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    pub title: &'static str,
    pub address: String,
    /// Until the widget gives its own.
    pub height: u32,
}

#[component]
pub fn Preview(PreviewProps { title, address, height }: &PreviewProps) -> Html {
    let frame = use_node_ref();
    use_effect_with(frame.clone(), |frame| {
        let frame = frame.clone();
        let listener = EventListener::new(&web_sys::window().unwrap_throw(), "message", move |event| {
            frame.cast().and_then(|frame| fit(&frame, event));
        });
        move || drop(listener)
    });
    html! { <iframe ref={frame} class="share-preview" title={*title} src={address.clone()} height={height.to_string()} /> }
}

fn fit(frame: &HtmlIFrameElement, event: &Event) -> Option<()> {
    let (message, widget) = (event.unchecked_ref::<MessageEvent>(), frame.content_window()?);
    message.source().filter(|source| Object::is(source, &widget))?;
    let height = Reflect::get(&message.data(), &"height".into()).ok()?.as_f64()?;
    frame.style().set_property("height", &format!("{height}px")).ok()
}
