//! What the pictures share with the tools below them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use sneaksense_core::explain::Frame;
use sneaksense_core::geometry::{Aabb, Axis, Vec3};
use yew::prelude::*;

use super::playback::Playback;
use super::run::SceneRun;
use crate::scene::{Camera, Viewport};
use crate::state::App;
use crate::ui::{Gesture, Reply, Surface};

/// All that belongs to the moment: camera, playhead, and what the open tool adds to the pictures.
pub struct Theatre {
    pub camera: Rc<Camera>,
    pub playback: Rc<Playback>,
    /// The side view's axis, if the user chose one.
    pub side_axis: Cell<Option<Axis>>,
    layer: RefCell<Option<Rc<dyn Layer>>>,
}

impl Default for Theatre {
    fn default() -> Self {
        let camera = Rc::<Camera>::default();
        let playback = Rc::new(Playback::new(camera.repaint.clone()));
        Self { camera, playback, side_axis: Cell::default(), layer: RefCell::default() }
    }
}

impl Theatre {
    pub(super) fn layer(&self) -> Option<Rc<dyn Layer>> {
        self.layer.borrow().clone()
    }
}

/// A tool's part in the pictures.
pub trait Layer {
    fn draw(&self, surface: &Surface, viewport: &Viewport);

    /// Has the first say on a gesture. The camera gets those that it leaves.
    fn take(&self, _gesture: &Gesture, _viewport: &Viewport) -> Reply {
        None
    }

    /// Changes what the pictures show of the run.
    fn adjust(&self, _moment: &mut Moment) {}
}

/// Puts `layer` into the pictures until the next render or the component's end.
#[hook]
pub fn use_layer(theatre: &Rc<Theatre>, layer: Rc<dyn Layer>) {
    let theatre = theatre.clone();
    use_effect(move || {
        theatre.layer.replace(Some(layer.clone()));
        theatre.camera.repaint.soon();
        move || {
            // The next tool's layer may already be in.
            theatre.layer.borrow_mut().take_if(|current| Rc::ptr_eq(current, &layer));
            theatre.camera.repaint.soon();
        }
    });
}

/// The player as one frame of the animation shows them.
pub struct Moment {
    pub tick: usize,
    pub frame: Frame,
    /// Between two ticks, on the way from one to the other.
    pub feet: Vec3,
    pub hitbox: Aabb,
    /// The height that blocks are told against: that of the start.
    pub ground: f64,
    /// What the camera shows, unless the user has moved it.
    pub camera_frame: Aabb,
    pub shows_path: bool,
    /// Whether arrows, probe and callouts are drawn.
    pub is_annotated: bool,
}

impl Moment {
    pub fn at(run: &SceneRun, time: f64) -> Self {
        let frames = &run.recording.frames;
        let tick = (time.ceil() as usize).min(run.recording.ticks());
        let frame = frames[tick];
        let to_go =
            (frames[tick.saturating_sub(1)].player.pos - frame.player.pos).scaled((tick as f64 - time).max(0.0));
        let feet = frame.player.pos + to_go;
        Self {
            tick,
            frame,
            feet,
            hitbox: frame.player.hitbox.shifted(to_go),
            ground: frames[0].player.pos.y,
            camera_frame: run.frame(feet),
            shows_path: true,
            is_annotated: true,
        }
    }
}

/// What a tool of the Sneak view is given.
#[derive(Clone)]
pub struct Sneak {
    pub app: App,
    pub run: Rc<SceneRun>,
    pub theatre: Rc<Theatre>,
}

impl PartialEq for Sneak {
    fn eq(&self, other: &Self) -> bool {
        self.app == other.app && Rc::ptr_eq(&self.run, &other.run)
    }
}

impl Sneak {
    pub fn moment(&self) -> Moment {
        let mut moment = Moment::at(&self.run, self.theatre.playback.time());
        self.theatre.layer().inspect(|layer| layer.adjust(&mut moment));
        moment
    }
}

#[derive(PartialEq, Properties)]
pub struct SneakProps {
    pub sneak: Sneak,
}
