//! The sentences under the chart.

use sneaksense_core::mouse::{Label, Loaded, Mouse, best_sensitivity};
use sneaksense_formats::number::{exact, grouped, significant};
use sneaksense_messages::Lang;
use yew::prelude::*;

use crate::state::App;
use crate::ui::button;

/// The two words are the game's own.
pub fn menu_label(mouse: &Mouse) -> String {
    match Label::of(mouse) {
        Label::Yawn => "*yawn*".to_owned(),
        Label::Percent(percent) => format!("{percent}%"),
        Label::Hyperspeed => "HYPERSPEED!!!".to_owned(),
    }
}

pub fn signed_count(counts: i32) -> String {
    format!("{}{}", if counts < 0 { "-" } else { "" }, grouped(counts.unsigned_abs().into()))
}

pub fn sentence(mouse: &Mouse, angle: f64, lang: Lang) -> String {
    let step = exact(mouse.step());
    // Counts to the right, whichever way they turn.
    match mouse.turn_by(angle.copysign(mouse.gain())).filter(|turn| turn.counts > 1) {
        Some(turn) => lang.mouse_answer(step, signed_count(turn.counts), exact(turn.flick)),
        None if mouse.step() == 0.0 => lang.mouse_answer_still().to_owned(),
        None => lang.mouse_answer_step(step),
    }
}

/// How near this release can come to a wanted step, and a way to that value if it is not the present one.
pub fn wish(app: &App, degrees: f64) -> Html {
    let (lang, release) = (app.lang, app.document.release);
    let rules = release.rules();
    let best = best_sensitivity(degrees, &rules);
    let (wish, value) = (exact(degrees), exact(best.written));
    let text = match (best.loads, best.exact) {
        (false, _) => lang.mouse_wish_refused(wish, &value, release),
        (true, true) => lang.mouse_wish_exact(wish, &value),
        (true, false) => {
            let error = significant(best.error, 2);
            lang.mouse_wish_missed(wish, &value, exact(best.step), error)
        }
    };
    let in_use = Loaded::new(best.written, &rules) == Loaded::new(app.document.mouse.sensitivity, &rules);
    let use_best = app.setter(move |document, _: MouseEvent| document.mouse.sensitivity = best.written);
    html! {
        <p>
            {text}
            if best.loads && !in_use { {" "}{button(&lang.mouse_use_value(value), "", use_best)} }
        </p>
    }
}
