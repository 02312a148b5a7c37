//! What Mothball strings and macros have in common: they hold keys and turns, but no blocks.

use std::ops::Range;

use sneaksense_core::edit;
use sneaksense_core::geometry::Vec3;
use sneaksense_core::scene::{Keys, Run, Scene, Start};
use sneaksense_core::version::Release;
use sneaksense_messages::Message;

/// Where imported movement is played.
#[derive(Clone, Copy, Debug)]
pub enum Setting<'a> {
    /// On a flat floor, from x = z = 0.
    Flat(Release),
    /// Among this scene's blocks, from its start.
    Scene(&'a Scene),
}

impl Setting<'_> {
    /// The scene before any keys. A flat one has no floor yet.
    pub(crate) fn empty_scene(self) -> Scene {
        match self {
            Self::Flat(release) => {
                Scene { release, start: Start::standing(Vec3::new(0.0, 64.0, 0.0), 0.0), ..Scene::default() }
            }
            Self::Scene(scene) => Scene { inputs: Vec::new(), blocks: scene.blocks.clone(), ..*scene },
        }
    }
}

/// A scene that was read, and what its reader should know.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub scene: Scene,
    pub notes: Vec<Message>,
}

/// Why a text was not read.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub message: Message,
    /// The word at fault, counted in characters.
    pub word: Option<Range<usize>>,
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self { message, word: None }
    }
}

/// Gathers ticks into a scene's runs. The first tick's yaw becomes the start's.
pub(crate) struct Recorder<'a> {
    scene: &'a mut Scene,
    yaw: f32,
}

impl<'a> Recorder<'a> {
    pub fn new(scene: &'a mut Scene) -> Self {
        Self { yaw: scene.start.yaw, scene }
    }

    pub fn record(&mut self, keys: Keys, yaw: f32, ticks: u32) {
        if self.scene.inputs.is_empty() {
            (self.scene.start.yaw, self.yaw) = (yaw, yaw);
        }
        edit::record(&mut self.scene.inputs, Run { keys, yaw: (yaw != self.yaw).then_some(yaw), ticks });
        self.yaw = yaw;
    }
}

/// The keys and the yaw of each of a scene's ticks.
pub fn each_tick(scene: &Scene) -> impl Iterator<Item = (Keys, f32)> {
    let mut yaw = scene.start.yaw;
    scene.inputs.iter().flat_map(move |run| {
        yaw = run.yaw.unwrap_or(yaw);
        std::iter::repeat_n((run.keys, yaw), run.ticks as usize)
    })
}
