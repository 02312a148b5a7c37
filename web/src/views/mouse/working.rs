//! The formula and its inverse, in the user's own numbers.

use sneaksense_core::mouse::{InverseWorking, Mouse};
use sneaksense_formats::number::{exact, significant};
use sneaksense_messages::Lang;
use yew::prelude::*;

use crate::ui::copyable;

pub fn working(mouse: &Mouse, wish: Option<f64>, lang: Lang) -> Html {
    let step = f64::from(mouse.step());
    let degrees = wish.unwrap_or(step);
    let inverse = InverseWorking::new(degrees);
    let forwards = [
        ("", mouse.sensitivity(), ""),
        ("× 0.6 + 0.2", mouse.base(), ""),
        (lang.mouse_cubed(), mouse.gain(), ""),
        ("× 0.15", step, "°"),
    ];
    let backwards = [
        ("", degrees, "°"),
        ("÷ 0.15", inverse.gain, ""),
        (lang.mouse_cube_root(), inverse.base, ""),
        ("− 0.2, ÷ 0.6", inverse.sensitivity, ""),
    ];
    html! {
        <div class="working" role="group" aria-label={lang.mouse_working()}>
            {chain(lang.mouse_forwards(), forwards, lang)}
            {chain(lang.mouse_backwards(), backwards, lang)}
        </div>
    }
}

/// Each link is an operation, its result and the result's unit.
fn chain(name: &'static str, links: [(&'static str, f64, &str); 4], lang: Lang) -> Html {
    let link = |(operation, value, unit): (&'static str, f64, &str)| {
        html! {
            <>
                if !operation.is_empty() { <span class="operation">{operation}</span> }
                {copyable(lang, significant(value, 7) + unit, exact(value))}
            </>
        }
    };
    html! { <p><span class="hint">{name}</span>{for links.map(link)}</p> }
}
