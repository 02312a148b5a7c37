//! A scene's keys in a link: `blocks=stone:0,63,0:2,63,2&pos=0.5,64,0.5&keys=w.sneak*12:-45/idle*5`.

use std::fmt::Write;

use sneaksense_core::geometry::{Cell, Vec3};
use sneaksense_core::scene::limits::{FARTHEST, MOST_FILLS, MOST_TICKS};
use sneaksense_core::scene::{Cause, Effect, Key, Keys, Run, Scene};
use sneaksense_core::world::{Block, Fill};
use sneaksense_messages::{Lang, Message, excerpt};

use super::pairs::Pairs;
use crate::number::exact;
use crate::{names, scene_error, typed};

const EMPTY_LIST: &str = "none";
const NO_KEYS: &str = "idle";
const DIRECTIONS: [(Key, char); 4] = [(Key::Forward, 'w'), (Key::Back, 's'), (Key::Left, 'a'), (Key::Right, 'd')];

/// Sets the part of `scene` that `key` names, and says whether it names one.
pub fn read(scene: &mut Scene, key: &str, value: &str) -> Result<bool, Message> {
    let vector = || triple(value, typed::number).map(Vec3::from);
    match key {
        "blocks" => scene.blocks = read_blocks(value)?,
        "pos" => scene.start.pos = vector()?,
        "vel" => scene.start.vel = vector()?,
        "facing" => scene.start.yaw = typed::number(value)?,
        "ground" => scene.start.on_ground = names::place_among(value, &["0", "1"])? == 1,
        "keys" => scene.inputs = read_runs(value)?,
        _ => match Effect::ALL.into_iter().find(|effect| effect.name().eq_ignore_ascii_case(key)) {
            Some(effect) => scene.effects[effect] = typed::whole_in(value, 0..=255)? as u8,
            None => return Ok(false),
        },
    }
    Ok(true)
}

/// Writes the parts in which `scene` differs from `base`, and always the position, which marks it as the user's own.
pub fn write(scene: &Scene, base: &Scene, pairs: &mut Pairs) {
    // Comparing the texts tells 0 from −0.
    for ((key, value), (_, usual)) in parts(scene).into_iter().zip(parts(base)) {
        if value != usual || key == "pos" {
            pairs.put(key, value);
        }
    }
}

fn parts(scene: &Scene) -> Vec<(&'static str, String)> {
    let vector = |vector: Vec3| vector.to_array().map(exact).join(",");
    let mut parts = vec![
        ("blocks", write_blocks(&scene.blocks)),
        ("pos", vector(scene.start.pos)),
        ("vel", vector(scene.start.vel)),
        ("facing", exact(scene.start.yaw)),
        ("ground", u8::from(scene.start.on_ground).to_string()),
    ];
    parts.extend(Effect::ALL.map(|effect| (effect.name(), scene.effects[effect].to_string())));
    parts.push(("keys", write_runs(&scene.inputs)));
    parts
}

fn entries(text: &str) -> Result<impl Iterator<Item = &str>, Message> {
    if text.bytes().filter(|&byte| byte == b'/').count() as u64 >= MOST_FILLS {
        return Err(scene_error::cause(Cause::TooManyFills));
    }
    Ok(text.split('/').map(str::trim).filter(|entry| !entry.is_empty() && !entry.eq_ignore_ascii_case(EMPTY_LIST)))
}

fn joined(entries: &[String]) -> String {
    if entries.is_empty() { EMPTY_LIST.to_owned() } else { entries.join("/") }
}

fn triple<T>(text: &str, read: impl Fn(&str) -> Result<T, Message>) -> Result<[T; 3], Message> {
    match text.splitn(4, ',').collect::<Vec<_>>()[..] {
        [x, y, z] => Ok([read(x)?, read(y)?, read(z)?]),
        _ => Err(Message::new(Lang::needs_three_numbers)),
    }
}

/// A block's name in a link, with only the values of its properties: `oak_stairs.north.top`, `vine.south`.
fn block_code(block: Block) -> String {
    let word = |part: &'static str| match part.split_once('=') {
        Some((_, "false")) => None,
        Some((word, "true") | (_, word)) => Some(word),
        None => Some(part).filter(|part| !part.is_empty()),
    };
    block.name().split(['[', ',', ']']).filter_map(word).collect::<Vec<_>>().join(".")
}

/// An entry without a name repeats the block before it.
fn read_blocks(text: &str) -> Result<Vec<Fill>, Message> {
    let codes: Vec<String> = Block::all().map(block_code).collect();
    let cell = |text| -> Result<Cell, Message> { triple(text, |part| typed::whole_in(part, -FARTHEST..=FARTHEST)) };
    let mut block = Block::STONE;
    let read_fill = |entry| {
        let mut corners: &str = entry;
        if corners.starts_with(char::is_alphabetic) {
            let code;
            (code, corners) = corners.split_once(':').unwrap_or((entry, ""));
            let named = Block::all().find(|block| codes[block.index()].eq_ignore_ascii_case(code.trim()));
            block = named.ok_or_else(|| names::unknown_block(code))?;
        }
        let (from, to) = corners.split_once(':').unwrap_or((corners, corners));
        let blame = |error: Message| error.at(&excerpt(entry));
        Ok(Fill::new(cell(from).map_err(blame)?, cell(to).map_err(blame)?, block))
    };
    entries(text)?.map(read_fill).collect()
}

fn write_blocks(fills: &[Fill]) -> String {
    let mut previous = None;
    let write_fill = |&Fill { cells, block }: &Fill| {
        let mut entry = if previous.replace(block) == Some(block) { String::new() } else { block_code(block) + ":" };
        let corner = |[x, y, z]: Cell| format!("{x},{y},{z}");
        entry += &corner(cells.min);
        if cells.max != cells.min {
            entry = entry + ":" + &corner(cells.max);
        }
        entry
    };
    joined(&fills.iter().map(write_fill).collect::<Vec<_>>())
}

/// Reads runs of keys: `wa.sneak*12:45/idle*5`.
pub fn read_runs(text: &str) -> Result<Vec<Run>, Message> {
    let read_run = |entry: &str| {
        let (rest, yaw) = entry.split_once(':').map_or((entry, None), |(rest, yaw)| (rest, Some(yaw)));
        let (keys, ticks) = rest.split_once('*').unwrap_or((rest, "1"));
        Ok(Run {
            keys: keys.split('.').try_fold(Keys::NONE, with_word)?,
            yaw: yaw.map(typed::number).transpose()?,
            ticks: typed::whole_in(ticks, 0..=MOST_TICKS as i32)? as u32,
        })
    };
    entries(text)?.map(read_run).collect()
}

fn with_word(keys: Keys, word: &str) -> Result<Keys, Message> {
    let word = word.trim().to_ascii_lowercase();
    let with_letter =
        |keys: Keys, letter| DIRECTIONS.iter().find(|direction| direction.1 == letter).map(|&(key, _)| keys.with(key));
    let named = Key::ALL.into_iter().find(|key| key.name() == word).map(|key| keys.with(key));
    named
        .or_else(|| (word == NO_KEYS).then_some(keys))
        .or_else(|| word.chars().try_fold(keys, with_letter).filter(|_| !word.is_empty()))
        .ok_or_else(|| {
            Message::new(|lang| lang.unknown_choice(excerpt(&word), "w, a, s, d, jump, sneak, sprint, idle"))
        })
}

pub fn write_runs(runs: &[Run]) -> String {
    let write_run = |run: &Run| {
        let mut entry = keys_code(run.keys);
        if run.ticks != 1 {
            let _ = write!(entry, "*{}", run.ticks);
        }
        if let Some(yaw) = run.yaw {
            entry = entry + ":" + &exact(yaw);
        }
        entry
    };
    joined(&runs.iter().map(write_run).collect::<Vec<_>>())
}

/// Held keys as a link writes them: `wa.sneak`.
pub fn keys_code(keys: Keys) -> String {
    let mut code: String = DIRECTIONS.iter().filter(|(key, _)| keys.holds(*key)).map(|direction| direction.1).collect();
    for key in [Key::Jump, Key::Sneak, Key::Sprint].into_iter().filter(|&key| keys.holds(key)) {
        code = code + "." + key.name();
    }
    if code.is_empty() { NO_KEYS } else { code.trim_start_matches('.') }.to_owned()
}
