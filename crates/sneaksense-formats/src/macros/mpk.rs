//! The MPK mod's CSV.

use csv::{ReaderBuilder, StringRecord, Trim};
use sneaksense_core::scene::Key;
use sneaksense_messages::{Lang, Message};

use super::tick::{Record, Tick, is_true};
use crate::typed;

const HEADER: &str = "X,Y,Z,YAW,PITCH,ANGLE_X,ANGLE_Y,W,A,S,D,SPRINT,SNEAK,JUMP,LMB,RMB,VEL_X,VEL_Y,VEL_Z";
const TURN: &str = "ANGLE_X";
const KEYS: [(Key, &str); 7] = [
    (Key::Forward, "W"),
    (Key::Left, "A"),
    (Key::Back, "S"),
    (Key::Right, "D"),
    (Key::Sprint, "SPRINT"),
    (Key::Sneak, "SNEAK"),
    (Key::Jump, "JUMP"),
];
/// A header may stand under a title and some notes.
const LATEST_HEADER: usize = 20;

pub(super) fn has_header(text: &str) -> bool {
    header(text).is_some()
}

/// The header's line number and separator.
fn header(text: &str) -> Option<(usize, u8)> {
    text.split_terminator(line_end(text)).take(LATEST_HEADER).enumerate().find_map(|(number, line)| {
        let separates = |&separator: &u8| {
            let names = || line.split(char::from(separator)).map(|name| name.trim().trim_matches('"'));
            ["SPRINT", "SNEAK", "JUMP"].iter().all(|key| names().any(|name| is_named(name, key))) && names().count() > 7
        };
        Some((number, *b",;\t".iter().find(|separator| separates(separator))?))
    })
}

fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

fn is_named(cell: &str, name: &str) -> bool {
    cell.len() < 64 && typed::narrowed(cell).trim().replace([' ', '-'], "_").eq_ignore_ascii_case(name)
}

/// Records each row, and returns the notes.
pub(super) fn read(text: &str, record: Record) -> Result<Vec<Message>, Message> {
    let (skipped, separator) = header(text).ok_or(Message::new(Lang::macro_unknown))?;
    let table = text.splitn(skipped + 1, line_end(text)).last().unwrap_or(text);
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(separator)
        .from_reader(table.as_bytes());
    let mut rows = reader.records().map_while(Result::ok).filter(|row| row.iter().any(|cell| !cell.is_empty()));
    let names = rows.next().unwrap_or_default();
    let column = |name: &str| names.iter().position(|cell| is_named(cell, name));
    let needed = |name: &str| column(name).ok_or_else(|| Message::new(|lang| lang.macro_column_missing(name)));
    let (turn, mut keys) = (needed(TURN)?, [0; 7]);
    for (place, (_, name)) in keys.iter_mut().zip(KEYS) {
        *place = needed(name)?;
    }
    let (clicks, places) = (["LMB", "RMB"].map(column), ["X", "Z", "VEL_X", "VEL_Z"].map(column));

    let (mut clicked, mut placed) = (false, None);
    for row in rows.filter(|row| *row != names) {
        let cell = |column: usize| row.get(column).unwrap_or_default();
        let read = || {
            if filled(&row) > filled(&names) || row.len() < filled(&names) {
                return Err(Message::new(|lang| lang.macro_row_length(filled(&row), filled(&names))));
            }
            Tick::from_cells(std::array::from_fn(|at| (KEYS[at].0, KEYS[at].1, cell(keys[at]))), (TURN, cell(turn)))
        };
        read().and_then(&mut *record).map_err(|cause| {
            let line = skipped as u64 + row.position().map_or(0, csv::Position::line);
            Message::new(|lang| lang.macro_at_line(line, cause.text(lang)))
        })?;
        clicked |= clicks.iter().flatten().any(|&column| is_true(cell(column)) == Ok(true));
        let is_set = |&column: &usize| typed::number::<f64>(cell(column)).is_ok_and(|value| value != 0.0);
        placed.get_or_insert_with(|| places.iter().flatten().any(is_set));
    }
    let clicks = clicked.then(|| Message::new(Lang::macro_clicks));
    Ok(clicks.into_iter().chain((placed == Some(true)).then(|| Message::new(Lang::macro_positions))).collect())
}

/// The number of cells, less any empty ones at the end.
fn filled(row: &StringRecord) -> usize {
    row.len() - row.iter().rev().take_while(|cell| cell.is_empty()).count()
}

/// The turn goes under `YAW` too, where ParkourCalculator looks for it. No cell can need quoting.
pub(super) fn write(ticks: &mut dyn Iterator<Item = Tick>) -> String {
    let rows = ticks.map(|Tick { keys, turn }| {
        let held = KEYS.map(|(key, _)| keys.holds(key).to_string()).join(",");
        format!("0.0,0.0,0.0,{turn},0.0,{turn},0.0,{held},false,false,0.0,0.0,0.0\n")
    });
    std::iter::once(format!("{HEADER}\n")).chain(rows).collect()
}
