//! From a string to a scene.

use sneaksense_core::geometry::Vec3;
use sneaksense_core::movement::Simulator;
use sneaksense_core::scene::limits::check_start;
use sneaksense_core::scene::{Key, Scene, SceneError, Start};
use sneaksense_core::world::Block;
use sneaksense_messages::{Lang, Message};

use super::fault::Fault;
use super::physics::friction;
use super::readout::Readout;
use super::script::{Mark, Script, Stretch};
use crate::movement::{Imported, Recorder, Refusal, Setting};
use crate::treadmill::{Treadmill, lay_floor};
use crate::{number, scene_error, typed};

pub const MOST_CHARACTERS: usize = 2_000_000;
const MOST_OUTPUTS: usize = 20;

/// Reads a string. On a flat floor the start is placed so that `|`, `x` and `z` hold, and the run ends at
/// Mothball's position plus its velocity. What the string's output words print comes back as notes.
///
/// ```
/// use sneaksense_core::{movement::simulate, version::Release};
/// use sneaksense_formats::{mothball, movement::Setting};
///
/// let scene = mothball::read("sn st(10)", Setting::Flat(Release::DEFAULT)).unwrap().scene;
/// assert!((simulate(&scene).unwrap()[10].pos.z - 0.054217).abs() < 1e-6);
/// ```
pub fn read(text: &str, setting: Setting) -> Result<Imported, Refusal> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(Message::new(|lang| lang.mothball_too_long(number::grouped(MOST_CHARACTERS as u64))).into());
    }
    let text = &typed::narrowed(text);
    let mut scene = setting.empty_scene();
    let script = Script::run(text, scene.release, scene.effects).map_err(|fault| fault.within(text))?;
    (scene.release, scene.effects, scene.start.yaw) = (script.release, script.effects(), script.yaw);
    let mut recorder = Recorder::new(&mut scene);
    script.stretches.iter().for_each(|stretch| recorder.record(stretch.keys, stretch.yaw, stretch.ticks));

    let notes = place(&mut scene, &script, setting).map_err(scene_error::explain)?;
    match first_false_claim(&scene, &script.stretches).map_err(scene_error::explain)? {
        Some(fault) => Err(fault.within(text)),
        None => Ok(Imported { scene, notes }),
    }
}

/// Gives the scene its start and, if it is flat, its floor. Returns the notes.
fn place(scene: &mut Scene, script: &Script, setting: Setting) -> Result<Vec<Message>, SceneError> {
    let first_move = script.first_move.unwrap_or_default();
    if script.first_move.is_some() {
        scene.start.vel = first_move.scaled(friction(scene.release, script.ground())?).with_y(scene.start.vel.y);
    }
    let (origin, mut notes) = follow(scene, script)?;
    if let Setting::Flat(_) = setting {
        scene.start.pos = (origin + first_move).with_y(scene.start.pos.y);
        check_start(&scene.start)?;
        lay_floor(scene, script.ground())?;
    } else if script.ground() != Block::STONE || script.marks.iter().any(|(_, mark)| matches!(mark, Mark::Position(..)))
    {
        notes.push(Message::new(Lang::mothball_scene_decides));
    }
    Ok(notes)
}

/// Moves as Mothball does, on the ground or in the air as told. Returns where its position must begin for the
/// last setting of each axis to hold, and what its output words print.
fn follow(scene: &Scene, script: &Script) -> Result<(Vec3, Vec<Message>), SceneError> {
    let first_move = script.first_move.unwrap_or_default();
    let start = Start { pos: first_move, ..scene.start };
    let open = Scene { release: scene.release, effects: scene.effects, start, ..Scene::default() };
    let mut treadmill = Treadmill::new(&open, &[script.ground()])?;
    let (mut origin, mut late, mut notes) = (Vec3::ZERO, Vec3::ZERO, Vec::new());
    let (mut played, mut outputs) = (0, 0_u64);
    for (place, mark) in &script.marks {
        for stretch in &script.stretches[played..*place] {
            for _ in 0..stretch.ticks {
                late = treadmill.pos();
                treadmill.put((!stretch.airborne).then_some(0));
                treadmill.step(stretch.keys, stretch.yaw);
            }
        }
        played = *place;
        match *mark {
            Mark::Position(axis, value) => origin[axis] = value - late[axis],
            Mark::Output(..) if notes.len() == MOST_OUTPUTS => outputs += 1,
            Mark::Output(name, centre) => {
                let readout = Readout::of_tick(origin + late, origin + treadmill.pos());
                let off = readout.output(&name.to_ascii_lowercase()).unwrap_or(0.0) - centre;
                let printed = match (centre == 0.0, number::rounded(off.abs(), 10)) {
                    (true, _) => number::rounded(off, 10),
                    (false, size) => format!("{} {} {size}", number::exact(centre), if off < 0.0 { '−' } else { '+' }),
                };
                notes.push(Message::new(|_| format!("{name}: {printed}")));
            }
        }
    }
    notes.extend((outputs > 0).then(|| Message::new(|lang| lang.mothball_more_outputs(number::grouped(outputs)))));
    Ok((origin, notes))
}

/// The first tick at which the game's player is not on the ground, in the air or sprinting as the string says.
fn first_false_claim<'a>(scene: &Scene, stretches: &[Stretch<'a>]) -> Result<Option<Fault<'a>>, SceneError> {
    let mut simulator = Simulator::new(scene)?;
    let mut player = simulator.spawn(&scene.start)?;
    let ticks = stretches.iter().flat_map(|stretch| (0..stretch.ticks).map(move |_| stretch));
    Ok(ticks.zip(1_u64..).find_map(|(stretch, tick)| {
        let (was_on_ground, sprint) = (player.on_ground, stretch.keys.holds(Key::Sprint));
        player.yaw = stretch.yaw;
        simulator.step(&mut player, stretch.keys);
        let truth: fn(Lang) -> &'static str = match (stretch.airborne, sprint) {
            (true, _) if was_on_ground => Lang::mothball_on_ground,
            (false, _) if !was_on_ground => Lang::mothball_in_air,
            (_, false) if player.sprinting => Lang::mothball_still_sprinting,
            (_, true) if player.sprinting => return None,
            (_, true) if stretch.keys.forward() < 1 => Lang::mothball_sprint_needs_forward,
            (_, true) if player.hit_wall => Lang::mothball_wall_ends_sprint,
            (_, true) => Lang::mothball_no_sneaking_sprint,
            (_, false) => return None,
        };
        let cause = Message::new(|lang| lang.mothball_impossible(tick, scene.release, truth(lang)));
        Some(Fault { word: stretch.word, cause })
    }))
}
