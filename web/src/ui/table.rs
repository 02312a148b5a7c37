//! Tables.

use yew::prelude::*;

/// A table as plain text, for wikitext and CSV.
#[derive(Clone, Default, PartialEq)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// A table that scrolls sideways where it is too wide. The row at `current` is marked.
pub fn table(label: &'static str, header: &[&str], rows: Vec<Vec<Html>>, current: Option<usize>) -> Html {
    let row = |(place, cells): (usize, Vec<Html>)| {
        let cells = cells.into_iter().map(|cell| html! { <td>{cell}</td> });
        html! { <tr aria-current={(current == Some(place)).then_some("true")}>{for cells}</tr> }
    };
    html! {
        <div class="table" role="group" aria-label={label} tabindex="0">
            <table>
                <thead><tr>{for header.iter().map(|&name| html! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{for rows.into_iter().enumerate().map(row)}</tbody>
            </table>
        </div>
    }
}
