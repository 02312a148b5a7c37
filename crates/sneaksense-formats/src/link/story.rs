//! Small scenes, one for each claim on the wiki's page about sneaking.
//!
//! Links name them, so a released story's name and scene never change.

use sneaksense_core::scene::Scene;

use super::scene;

macro_rules! stories {
    ($($story:ident $name:literal $scene:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Story {
            $($story,)*
        }

        impl Story {
            pub const ALL: &[Self] = &[$(Self::$story),*];
            const TEXTS: &[(&str, &str)] = &[$(($name, $scene)),*];
        }
    };
}

stories! {
    Corner "corner" "blocks=stone:-1,63,-1:1,63,1&facing=-55&keys=w.sneak*60";
}

impl Story {
    /// The story's name in a link.
    pub fn name(self) -> &'static str {
        Self::TEXTS[self as usize].0
    }

    pub fn scene(self) -> Scene {
        let mut scene = Scene::default();
        for (key, value) in Self::TEXTS[self as usize].1.split('&').filter_map(|pair| pair.split_once('=')) {
            let outcome = scene::read(&mut scene, key, value);
            debug_assert_eq!(outcome, Ok(true));
        }
        scene
    }
}
