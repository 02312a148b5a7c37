//! The one way in: tells what a file or a pasted text is, and applies it to a document.

use sneaksense_core::geometry::{Cuboid, Vec3};
use sneaksense_core::movement::hitbox;
use sneaksense_core::scene::Scene;
use sneaksense_core::scene::limits::FARTHEST;
use sneaksense_messages::{Lang, Message};

use crate::commands::{self, F3C_UNCERTAINTY};
use crate::link::{self, Document, View};
use crate::movement::{Imported, Refusal, Setting};
use crate::number::exact;
use crate::{macros, mothball, options, scene_error, scene_json, typed};

/// A start this near to one of the scene's blocks is taken to be in that scene.
const NEARBY: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Link,
    Scene,
    Mothball,
    Macro(macros::Format),
    Command,
    Options,
}

impl Format {
    /// Anything that looks like nothing else is taken for Mothball, whose reader names the first word that is not.
    pub fn of(text: &str) -> Self {
        let text = text.trim();
        if text.starts_with('{') {
            Self::Scene
        } else if let Some(format) = macros::Format::of(text) {
            Self::Macro(format)
        } else if options::is_options(text) {
            Self::Options
        } else if commands::is_command(text) {
            Self::Command
        } else if is_link(text) {
            Self::Link
        } else {
            Self::Mothball
        }
    }
}

/// A Mothball comment also starts with `#`, but it ends with another, and Mothball has `=` only within brackets.
fn is_link(text: &str) -> bool {
    let (address, fragment) = text.split_once('#').unwrap_or(("", text));
    let has_key = fragment.split_once('=').is_some_and(|(key, _)| key.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let is_address = |text: &str| {
        text.split_once("://").is_some_and(|(scheme, _)| scheme.bytes().all(|byte| byte.is_ascii_alphabetic()))
    };
    is_address(text) || (has_key && !fragment.contains('#') && !address.contains(char::is_whitespace))
}

/// The document after an import, what was imported, and what its user should know.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub document: Document,
    pub format: Format,
    pub notes: Vec<Message>,
}

/// Reads any format. A Mothball string or a macro gets a flat floor, or with `keep_scene` the document's own
/// blocks and start.
pub fn read(bytes: &[u8], current: &Document, keep_scene: bool) -> Result<Import, Refusal> {
    let text = typed::file_text(bytes)?;
    if text.trim().is_empty() {
        return Err(Message::new(Lang::import_nothing).into());
    }
    let (format, mut document) = (Format::of(&text), current.clone());
    let shown = current.shown_scene().adapted_to(current.release).0;
    let setting = if keep_scene { Setting::Scene(&shown) } else { Setting::Flat(current.release) };
    let Imported { scene, notes } = match format {
        Format::Link => {
            let link::Opened { document, notes } = link::read(&text)?;
            return Ok(Import {
                document: Document { lang: document.lang.or(current.lang), ..document },
                format,
                notes,
            });
        }
        Format::Options => {
            let read = options::read(bytes, current.release)?;
            read.apply(&mut document)?;
            if document.view != View::Mouse {
                (document.view, document.tab) = (View::Mouse, None);
            }
            return Ok(Import { document, format, notes: [vec![read.summary()], read.notes].concat() });
        }
        Format::Scene => Imported { scene: scene_json::read(bytes)?, notes: Vec::new() },
        Format::Mothball => mothball::read(&text, setting)?,
        Format::Macro(_) => macros::read(bytes, setting)?,
        Format::Command => place(&text, shown.clone(), &mut document)?,
    };
    let has_keys = matches!(format, Format::Mothball | Format::Macro(_));
    if document.view != View::Sneak && (has_keys || document.view != View::Lineup) {
        (document.view, document.tab) = (View::Sneak, None);
    }
    document.set_scene(scene);
    Ok(Import { document, format, notes })
}

/// Sets the start. A place far from the blocks would leave the player in the void, so they and the line-up's
/// target follow by whole blocks.
fn place(command: &str, mut scene: Scene, document: &mut Document) -> Result<Imported, Message> {
    let placement = commands::read(command, &scene.start)?;
    let (from, Vec3 { x, y, z }) = (scene.start.pos.cell(), placement.start.pos);
    scene.start = placement.start;
    let is_near = |cells: Cuboid| cells.bounds().grown(NEARBY).overlaps(&hitbox(scene.start.pos, 0.0));
    let blocks_follow = !scene.blocks.is_empty() && !scene.blocks.iter().any(|fill| is_near(fill.cells));
    if blocks_follow {
        let to = scene.start.pos.cell();
        let moved = |cell: [i32; 3]| [0, 1, 2].map(|axis| cell[axis] + to[axis] - from[axis]);
        scene
            .blocks
            .iter_mut()
            .for_each(|fill| fill.cells = Cuboid::between(moved(fill.cells.min), moved(fill.cells.max)));
        let (target, by) = (&mut document.lineup.problem.target, Vec3::corner_of(moved([0; 3])));
        let within_world = |at: f64| at.clamp((-FARTHEST).into(), FARTHEST.into());
        (target.x, target.z) = (target.x.map(|x| within_world(x + by.x)), target.z.map(|z| within_world(z + by.z)));
    }
    scene.check_limits().map_err(scene_error::explain)?;
    let notes = [
        Some(Message::new(|lang| lang.command_start(exact(x), exact(y), exact(z), exact(scene.start.yaw)))),
        placement.rounded.then(|| Message::new(|lang| lang.command_rounded(F3C_UNCERTAINTY))),
        placement.centred.then(|| Message::new(Lang::command_centred)),
        blocks_follow.then(|| Message::new(Lang::command_blocks_moved)),
    ];
    Ok(Imported { scene, notes: notes.into_iter().flatten().collect() })
}
