//! Steps and their outcome, in words.

use sneaksense_core::geometry::Vec3;
use sneaksense_core::search::taps::{Kind, Step, Target};
use sneaksense_formats::link::Document;
use sneaksense_formats::number::{exact, rounded, significant};
use sneaksense_messages::Lang;
use yew::prelude::*;

use super::shown::Shown;
use crate::ui::{Table, copyable};

pub fn kind_name(kind: Kind, lang: Lang) -> &'static str {
    match kind {
        Kind::Sneak => lang.tap_sneak(),
        Kind::Walk => lang.tap_walk(),
        Kind::Sprint => lang.tap_sprint(),
        Kind::Air => lang.tap_air(),
        Kind::Lean => lang.tap_lean(),
    }
}

pub fn kind_help(kind: Kind, lang: Lang) -> &'static str {
    match kind {
        Kind::Sneak => lang.tap_sneak_help(),
        Kind::Walk => lang.tap_walk_help(),
        Kind::Sprint => lang.tap_sprint_help(),
        Kind::Air => lang.tap_air_help(),
        Kind::Lean => lang.tap_lean_help(),
    }
}

/// `Sneak S ×3`.
pub(super) fn step_name(step: Step, lang: Lang) -> String {
    format!("{} {} ×{}", kind_name(step.tap.kind(), lang), step.tap.direction().name(), step.count)
}

/// A coordinate, with enough digits to tell it from the target's edge.
pub fn coordinate(at: f64, target: &Target) -> String {
    format!("{at:.*}", if target.tolerance < 1e-4 { 9 } else { 5 })
}

/// The one-sentence answer.
pub(super) fn sentence(shown: &Shown, target: &Target, lang: Lang, embedded: bool) -> Html {
    let (taps, end) = (shown.taps(), shown.replay.end());
    if shown.steps.is_none() {
        return if embedded { lang.lineup_open_to_search() } else { lang.lineup_no_answer_yet() }.into();
    }
    if !shown.replay.safe {
        return lang.lineup_unsafe(shown.replay.stops.len()).into();
    }
    let count = if taps == 1 { lang.one_tap().to_owned() } else { lang.so_many_taps(taps) };
    let opening = match (taps, shown.hits()) {
        (0, true) => lang.lineup_already_there().to_owned(),
        (0, false) => lang.lineup_start_misses().to_owned(),
        (_, true) => lang.lineup_hit(count),
        (_, false) => lang.lineup_miss(count),
    };
    let margin = significant(shown.margin.abs(), 2);
    let closing = if shown.hits() { lang.lineup_to_spare(margin) } else { lang.lineup_outside(margin) };
    html! { <>{opening}{place(end, target, lang)}{closing}</> }
}

fn place(pos: Vec3, target: &Target, lang: Lang) -> Html {
    let axis = |(class, name, at): (&'static str, &str, f64)| {
        html! { <span {class}>{name}{copyable(lang, coordinate(at, target), exact(at))}</span> }
    };
    let z_name = if target.x.is_some() { " Z\u{A0}" } else { "Z\u{A0}" };
    [target.x.map(|_| ("x", "X\u{A0}", pos.x)), target.z.map(|_| ("z", z_name, pos.z))]
        .into_iter()
        .flatten()
        .map(axis)
        .collect()
}

/// The chosen steps, each with where it ends.
pub fn steps_table(document: &Document, lang: Lang) -> Table {
    let header = [lang.lineup_step(), lang.lineup_taps(), "X", "Z"].map(str::to_owned).into();
    let Ok(shown) = Shown::of(document) else { return Table { header, rows: Vec::new() } };
    let rows = shown.legs().zip(1..).map(|((step, _, to), number): (_, u32)| {
        vec![number.to_string(), step_name(step, lang), rounded(to.x, 7), rounded(to.z, 7)]
    });
    Table { header, rows: rows.collect() }
}
