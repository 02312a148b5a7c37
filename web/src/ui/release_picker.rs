//! Choosing a release: one button for each set of rules, and a field for any name.

use sneaksense_core::version::{Evidence, Release};
use sneaksense_formats::typed;
use sneaksense_messages::Lang;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::controls::toggle;
use super::field::field;

#[derive(PartialEq, Properties)]
pub struct ReleasePickerProps {
    pub lang: Lang,
    pub label: &'static str,
    pub release: Release,
    pub on_choose: Callback<Release>,
}

#[component]
pub fn ReleasePicker(&ReleasePickerProps { lang, label, release, ref on_choose }: &ReleasePickerProps) -> Html {
    let is_open = use_state(|| false);
    let opener = use_node_ref();
    let close = {
        let (is_open, opener) = (is_open.clone(), opener.clone());
        Callback::from(move |()| {
            opener.cast::<HtmlElement>().map(|opener| opener.focus());
            is_open.set(false);
        })
    };
    let group = |first: Release| {
        let siblings = first.siblings();
        let last = siblings.clone().last().unwrap_or(first);
        // The release that the traces vouch for stands for its group.
        let best = siblings.filter(|sibling| sibling.evidence() == Evidence::Traced).last().unwrap_or(last);
        let name = if first == last { first.to_string() } else { format!("{first}–{last}") };
        let (on_choose, close) = (on_choose.clone(), close.clone());
        let choose = move |_| {
            on_choose.emit(best);
            close.emit(());
        };
        toggle(name.into(), (first..=last).contains(&release), choose.into())
    };
    let on_text = {
        let on_choose = on_choose.clone();
        Callback::from(move |text: String| typed::release(&text).map(|release| on_choose.emit(release)))
    };
    let (evidence, badge) = match release.evidence() {
        Evidence::Traced => (lang.release_traced(release), lang.traced()),
        Evidence::Read => (lang.release_read(release), lang.assigned()),
        Evidence::Assumed => (lang.release_assumed(release), lang.assigned()),
    };
    let onclick = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let onkeydown = {
        let close = close.clone();
        move |event: KeyboardEvent| {
            let in_field = event.target_unchecked_into::<HtmlElement>().tag_name() == "INPUT";
            if event.key() == "Escape" || event.key() == "Enter" && in_field {
                event.prevent_default();
                close.emit(());
            }
        }
    };
    let firsts = Release::all().filter(|&release| release.siblings().next() == Some(release));
    html! {
        <div class="release" {onkeydown}>
            <button ref={opener} type="button" class="opener" title={evidence.clone()} aria-expanded={is_open.to_string()} {onclick}>
                <span class="unseen">{label}{" "}</span>{release.name()}{" "}<small>{badge}</small>
            </button>
            if *is_open {
                <div class="backdrop" onclick={close.reform(|_| ())} />
                <div class="popup stack">
                    {field(lang, lang.release_name(), release.to_string(), on_text)}
                    <p role="status">{evidence}</p>
                    <div class="groups">{for firsts.map(group)}</div>
                    <p class="hint">{lang.release_groups()}</p>
                </div>
            }
        </div>
    }
}
