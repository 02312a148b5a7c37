//! A mouse case: settings and moves, as JSON.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::value::RawValue;
use sneaksense_core::mouse::{Camera, Controls, Frame, Look, MOST_COUNTS};
use sneaksense_core::version::Release;
use sneaksense_messages::{Lang, Message, excerpt};

use crate::{number, options, typed};

/// The most frames in one case, repeats included.
pub const MOST_FRAMES: i32 = 10_000_000;
const FPS_RANGE: RangeInclusive<f64> = 1.0..=100_000.0;

/// The same movement for some frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub right: i32,
    pub down: i32,
    pub frames: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MouseCase {
    pub release: Release,
    /// The number that the release makes of the case's text.
    pub sensitivity: f64,
    pub controls: Controls,
    /// The frame rate, which matters only to the smooth camera.
    pub fps: f64,
    pub start: Look,
    pub moves: Vec<Move>,
}

impl MouseCase {
    /// Reads a case. Keys that it does not know are ignored.
    pub fn from_json(json: &str) -> Result<Self, Message> {
        let case = Object::new(json).map_err(|error| error.at("mouseCase"))?;
        let release = case.required("version", |json| typed::release(&parse::<String>(json, Lang::needs_text)?))?;
        let rules = release.rules();
        let switch = |key: &str, exists: bool| {
            let read = |json: &str| match parse(json, Lang::needs_truth)? {
                true if !exists => Err(Message::new(|lang| lang.release_lacks_option(release, key))),
                on => Ok(on),
            };
            case.optional(key, read).map(Option::unwrap_or_default)
        };
        let fps = case.optional("smooth", |json| {
            let read_fps = |json: &str| typed::number_in(&number::exact(finite(json)?), FPS_RANGE);
            if json == "false" { Ok(None) } else { Object::new(json)?.required("fps", read_fps).map(Some) }
        })?;
        Ok(Self {
            release,
            sensitivity: case.required("sensitivity", |json| {
                let text = parse::<String>(json, Lang::needs_text).or_else(|error| match finite(json) {
                    Ok(_) => Ok(json.to_owned()),
                    Err(_) => Err(error),
                })?;
                Ok(options::sensitivity_from(&text, &rules))
            })?,
            controls: Controls {
                invert_y: switch("invert", true)?,
                invert_x: switch("invertX", rules.invert_x)?,
                spyglass: switch("spyglass", rules.spyglass)?,
                smooth: fps.flatten().is_some(),
            },
            fps: fps.flatten().unwrap_or(60.0),
            start: case.optional("start", look)?.unwrap_or_default(),
            moves: moves(&case.required("moves", |json| parse::<Vec<&RawValue>>(json, Lang::needs_list))?)?,
        })
    }

    /// Where the camera points after each move.
    pub fn play(&self) -> Vec<Look> {
        let rules = self.release.rules();
        let mut camera = Camera::new(self.start, self.sensitivity, self.controls, &rules);
        let mut number = 0;
        let play_move = |entry: &Move| {
            for _ in 0..entry.frames {
                number += 1;
                let smooth = self.controls.smooth;
                let frame = if smooth { Frame::evenly_spaced(number, self.fps, &rules) } else { Frame::default() };
                camera.frame(entry.right, entry.down, frame);
            }
            camera.look
        };
        self.moves.iter().map(play_move).collect()
    }
}

/// An object whose values are still text, so that an error can name its key and long lists stay small.
struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    fn new(json: &'a str) -> Result<Self, Message> {
        parse(json, Lang::needs_object).map(Self)
    }

    fn optional<T>(&self, key: &str, read: impl Fn(&'a str) -> Result<T, Message>) -> Result<Option<T>, Message> {
        let json = self.0.get(key).map(|&raw| raw.get()).filter(|&json| json != "null");
        json.map(read).transpose().map_err(|error| error.at(key))
    }

    fn required<T>(&self, key: &str, read: impl Fn(&'a str) -> Result<T, Message>) -> Result<T, Message> {
        self.optional(key, read)?.ok_or_else(|| Message::new(Lang::field_missing).at(key))
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str, needs: fn(Lang) -> &'static str) -> Result<T, Message> {
    serde_json::from_str(json).map_err(|_| Message::new(needs))
}

/// JSON has no NaN or infinity, so those arrive as quoted words.
fn finite(json: &str) -> Result<f64, Message> {
    match json.trim_matches('"').parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(value),
        Ok(_) => Err(Message::new(Lang::not_finite)),
        Err(_) => Err(Message::new(|lang| lang.not_a_number(excerpt(json.trim_matches('"'))))),
    }
}

fn look(json: &str) -> Result<Look, Message> {
    let start = Object::new(json)?;
    let angle = |json: &str| {
        Some(finite(json)? as f32).filter(|angle| angle.is_finite()).ok_or_else(|| Message::new(Lang::not_finite))
    };
    Ok(Look {
        yaw: start.optional("yaw", angle)?.unwrap_or(0.0),
        pitch: start.optional("pitch", angle)?.unwrap_or(0.0),
    })
}

fn moves(entries: &[&RawValue]) -> Result<Vec<Move>, Message> {
    let mut total = 0;
    let read = |(index, entry): (usize, &&RawValue)| {
        let entry = one_move(entry.get()).map_err(|error| error.at(&format!("moves[{index}]")))?;
        total += entry.frames;
        if total > MOST_FRAMES {
            return Err(Message::new(|lang| lang.too_many_frames(number::grouped(MOST_FRAMES as u64))).at("moves"));
        }
        Ok(entry)
    };
    entries.iter().enumerate().map(read).collect()
}

fn one_move(json: &str) -> Result<Move, Message> {
    let whole = |raw: &RawValue, range: RangeInclusive<i32>| match raw.get().parse() {
        Ok(value) if range.contains(&value) => Ok(value),
        _ => typed::whole_in(&number::exact(finite(raw.get())?), range),
    };
    let counts = |raw| whole(raw, -MOST_COUNTS..=MOST_COUNTS);
    match parse::<Vec<&RawValue>>(json, Lang::needs_move)?[..] {
        [right, down] => Ok(Move { right: counts(right)?, down: counts(down)?, frames: 1 }),
        [right, down, frames] => {
            Ok(Move { right: counts(right)?, down: counts(down)?, frames: whole(frames, 1..=MOST_FRAMES)? })
        }
        _ => Err(Message::new(Lang::needs_move)),
    }
}
