//! A mouse case: settings and moves, as JSON.

use std::ops::RangeInclusive;

use sneaksense_core::mouse::{Camera, Controls, Frame, Look, MOST_COUNTS};
use sneaksense_core::version::Release;
use sneaksense_messages::{Lang, Message};

use crate::json::{Json, Object};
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
        let case = Json::new(json).and_then(Object::new).map_err(|error| error.at("mouseCase"))?;
        let release = case.required("version", |value| typed::release(&value.text()?))?;
        let rules = release.rules();
        let switch = |key: &str, exists: bool| {
            let read = |value: Json| match value.truth()? {
                true if !exists => Err(Message::new(|lang| lang.release_lacks_option(release, key))),
                on => Ok(on),
            };
            case.optional(key, read).map(Option::unwrap_or_default)
        };
        let fps = case.optional("smooth", |value| {
            let read_fps = |fps: Json| typed::number_in(&fps.spelling(), FPS_RANGE);
            if value.truth() == Ok(false) { Ok(None) } else { Object::new(value)?.required("fps", read_fps).map(Some) }
        })?;
        Ok(Self {
            release,
            sensitivity: case.required("sensitivity", |value| {
                let text = value.text().or_else(|error| value.number().map(|_| value.spelling()).map_err(|_| error))?;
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
            moves: moves(&case.required("moves", Json::list)?)?,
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

fn look(value: Json) -> Result<Look, Message> {
    let start = Object::new(value)?;
    let angle = |value: Json| {
        Some(value.number()? as f32).filter(|angle| angle.is_finite()).ok_or_else(|| Message::new(Lang::not_finite))
    };
    Ok(Look {
        yaw: start.optional("yaw", angle)?.unwrap_or(0.0),
        pitch: start.optional("pitch", angle)?.unwrap_or(0.0),
    })
}

fn moves(entries: &[Json]) -> Result<Vec<Move>, Message> {
    let mut total = 0;
    let read = |(index, &entry): (usize, &Json)| {
        let entry = one_move(entry).map_err(|error| error.at(&format!("moves[{index}]")))?;
        total += entry.frames;
        if total > MOST_FRAMES {
            return Err(Message::new(|lang| lang.too_many_frames(number::grouped(MOST_FRAMES as u64))).at("moves"));
        }
        Ok(entry)
    };
    entries.iter().enumerate().map(read).collect()
}

fn one_move(value: Json) -> Result<Move, Message> {
    let counts = |counts: Json| counts.whole(-MOST_COUNTS..=MOST_COUNTS);
    match value.list().as_deref() {
        Ok(&[right, down]) => Ok(Move { right: counts(right)?, down: counts(down)?, frames: 1 }),
        Ok(&[right, down, frames]) => {
            Ok(Move { right: counts(right)?, down: counts(down)?, frames: frames.whole(1..=MOST_FRAMES)? })
        }
        _ => Err(Message::new(Lang::needs_move)),
    }
}
