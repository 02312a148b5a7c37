//! Live play: the keyboard drives the player, and the run becomes the scene's inputs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_render::{AnimationFrame, request_animation_frame};
use sneaksense_core::edit::record;
use sneaksense_core::explain::{Frame, Tick};
use sneaksense_core::geometry::Vec3;
use sneaksense_core::scene::{Key, Keys, Run, Scene};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use yew::prelude::*;

use crate::scene::{Viewport, draw_trail};
use crate::state::Action;
use crate::ui::{Align, Surface, button};
use crate::views::sneak::{Layer, MOST_PLAYED, Moment, REMARK_AT, SceneRun, Sneak, TICK_MS, key_name, use_layer};

const TURN_A_TICK: f32 = 5.0;
const TRAIL: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Key(Key),
    TurnLeft,
    TurnRight,
}

/// By physical key. Sprint is not Ctrl, since Ctrl+W closes the tab.
const CONTROLS: [(&str, Control); 10] = [
    ("KeyQ", Control::TurnLeft),
    ("KeyW", Control::Key(Key::Forward)),
    ("KeyE", Control::TurnRight),
    ("KeyA", Control::Key(Key::Left)),
    ("KeyS", Control::Key(Key::Back)),
    ("KeyD", Control::Key(Key::Right)),
    ("ShiftLeft", Control::Key(Key::Sneak)),
    ("Space", Control::Key(Key::Jump)),
    ("KeyR", Control::Key(Key::Sprint)),
    ("ShiftRight", Control::Key(Key::Sneak)),
];

struct Game {
    sneak: Sneak,
    /// A bit for each of [`CONTROLS`] that is down, and for each pressed since the last tick: no tap is lost.
    down: Cell<u16>,
    tapped: Cell<u16>,
    frame: Cell<Frame>,
    path: RefCell<Vec<Vec3>>,
    runs: RefCell<Vec<Run>>,
    /// How much of the next tick has passed.
    phase: Cell<f64>,
    next_frame: RefCell<Option<AnimationFrame>>,
}

impl Game {
    fn new(sneak: &Sneak) -> Self {
        let frame = sneak.run.recording.frames[0];
        Self {
            sneak: sneak.clone(),
            down: Cell::new(0),
            tapped: Cell::new(0),
            frame: Cell::new(frame),
            path: RefCell::new(vec![frame.player.pos]),
            runs: RefCell::default(),
            phase: Cell::new(1.0),
            next_frame: RefCell::default(),
        }
    }

    fn set(self: &Rc<Self>, control: usize, is_down: bool) {
        let bit = 1 << control;
        self.down.set(if is_down { self.down.get() | bit } else { self.down.get() & !bit });
        self.tapped.set(self.tapped.get() | if is_down { bit } else { 0 });
        if is_down && self.next_frame.borrow().is_none() {
            self.schedule(None);
        }
    }

    fn schedule(self: &Rc<Self>, last_ms: Option<f64>) {
        let game = Rc::downgrade(self);
        let on_frame = move |now: f64| {
            let Some(game) = game.upgrade() else { return };
            game.phase.set(game.phase.get() + ((now - last_ms.unwrap_or(now)) / TICK_MS).min(5.0));
            while game.phase.get() >= 1.0 {
                game.phase.set(game.phase.get() - 1.0);
                game.tick();
            }
            game.sneak.theatre.camera.repaint.now();
            game.schedule(Some(now));
        };
        self.next_frame.replace(Some(request_animation_frame(on_frame)));
    }

    fn tick(&self) {
        let mut path = self.path.borrow_mut();
        if path.len() > MOST_PLAYED as usize {
            return;
        }
        let (mut frame, active) = (
            Frame { keys: Keys::NONE, tick: Tick::default(), ..self.frame.get() },
            self.down.get() | self.tapped.take(),
        );
        let yaw_before = frame.player.yaw;
        for (_, &(_, control)) in CONTROLS.iter().enumerate().filter(|(place, _)| active & 1 << place != 0) {
            match control {
                Control::Key(key) => frame.keys = frame.keys.with(key),
                Control::TurnLeft => frame.player.yaw -= TURN_A_TICK,
                Control::TurnRight => frame.player.yaw += TURN_A_TICK,
            }
        }
        self.sneak.run.simulator.borrow_mut().step_observed(&mut frame.player, frame.keys, &mut frame.tick);
        let yaw = Some(frame.player.yaw).filter(|&yaw| yaw != yaw_before);
        record(&mut self.runs.borrow_mut(), Run { keys: frame.keys, yaw, ticks: 1 });
        path.push(frame.player.pos);
        self.frame.set(frame);
    }

    /// Makes the run the scene's inputs, as one step to undo.
    fn keep(&self) {
        let runs = self.runs.take();
        if !runs.is_empty() {
            self.sneak.app.dispatch(Action::Boundary);
            let (mut scene, played_on) = (self.sneak.app.document.scene(), self.sneak.app.document.stage.clone());
            scene.inputs = runs;
            self.sneak.app.edit(move |document| {
                // The run means nothing in a scene that the user has opened since.
                if document.stage == played_on {
                    document.set_scene(Scene { release: document.release, ..scene });
                }
            });
        }
    }

    fn listen(self: &Rc<Self>, on_end: &Callback<()>) -> Vec<EventListener> {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = |kind: &'static str| {
            let (game, on_end) = (self.clone(), on_end.clone());
            EventListener::new_with_options(&web_sys::window().unwrap_throw(), kind, options, move |event| {
                let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return game.down.set(0) };
                let is_shortcut = kind == "keydown" && (key.ctrl_key() || key.meta_key() || key.alt_key());
                match CONTROLS.iter().position(|(code, _)| *code == key.code()) {
                    Some(control) if !is_shortcut => game.set(control, kind == "keydown"),
                    _ if key.code() == "Escape" => on_end.emit(()),
                    _ => return,
                }
                event.prevent_default();
            })
        };
        ["keydown", "keyup", "blur"].into_iter().map(listener).collect()
    }
}

impl Layer for Game {
    fn adjust(&self, moment: &mut Moment) {
        let (frame, path) = (self.frame.get(), self.path.borrow());
        let to_go = (path[path.len().saturating_sub(2)] - frame.player.pos).scaled(1.0 - self.phase.get());
        (moment.frame, moment.feet, moment.hitbox) =
            (frame, frame.player.pos + to_go, frame.player.hitbox.shifted(to_go));
        // The camera does not follow a fall into the void.
        moment.camera_frame = SceneRun::frame_around(moment.feet.with_y(moment.feet.y.max(moment.ground - 3.0)));
        (moment.shows_path, moment.is_annotated) = (false, false);
    }

    fn draw(&self, surface: &Surface, viewport: &Viewport) {
        let path = self.path.borrow();
        draw_trail(surface, viewport, &mut path.iter().copied().rev().skip(1).take(TRAIL), surface.palette.accent);
        surface.label(&self.sneak.app.lang.live_status(path.len() - 1), REMARK_AT, Align::Left, surface.palette.danger);
    }
}

#[derive(PartialEq, Properties)]
pub struct LiveProps {
    pub sneak: Sneak,
    pub on_end: Callback<()>,
}

#[component]
pub fn Live(LiveProps { sneak, on_end }: &LiveProps) -> Html {
    let lang = sneak.app.lang;
    let game = use_memo(Rc::as_ptr(&sneak.run), |_| Game::new(sneak));
    use_layer(&sneak.theatre, game.clone());
    {
        let (game, on_end) = (game.clone(), on_end.clone());
        use_effect_with(Rc::as_ptr(&game), move |_| {
            let listeners = game.listen(&on_end);
            // However the game ends, even by leaving the tab, the run is kept.
            move || {
                drop(listeners);
                game.keep();
            }
        });
    }
    let pad_key = |(place, &(_, control)): (usize, &(&str, Control))| {
        let set = |is_down: bool| {
            let game = game.clone();
            Callback::from(move |_: PointerEvent| game.set(place, is_down))
        };
        let name = match control {
            Control::Key(key) => key_name(key, lang),
            Control::TurnLeft => "Q ↺",
            Control::TurnRight => "E ↻",
        };
        html! { <button type="button" tabindex="-1" onpointerdown={set(true)} onpointerup={set(false)} onpointerleave={set(false)}>{name}</button> }
    };
    html! {
        <>
            <div class="live-pad" oncontextmenu={|event: MouseEvent| event.prevent_default()}>{for CONTROLS[..9].iter().enumerate().map(pad_key)}</div>
            <div class="row centred">
                {button(lang.live_stop(), "primary", on_end.reform(|_| ()))}
                <p class="hint" role="status">{lang.live_hint()}</p>
            </div>
        </>
    }
}
