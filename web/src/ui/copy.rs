//! Copying to the clipboard.

use gloo_timers::callback::Timeout;
use sneaksense_messages::Lang;
use yew::prelude::*;

use super::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub lang: Lang,
    /// What is copied.
    pub text: AttrValue,
    /// What the button says.
    pub label: AttrValue,
    /// Makes it a number in running text, whose full digits show on hover.
    #[prop_or_default]
    pub inline: bool,
}

#[component]
pub fn CopyButton(CopyProps { lang, text, label, inline }: &CopyProps) -> Html {
    let copied = use_state(|| None::<bool>);
    {
        let copied = copied.clone();
        use_effect_with(*copied, move |outcome| {
            let timer = outcome.map(|_| Timeout::new(1800, move || copied.set(None)));
            move || drop(timer)
        });
    }
    let onclick = {
        let (text, copied) = (text.clone(), copied.clone());
        move |_| {
            let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
            // A page that is not served securely has no clipboard.
            let Some(clipboard) = clipboard.filter(|clipboard| !clipboard.is_undefined()) else {
                return copied.set(Some(false));
            };
            let (written, copied) = (clipboard.write_text(&text), copied.clone());
            yew::platform::spawn_local(async move {
                copied.set(Some(js_sys::futures::JsFuture::from(written).await.is_ok()))
            });
        }
    };
    let status = copied.map(|done| if done { lang.copied() } else { lang.copy_refused() });
    html! {
        <span class="copy">
            <button type="button" class={inline.then_some("number")} title={inline.then(|| lang.click_to_copy(text))} {onclick}>
                if !inline { {if *copied == Some(true) { Icon::DONE } else { Icon::COPY }.html()} }
                {label}
            </button>
            <span class="copy-status" role="status">{status}</span>
        </span>
    }
}

/// A rounded number whose full digits are a hover away, and which a click copies.
pub fn copyable(lang: Lang, shown: String, full: String) -> Html {
    html! { <CopyButton {lang} text={full} label={shown} inline=true /> }
}
