//! Choosing the taps: by kind and direction on the first screen, and one by one in a tab.

use sneaksense_core::search::taps::{Direction, Kind, Problem, Stage, Step, Tap, TapSet};
use sneaksense_formats::link::lineup;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{App, ViewProps};
use crate::ui::{field, table, toggle};
use crate::views::lineup::{kind_help, kind_name, runnable_scene, set_problem};

/// Forward and back, left and right, or the diagonals.
fn family(tap: Tap) -> usize {
    (tap.direction() as usize / 2).min(2)
}

fn kind(tap: Tap) -> usize {
    tap.kind() as usize
}

/// Takes out all the taps that `sort` gives `number` or, if there are none, puts in those that go with the taps
/// already allowed.
fn toggled(taps: TapSet, sort: fn(Tap) -> usize, number: usize, other_sort: fn(Tap) -> usize) -> TapSet {
    let adding = taps.iter().all(|tap| sort(tap) != number);
    let fits = |tap: Tap| match taps == TapSet::default() {
        true => other_sort(tap) == 0,
        false => taps.iter().any(|allowed| other_sort(allowed) == other_sort(tap)),
    };
    Tap::all().filter(|&tap| sort(tap) == number).fold(taps, |set, tap| set.with(tap, adding && fits(tap)))
}

fn set_taps(app: &App, taps: TapSet) {
    app.edit(move |document| set_problem(document, Problem { taps, ..document.lineup.problem }, false));
}

pub(super) fn search_settings(app: &App) -> Html {
    let (lang, Problem { taps, most_taps, .. }) = (app.lang, app.document.lineup.problem);
    let group = |label: &'static str, names: &[&'static str], sort: fn(Tap) -> usize, other_sort: fn(Tap) -> usize| {
        let choice = |(number, &name): (usize, &&str)| {
            let app = app.clone();
            let flip = move |_| set_taps(&app, toggled(taps, sort, number, other_sort));
            toggle(name.into(), taps.iter().any(|tap| sort(tap) == number), flip.into())
        };
        html! {
            <div role="group" aria-label={label}>
                <span class="label">{label}</span>
                <div class="choices">{for names.iter().enumerate().map(choice)}</div>
            </div>
        }
    };
    let set_most = app.reader(|document, text| {
        let problem = Problem { most_taps: lineup::most_taps(text)?, ..document.lineup.problem };
        set_problem(document, problem, false);
        Ok(())
    });
    html! {
        <>
            {group(lang.lineup_taps_allowed(), &Kind::ALL.map(|kind| kind_name(kind, lang)), kind, family)}
            {group(lang.lineup_keys_allowed(), &["W S", "A D", lang.lineup_diagonal()], family, kind)}
            <div class="pairs">{field(lang, lang.lineup_most_taps(), most_taps.to_string(), set_most)}</div>
        </>
    }
}

#[component]
pub(super) fn TapsPanel(ViewProps { app, .. }: &ViewProps) -> Html {
    let (lang, taps) = (app.lang, app.document.lineup.problem.taps);
    let mut stage = Stage::new(&runnable_scene(&app.document)).ok();
    let mut cell = |tap: Tap| {
        let replay = stage.as_mut().map(|stage| stage.replay(&[Step { tap, count: 1 }])).filter(|replay| replay.safe);
        let distance =
            replay.map_or_else(|| "–".to_owned(), |replay| format!("{:.4}", (replay.end() - replay.start).reach()));
        let app = app.clone();
        let onchange = move |event: Event| {
            set_taps(&app, taps.with(tap, event.target_unchecked_into::<HtmlInputElement>().checked()))
        };
        let name = format!("{} {}", kind_name(tap.kind(), lang), tap.direction().name());
        html! {
            <label class="checkbox">
                <span class="hint">{distance}</span>
                <input type="checkbox" aria-label={name} checked={taps.contains(tap)} {onchange} />
            </label>
        }
    };
    let row = |direction: Direction| {
        let cells = Kind::ALL.map(|kind| Tap::new(kind, direction).map(&mut cell).unwrap_or_default());
        [direction.name().into()].into_iter().chain(cells).collect()
    };
    let rows = Direction::ALL.map(row).into();
    let header: Vec<&str> =
        [lang.lineup_keys_allowed()].into_iter().chain(Kind::ALL.map(|kind| kind_name(kind, lang))).collect();
    let entry = |kind: Kind| html! { <><dt>{kind_name(kind, lang)}{" "}<code>{kind.letter()}</code></dt><dd>{kind_help(kind, lang)}</dd></> };
    html! {
        <div class="columns">
            <div class="stack tap-grid">
                {table(lang.lineup_taps_allowed(), &header, rows, None)}
                <p class="hint">{lang.lineup_distances_help()}</p>
            </div>
            <dl class="tap-kinds">{for Kind::ALL.map(entry)}</dl>
        </div>
    }
}
