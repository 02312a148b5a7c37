//! From a scene to a string, as far as the notation can express it.

use sneaksense_core::geometry::Axis;
use sneaksense_core::movement::{Event, Simulator};
use sneaksense_core::scene::{Effect, Key, Scene, SceneError};
use sneaksense_core::search::taps::Direction;
use sneaksense_core::version::Release;
use sneaksense_core::world::Block;

use super::moves::{Gait, State};
use super::physics::{friction, grounds};
use crate::movement::each_tick;
use crate::number::exact;
use crate::treadmill::Treadmill;

/// The most words that a repeat is looked for in.
const LONGEST_REPEAT: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    /// The ticks that `text` covers. In the tick after them, if the scene has one, a block or Swift Sneak changes
    /// the movement.
    pub ticks: u64,
}

/// Ticks that one word can say.
#[derive(Clone, Copy, PartialEq)]
struct Item {
    gait: Gait,
    state: State,
    direction: Direction,
    yaw: f32,
    /// None in the air and at a standstill, where the ground makes no difference.
    ground: Option<Block>,
    ticks: u64,
}

pub fn write(scene: &Scene) -> Result<Written, SceneError> {
    let items = items(scene)?;
    let mut words = Vec::new();
    if scene.release != Release::DEFAULT {
        words.push(format!("version(\"{}\")", scene.release));
    }
    for (name, effect) in [("speed", Effect::Speed), ("slow", Effect::Slowness)] {
        words.extend((scene.effects[effect] > 0).then(|| format!("{name}({})", scene.effects[effect])));
    }
    let mut ground = items.iter().find_map(|item| item.ground).unwrap_or(Block::STONE);
    let slip = |ground: Block| format!("slip({})", ground.slip());
    words.extend((ground != Block::STONE).then(|| slip(ground)));
    let friction = friction(scene.release, ground)?;
    for (name, axis) in [("x", Axis::X), ("z", Axis::Z)] {
        let (pos, vel) = (scene.start.pos[axis], scene.start.vel[axis]);
        let last_move = solving(vel / friction, |tried| tried * friction == vel);
        let late = solving(pos - last_move, |tried| tried + last_move == pos);
        words.extend((late != 0.0).then(|| format!("{name}({})", exact(late))));
        words.extend((last_move != 0.0).then(|| format!("v{name}({})", exact(last_move))));
    }
    let mut yaw = 0.0;
    for item in &items {
        words.extend((item.yaw != yaw).then(|| format!("f({})", exact(item.yaw))));
        words.extend(item.ground.filter(|&other| other != ground).map(slip));
        (yaw, ground) = (item.yaw, item.ground.unwrap_or(ground));
        words.push(item.word());
    }
    Ok(Written { text: with_repeats(&words).join(" "), ticks: items.iter().map(|item| item.ticks).sum() })
}

/// The scene's ticks, for as long as a player on open ground, told what Mothball would be told, moves the same.
fn items(scene: &Scene) -> Result<Vec<Item>, SceneError> {
    let mut simulator = Simulator::new(scene)?;
    let mut player = simulator.spawn(&scene.start)?;
    let mut told = Scene { release: scene.release, effects: scene.effects, start: scene.start, ..Scene::default() };
    told.effects[Effect::SwiftSneak] = 0;
    let grounds = grounds(scene.release);
    let mut treadmill = Treadmill::new(&told, &grounds)?;
    let (mut items, mut events, mut last_ground) = (Vec::<Item>::new(), Vec::new(), 0);
    for (keys, yaw) in each_tick(scene) {
        let before = player;
        player.yaw = yaw;
        events.clear();
        simulator.step_observed(&mut player, keys, &mut events);
        let jumped = events.contains(&Event::Jumped);
        let state = if jumped {
            State::Jump
        } else if before.on_ground {
            State::Ground
        } else {
            State::Air
        };
        let direction = Direction::of(keys);
        let gait = Gait { moves: direction.is_some(), sneaks: keys.holds(Key::Sneak), sprints: player.sprinting };
        let direction = direction.unwrap_or(Direction::W);

        let double = treadmill.player;
        let moves_alike = |&number: &usize| {
            treadmill.player = double;
            treadmill.put(before.on_ground.then_some(number));
            let apart = treadmill.step(gait.keys(direction, state), yaw) - (player.pos - before.pos);
            apart.reach() < 1e-7 && (treadmill.player.vel - player.vel).reach() < 1e-12
        };
        let Some(number) = (last_ground..grounds.len()).chain(0..last_ground).find(moves_alike) else { break };
        last_ground = number;
        let ground = (before.on_ground && player.vel.reach() > 0.0).then_some(grounds[number]);
        let item = Item { gait, state, direction, yaw, ground, ticks: 1 };
        match items.last_mut() {
            Some(last) if last.goes_on_as(&item) => last.ticks += 1,
            _ => items.push(item),
        }
    }
    Ok(items)
}

impl Item {
    fn goes_on_as(&self, next: &Self) -> bool {
        let state = if self.state == State::Jump { State::Air } else { self.state };
        *next == Self { state, ground: next.ground.and(self.ground), ticks: 1, ..*self }
    }

    fn word(&self) -> String {
        let mut word = self.gait.short_name(self.state);
        if self.direction != Direction::W {
            word = format!("{word}.{}", self.direction.name().to_ascii_lowercase());
        }
        if self.ticks == 1 { word } else { format!("{word}({})", self.ticks) }
    }
}

/// `guess`, or the neighbour of it that undoes a rounding.
fn solving(guess: f64, is_right: impl Fn(f64) -> bool) -> f64 {
    [guess, guess.next_up(), guess.next_down()].into_iter().find(|&tried| is_right(tried)).unwrap_or(guess)
}

fn with_repeats(mut words: &[String]) -> Vec<String> {
    let mut folded = Vec::new();
    while !words.is_empty() {
        let repeated = (1..=LONGEST_REPEAT.min(words.len())).find_map(|length| {
            let times = words.chunks(length).take_while(|&chunk| chunk == &words[..length]).count();
            (times > 1).then_some((length, times))
        });
        let (length, times) = repeated.unwrap_or((1, 1));
        let body = words[..length].join(" ");
        folded.push(if times == 1 { body } else { format!("r({body},{times})") });
        words = &words[length * times..];
    }
    folded
}
