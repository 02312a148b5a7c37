//! Runs the search in slices between frames, and puts its best steps into the document.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use sneaksense_core::search::taps::{Ending, Listing, Search};
use yew::prelude::*;

use super::answers::{answers_table, searched};
use crate::state::{Action, App, ViewProps};
use crate::ui::button;
use crate::views::lineup::{Shown, runnable_scene};

const LISTING: Listing = Listing { most_answers: 100, idle_taps: false };
const SLICE_MILLISECONDS: f64 = 5.0;
/// The work between two looks at the clock: a fraction of a millisecond.
const WORK: usize = 10_000;

struct Job {
    search: RefCell<Search>,
    ending: Cell<Option<Ending>>,
    cancelled: Cell<bool>,
}

impl Job {
    fn run_slice(&self) {
        let until = js_sys::Date::now() + SLICE_MILLISECONDS;
        while self.ending.get().is_none() && js_sys::Date::now() < until {
            self.ending.set(self.search.borrow_mut().advance(WORK));
        }
    }

    fn is_running(&self) -> bool {
        self.ending.get().is_none() && !self.cancelled.get()
    }
}

#[component]
pub(super) fn Finder(ViewProps { app, .. }: &ViewProps) -> Html {
    let (lang, document) = (app.lang, &app.document);
    let problem = document.lineup.problem;
    // Most searches end within this first slice, and so before the next paint.
    let started = use_memo((document.stage.clone(), document.release, problem), |_| {
        let search = Search::new(&runnable_scene(document), problem, LISTING).ok()?;
        let job = Job { search: search.into(), ending: Cell::new(None), cancelled: Cell::new(false) };
        job.run_slice();
        Some(job)
    });
    let shown = use_memo(app.clone(), |app| Shown::of(&app.document).ok());
    let render = use_force_update();
    {
        let (app, started, shown, render) = (app.clone(), started.clone(), shown.clone(), render.clone());
        use_effect(move || {
            if let (Some(job), Some(shown)) = (&*started, &*shown) {
                choose(&app, job, shown);
            }
            let timer = started.iter().any(Job::is_running).then(|| {
                Timeout::new(0, move || {
                    started.iter().for_each(Job::run_slice);
                    render.force_update();
                })
            });
            move || drop(timer)
        });
    }
    let (Some(job), Some(shown)) = (&*started, &*shown) else { return Html::default() };
    let search = job.search.borrow();
    let flip = {
        let started = started.clone();
        move |_| {
            started.iter().for_each(|job| job.cancelled.set(!job.cancelled.get()));
            render.force_update();
        }
    };
    html! {
        <div class="stack finder">
            if let Some(ending) = job.ending.get() {
                <p class="hint">{searched(&search, ending, &problem, lang)}</p>
            } else {
                <div class="row">
                    <progress aria-label={lang.search_progress()} max="1" value={search.progress().to_string()} />
                    {button(if job.is_running() { lang.cancel() } else { lang.search_resume() }, "", flip.into())}
                    <span class="hint">
                        {if job.is_running() { lang.search_running(search.taps(), problem.most_taps) } else { lang.search_cancelled(search.taps()) }}
                    </span>
                </div>
            }
            if search.answers().len() > 1 { {answers_table(app, search.answers(), shown.steps.as_deref())} }
        </div>
    }
}

/// Takes the best answer, or else the nearest miss, unless the document's own steps answer its problem.
fn choose(app: &App, job: &Job, shown: &Shown) {
    let (settings, search) = (&app.document.lineup, job.search.borrow());
    let best = search.answers().first().or_else(|| search.nearest_miss().filter(|_| !job.is_running()));
    let stands = settings.steps.is_some() && shown.answers(&settings.problem);
    if let Some(best) = best.filter(|best| !stands && shown.steps.as_ref() != Some(&best.steps)) {
        let steps = best.steps.clone();
        app.dispatch(Action::Amend(Box::new(|document| document.lineup.steps = Some(steps))));
    }
}
