//! A text field that answers as the user types, and keeps a bad value beside its error.

use sneaksense_messages::{Lang, Message};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub lang: Lang,
    pub label: AttrValue,
    /// The document's value, shown whenever the user is not typing.
    pub value: AttrValue,
    pub on_text: Callback<String, Result<(), Message>>,
    #[prop_or_default]
    pub unit: &'static str,
    /// A line under the field, such as how its text was read.
    #[prop_or_default]
    pub hint: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
}

/// What the user typed, and why it was refused.
#[derive(Clone, Default)]
struct Draft {
    text: Option<AttrValue>,
    error: Option<Message>,
}

#[component]
pub fn Field(props: &FieldProps) -> Html {
    let draft = use_state(Draft::default);
    let node = use_node_ref();
    {
        // A value set by other means, such as a drag or an undo, replaces the draft.
        let (draft, node) = (draft.clone(), node.clone());
        use_effect_with(props.value.clone(), move |_| {
            let is_focused = node.cast::<HtmlInputElement>().is_some_and(|input| input.matches(":focus") == Ok(true));
            if draft.text.is_some() && !is_focused {
                draft.set(Draft::default());
            }
        });
    }
    let oninput = {
        let (draft, on_text) = (draft.clone(), props.on_text.clone());
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            draft.set(Draft { text: Some(text.clone().into()), error: on_text.emit(text).err() });
        }
    };
    let onblur = {
        let draft = draft.clone();
        move |_| {
            if draft.error.is_none() {
                draft.set(Draft::default());
            }
        }
    };
    let error = draft.error.as_ref().map(|error| error.text(props.lang).to_owned());
    html! {
        <div class={classes!("field", props.class)}>
            <label>
                <span class="label">{&props.label}</span>
                <span class="box">
                    <input ref={node} type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                        aria-label={&props.label} aria-invalid={error.is_some().then_some("true")}
                        value={draft.text.clone().unwrap_or_else(|| props.value.clone())} {oninput} {onblur} />
                    <span class="unit">{props.unit}</span>
                </span>
            </label>
            if let Some(error) = error {
                <p class="error" role="alert">{error}</p>
            } else if !props.hint.is_empty() {
                <p class="hint">{&props.hint}</p>
            }
        </div>
    }
}

/// A field with no unit or hint.
pub fn field(lang: Lang, label: &str, value: String, on_text: Callback<String, Result<(), Message>>) -> Html {
    html! { <Field {lang} label={label.to_owned()} {value} {on_text} /> }
}
