//! Everything that a link holds.

use std::rc::Rc;

use sneaksense_core::scene::Scene;
use sneaksense_core::search::taps;
use sneaksense_core::version::Release;
use sneaksense_messages::Lang;

use super::lineup::LineupSettings;
use super::mouse::MouseSettings;
use super::sneak::SneakSettings;
use super::story::Story;
use super::yaw::YawSettings;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    pub view: View,
    pub release: Release,
    /// Without one, the reader's own language is used.
    pub lang: Option<Lang>,
    /// The name of the open tab under the view. A name that the view lacks opens none.
    pub tab: Option<String>,
    pub mouse: MouseSettings,
    pub yaw: YawSettings,
    pub stage: Stage,
    pub sneak: SneakSettings,
    pub lineup: LineupSettings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Mouse,
    Yaw,
    Sneak,
    Lineup,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Mouse, Self::Yaw, Self::Sneak, Self::Lineup];

    /// The view's name in a link.
    pub const fn name(self) -> &'static str {
        ["mouse", "yaw", "sneak", "lineup"][self as usize]
    }
}

/// Where the scene of the Sneak and Line-up views comes from.
#[derive(Clone, Debug, Default)]
pub enum Stage {
    /// Nobody has chosen one, so each view opens on its own.
    #[default]
    Opening,
    Story(Story),
    /// The document's release counts, not this scene's.
    Own(Rc<Scene>),
}

impl PartialEq for Stage {
    // A large scene is compared on every render, and is nearly always the very same one.
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Own(a), Self::Own(b)) => Rc::ptr_eq(a, b) || a == b,
            (Self::Story(a), Self::Story(b)) => a == b,
            (a, b) => matches!((a, b), (Self::Opening, Self::Opening)),
        }
    }
}

impl Stage {
    /// The story that the Sneak view shows, unless the scene is the user's own.
    pub fn story(&self) -> Option<Story> {
        match self {
            Self::Opening => Some(Story::Corner),
            Self::Story(story) => Some(*story),
            Self::Own(_) => None,
        }
    }

    /// The Sneak view's scene, in `release`, which may lack some of its blocks and effects.
    pub fn scene(&self, release: Release) -> Scene {
        let scene = match self {
            Self::Own(scene) => Scene::clone(scene),
            _ => self.story().map(Story::scene).unwrap_or_default(),
        };
        Scene { release, ..scene }
    }
}

impl Document {
    /// The Sneak view's scene.
    pub fn scene(&self) -> Scene {
        self.stage.scene(self.release)
    }

    /// The scene of the open view. Line-up has an opening scene of its own.
    pub fn shown_scene(&self) -> Scene {
        match (self.view, &self.stage) {
            (View::Lineup, Stage::Opening) => Scene { release: self.release, ..taps::example().0 },
            _ => self.scene(),
        }
    }

    /// Whether the two are equal but for the line-up's steps, which the page fills in by itself.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        let lineup = LineupSettings { steps: other.lineup.steps.clone(), ..self.lineup };
        Self { lineup, ..self.clone() } == *other
    }

    /// Makes `scene` the user's own, and takes its release.
    pub fn set_scene(&mut self, scene: Scene) {
        self.release = scene.release;
        self.stage = Stage::Own(Rc::new(Scene { release: Release::DEFAULT, ..scene }));
    }
}
