//! The try-it pad's camera, turned once an animation frame for as long as it moves.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use sneaksense_core::mouse::{Camera, Frame, Look};
use yew::Callback;

/// The smooth camera can stand still between ticks, so it is at rest only after this many still frames.
const FRAMES_TO_REST: u8 = 60;
/// A hidden tab must not come back with one huge frame.
const LONGEST_FRAME: f64 = 0.1;

pub struct Rig {
    camera: RefCell<Camera>,
    /// The counts since the last frame, right and down.
    pending: Cell<(i32, i32)>,
    last_frame: Cell<Option<f64>>,
    still_frames: Cell<u8>,
    request: Cell<Option<AnimationFrame>>,
    on_turn: Callback<Look>,
}

impl Rig {
    pub fn new(camera: Camera, on_turn: Callback<Look>) -> Self {
        Self {
            camera: RefCell::new(camera),
            pending: Cell::default(),
            last_frame: Cell::default(),
            still_frames: Cell::default(),
            request: Cell::default(),
            on_turn,
        }
    }

    pub fn push(self: &Rc<Self>, right: i32, down: i32) {
        let pending = self.pending.get();
        self.pending.set((pending.0.saturating_add(right), pending.1.saturating_add(down)));
        self.still_frames.set(0);
        self.ask_for_frame();
    }

    fn ask_for_frame(self: &Rc<Self>) {
        let rig = Rc::downgrade(self);
        let on_frame = move |millis: f64| rig.upgrade().into_iter().for_each(|rig| rig.frame(millis / 1000.0));
        self.request.set(self.request.take().or_else(|| Some(request_animation_frame(on_frame))));
    }

    fn frame(self: &Rc<Self>, now: f64) {
        self.request.take();
        let before = self.last_frame.replace(Some(now)).unwrap_or(now).max(now - LONGEST_FRAME);
        let (right, down) = self.pending.take();
        let earlier = self.camera.borrow().look;
        self.camera.borrow_mut().frame(right, down, Frame::between(before, now));
        let look = self.camera.borrow().look;

        self.still_frames.set(if look == earlier { self.still_frames.get() + 1 } else { 0 });
        if self.still_frames.get() < FRAMES_TO_REST {
            self.ask_for_frame();
        } else {
            self.last_frame.take();
        }
        self.on_turn.emit(look);
    }
}
