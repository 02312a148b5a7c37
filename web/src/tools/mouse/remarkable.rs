//! The wiki's table of remarkable values, computed.

use sneaksense_core::mouse::{Loaded, Mouse, REMARKABLE, best_sensitivity};
use sneaksense_formats::link::Document;
use sneaksense_formats::number::{exact, significant};
use sneaksense_messages::Lang;
use yew::prelude::*;

use crate::state::App;
use crate::ui::{self, Table, button};

const BEST_COLUMN: usize = 3;

pub fn table(document: &Document, lang: Lang) -> Table {
    let rules = document.release.rules();
    let turns = |written: f64| format!("{}°", exact(Mouse::load(written, &rules).step()));
    let rows = REMARKABLE.iter().map(|row| {
        let best = best_sensitivity(row.degrees, &rules);
        let result = match (best.loads, best.exact) {
            (false, _) => lang.mouse_replaced_by(exact(Loaded::new(best.written, &rules).used)),
            (true, true) => lang.mouse_exact().to_owned(),
            (true, false) => lang.mouse_off_by(significant(best.error, 2)),
        };
        let (wanted, published) = (format!("{}°", row.degrees), format!("{:.7}", row.published));
        vec![wanted, published, turns(row.published), exact(best.written), turns(best.written), result]
    });
    let header = [
        lang.mouse_wanted(),
        lang.mouse_wiki_value(),
        lang.mouse_it_turns(),
        lang.mouse_best_value(),
        lang.mouse_best_turns(),
        lang.mouse_result(),
    ];
    Table { header: header.map(str::to_owned).into(), rows: rows.collect() }
}

pub fn panel(app: &App) -> Html {
    let Table { header, rows } = table(&app.document, app.lang);
    let rows = rows.into_iter().zip(REMARKABLE).map(|(cells, row)| {
        let wish_for_it =
            app.setter(move |document, _: MouseEvent| document.mouse.wish_for(row.degrees, document.release));
        let best = button(&cells[BEST_COLUMN], "value", wish_for_it);
        let mut cells: Vec<Html> = cells.into_iter().map(Html::from).collect();
        cells[BEST_COLUMN] = best;
        cells
    });
    let current = REMARKABLE.iter().position(|row| Some(row.degrees) == app.document.mouse.wish);
    let header: Vec<&str> = header.iter().map(String::as_str).collect();
    html! {
        <>
            <p>{app.lang.mouse_remarkable_in(app.document.release)}</p>
            {ui::table(app.lang.mouse_remarkable(), &header, rows.collect(), current)}
        </>
    }
}
