//! Buttons, choices and notices. They are plain functions: each component type costs the widget kilobytes.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::icon::Icon;

pub fn button(label: &str, class: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{label}</button> }
}

/// A button that shows only its icon. One that is not `enabled` keeps the keyboard's focus.
pub fn icon_button(icon: Icon, label: &'static str, enabled: bool, onclick: Callback<MouseEvent>) -> Html {
    let disabled = (!enabled).then_some("true");
    html! {
        <button type="button" class="icon-button" title={label} aria-label={label} aria-disabled={disabled} {onclick}>
            {icon.html()}
        </button>
    }
}

/// A button that stays pressed.
pub fn toggle(content: Html, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="toggle" aria-pressed={pressed.to_string()} {onclick}>{content}</button> }
}

pub fn checkbox(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = move |event: Event| on_change.emit(event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="checkbox"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

/// A labelled drop-down that reports the place of the chosen option. `class` may be `bare`, to hide the label.
pub fn select(
    label: &'static str,
    class: &'static str,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    html! { <Select {label} {class} {options} {chosen} {on_choose} /> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: &'static str,
    class: &'static str,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
}

#[component]
fn Select(SelectProps { label, class, options, chosen, on_choose }: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the user has chosen, a browser no longer follows the `selected` attribute.
    let (element, index) = (node.clone(), *chosen as i32);
    use_effect(move || {
        element.cast::<HtmlSelectElement>().into_iter().for_each(|select| select.set_selected_index(index))
    });
    let onchange =
        on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    html! {
        <label class={classes!("field", *class)}>
            <span class="label">{*label}</span>
            <select ref={node} aria-label={*label} {onchange}>{for options.iter().map(|name| html! { <option>{name}</option> })}</select>
        </label>
    }
}

/// A line that needs attention. `kind` is `note` or `error`.
pub fn notice(kind: &'static str, text: &str) -> Html {
    html! { <p class={classes!("notice", kind)} role={if kind == "error" { "alert" } else { "status" }}>{text}</p> }
}
