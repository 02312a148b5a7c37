//! Macro files, which parkour mods play back: a row a tick, with the keys held and the turn made before it.

mod cyv;
mod mpk;
mod tick;

use sneaksense_core::scene::Scene;
use sneaksense_core::world::Block;
use sneaksense_messages::{Lang, Message};

use crate::movement::{Imported, Recorder, Setting, each_tick};
use crate::treadmill::lay_floor;
use crate::{number, scene_error, typed};
use tick::Tick;

/// The longest macro that is written. Its file stays within the size that is read.
pub const MOST_TICKS: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    MpkCsv,
    CyvJson,
}

impl Format {
    /// The format that `text` is meant to be in, if it looks like a macro at all.
    pub fn of(text: &str) -> Option<Self> {
        if text.trim_start().starts_with('[') {
            Some(Self::CyvJson)
        } else {
            mpk::has_header(text).then_some(Self::MpkCsv)
        }
    }
}

/// Reads either format. Turns count from yaw 0.
pub fn read(bytes: &[u8], setting: Setting) -> Result<Imported, Message> {
    let text = typed::file_text(bytes)?;
    let mut scene = setting.empty_scene();
    let mut recorder = Recorder::new(&mut scene);
    let (mut yaw, mut ticks) = (0.0, 0_u64);
    let mut record = |tick: Tick| {
        (yaw, ticks) = (tick.turned(yaw)?, ticks + 1);
        recorder.record(tick.keys, yaw, 1);
        Ok(())
    };
    let notes = match Format::of(&text).ok_or(Message::new(Lang::macro_unknown))? {
        Format::MpkCsv => mpk::read(&text, &mut record)?,
        Format::CyvJson => cyv::read(&text, &mut record).map(|()| Vec::new())?,
    };
    if ticks == 0 {
        return Err(Message::new(Lang::macro_empty));
    }
    if let Setting::Flat(_) = setting {
        lay_floor(&mut scene, Block::STONE).map_err(scene_error::explain)?;
    }
    scene.check().map_err(scene_error::explain)?;
    Ok(Imported { scene, notes })
}

/// Writes a scene's keys and turns, counted from yaw 0.
pub fn write(scene: &Scene, format: Format) -> Result<String, Message> {
    if scene.ticks() > MOST_TICKS {
        return Err(Message::new(|lang| lang.too_many_ticks(number::grouped(MOST_TICKS))));
    }
    let mut yaw = 0.0;
    let mut ticks = each_tick(scene).map(|(keys, next)| {
        let tick = Tick::between(keys, yaw, next);
        yaw = tick.turned(yaw).unwrap_or(next);
        tick
    });
    Ok(match format {
        Format::MpkCsv => mpk::write(&mut ticks),
        Format::CyvJson => cyv::write(&mut ticks),
    })
}
