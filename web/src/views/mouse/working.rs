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
    // Forwards, a float's digits show the game's rounding. Backwards there is none to show.
    let float = |value: f64, unit: &str| copyable(lang, exact(value as f32) + unit, exact(value));
    let real = |value: f64| copyable(lang, significant(value, 7), exact(value));
    let forwards = [
        ("", float(mouse.sensitivity(), "")),
        ("× 0.6 + 0.2", float(mouse.base(), "")),
        (lang.mouse_cubed(), float(mouse.gain(), "")),
        ("× 0.15", float(step, "°")),
    ];
    let backwards = [
        ("", float(degrees, "°")),
        ("÷ 0.15", real(inverse.gain)),
        (lang.mouse_cube_root(), real(inverse.base)),
        ("− 0.2, ÷ 0.6", real(inverse.sensitivity)),
    ];
    html! {
        <div class="working" role="group" aria-label={lang.mouse_working()}>
            {chain(lang.mouse_forwards(), forwards)}
            {chain(lang.mouse_backwards(), backwards)}
        </div>
    }
}

/// Each link is an operation and its result.
fn chain(name: &'static str, links: [(&'static str, Html); 4]) -> Html {
    let link = |(operation, result): (&'static str, Html)| {
        html! {
            <>
                if !operation.is_empty() { <span class="operation">{operation}</span> }
                {result}
            </>
        }
    };
    html! { <p><span class="hint">{name}</span>{for links.map(link)}</p> }
}
