//! The playhead. It belongs to the moment, not to the document, and moves outside Yew's render.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::ui::{Repaint, wants_less_motion};

pub const TICK_MS: f64 = 50.0;
/// How long the last picture stays before a run starts again.
const PAUSE_MS: u32 = 1600;
/// A longer gap between frames is a stall, not time that the reader has watched.
const LONGEST_FRAME_MS: f64 = 250.0;

pub struct Playback {
    /// In ticks. Tick `n` runs from time `n − 1` to `n`.
    time: Cell<f64>,
    ticks: Cell<usize>,
    is_playing: Cell<bool>,
    is_on_screen: Cell<bool>,
    loops: Cell<bool>,
    pub speed: Cell<f64>,
    /// What wakes the playhead next. Without either, it is at rest.
    frame: RefCell<Option<AnimationFrame>>,
    pause: RefCell<Option<Timeout>>,
    repaint: Repaint,
    /// Told of a new tick, and of starting and stopping.
    watchers: RefCell<Vec<Weak<UseForceUpdateHandle>>>,
}

impl Playback {
    pub fn new(repaint: Repaint) -> Self {
        Self {
            time: Cell::new(0.0),
            ticks: Cell::new(0),
            is_playing: Cell::new(false),
            is_on_screen: Cell::new(true),
            loops: Cell::new(true),
            speed: Cell::new(1.0),
            frame: RefCell::default(),
            pause: RefCell::default(),
            repaint,
            watchers: RefCell::default(),
        }
    }

    pub fn time(&self) -> f64 {
        self.time.get()
    }

    /// The tick that is under way, or has just ended.
    pub fn tick(&self) -> usize {
        self.time().ceil() as usize
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing.get()
    }

    pub(super) fn set_length(&self, ticks: usize) {
        self.ticks.set(ticks);
        self.time.set(self.time().min(ticks as f64));
    }

    /// Plays a new scene from its start. A reader who asked for less motion is shown its key tick instead.
    pub(super) fn open(self: &Rc<Self>, key_tick: usize) {
        let is_still = wants_less_motion();
        self.loops.set(!is_still);
        self.stop_at(if is_still { key_tick } else { 0 });
        if !is_still {
            self.play();
        }
    }

    pub fn play(self: &Rc<Self>) {
        if self.time() >= self.ticks.get() as f64 {
            self.time.set(0.0);
        }
        self.is_playing.set(self.ticks.get() > 0);
        self.schedule(None);
        self.announce();
    }

    pub fn stop_at(self: &Rc<Self>, tick: usize) {
        self.time.set(tick.min(self.ticks.get()) as f64);
        self.is_playing.set(false);
        self.schedule(None);
        self.repaint.now();
        self.announce();
    }

    pub(super) fn set_on_screen(self: &Rc<Self>, is_on_screen: bool) {
        self.is_on_screen.set(is_on_screen);
        self.schedule(None);
    }

    fn schedule(self: &Rc<Self>, last_frame_ms: Option<f64>) {
        self.frame.take();
        self.pause.take();
        if !self.is_playing() || !self.is_on_screen.get() {
            return;
        }
        let weak = Rc::downgrade(self);
        if self.time() < self.ticks.get() as f64 {
            let on_frame =
                move |now: f64| weak.upgrade().into_iter().for_each(|playback| playback.advance(now, last_frame_ms));
            self.frame.replace(Some(request_animation_frame(on_frame)));
        } else if self.loops.get() {
            self.pause.replace(Some(Timeout::new(PAUSE_MS, move || weak.upgrade().iter().for_each(Self::play))));
        } else {
            self.stop_at(self.tick());
        }
    }

    fn advance(self: &Rc<Self>, now: f64, last_frame_ms: Option<f64>) {
        let (tick, elapsed) = (self.tick(), (now - last_frame_ms.unwrap_or(now)).min(LONGEST_FRAME_MS));
        self.time.set((self.time() + elapsed / TICK_MS * self.speed.get()).min(self.ticks.get() as f64));
        self.schedule(Some(now));
        self.repaint.now();
        if self.tick() != tick {
            self.announce();
        }
    }

    fn announce(&self) {
        self.watchers.borrow_mut().retain(|watcher| watcher.strong_count() > 0);
        let watchers = self.watchers.borrow().clone();
        watchers.iter().filter_map(Weak::upgrade).for_each(|watcher| watcher.force_update());
    }
}

/// The current tick, but no later than `last`. The component renders again whenever the tick changes.
#[hook]
pub fn use_tick(playback: &Rc<Playback>, last: usize) -> usize {
    let update = use_force_update();
    use_memo((), |()| {
        let watcher = Rc::new(update);
        playback.watchers.borrow_mut().push(Rc::downgrade(&watcher));
        watcher
    });
    playback.tick().min(last)
}
