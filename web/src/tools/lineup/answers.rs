//! What a search found, and what exactly it searched.

use sneaksense_core::search::taps::{Answer, Ending, Kind, Problem, Search, Step};
use sneaksense_formats::number::{grouped, significant};
use sneaksense_messages::Lang;
use yew::prelude::*;

use crate::state::App;
use crate::ui::{table, toggle};
use crate::views::lineup::coordinate;

pub(super) fn searched(search: &Search, ending: Ending, problem: &Problem, lang: Lang) -> String {
    let (found, size) = (search.answers().len(), search.size());
    let size = if size < 1e15 { grouped(size as u64) } else { significant(size, 2) };
    let outcome = match (ending, found) {
        (Ending::Complete, 0) => lang.search_found_none(size, problem.most_taps),
        (Ending::Complete, 1) => lang.search_found_one(size, problem.most_taps),
        (Ending::Complete, _) => lang.search_found(found, size, problem.most_taps),
        (Ending::TooManyAnswers, _) => lang.search_found_enough(found, search.taps()),
        (Ending::TooManyBlocked, _) => lang.search_too_many_blocked(search.taps()),
    };
    let leans = problem.taps.iter().any(|tap| tap.kind() == Kind::Lean);
    let count = |count: u32| Some(grouped(count.into())).filter(|_| count > 0);
    let more = [
        leans.then(|| lang.search_leans(search.leaning_places())),
        Some(lang.search_scope().to_owned()),
        count(search.blocked()).map(|count| lang.search_blocked(count)),
        count(search.undecided()).map(|count| lang.search_undecided(count)),
    ];
    more.into_iter().flatten().fold(outcome, |text, sentence| text + " " + &sentence)
}

pub(super) fn answers_table(app: &App, answers: &[Answer], chosen: Option<&[Step]>) -> Html {
    let (lang, target) = (app.lang, app.document.lineup.problem.target);
    let row = |answer: &Answer| {
        let steps = answer.steps.clone();
        let name: Vec<String> = steps.iter().map(Step::to_string).collect();
        let name = if name.is_empty() { lang.so_many_taps(0) } else { name.join(" ") };
        let is_chosen = chosen == Some(&steps);
        let choose = app.setter(move |document, _: MouseEvent| document.lineup.steps = Some(steps.clone()));
        let ends = [target.x.map(|_| answer.end.x), target.z.map(|_| answer.end.z)].into_iter().flatten();
        let numbers = ends.map(|at| coordinate(at, &target)).chain([coordinate(target.margin(answer.end), &target)]);
        let first = [toggle(name.into(), is_chosen, choose), answer.taps().into()];
        first.into_iter().chain(numbers.map(Html::from)).collect()
    };
    let named = [
        Some(lang.lineup_steps()),
        Some(lang.lineup_taps()),
        target.x.map(|_| "X"),
        target.z.map(|_| "Z"),
        Some(lang.lineup_margin()),
    ];
    let header: Vec<&str> = named.into_iter().flatten().collect();
    let current = answers.iter().position(|answer| chosen == Some(&answer.steps));
    table(lang.lineup_answers(), &header, answers.iter().map(row).collect(), current)
}
