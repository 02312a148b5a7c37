//! Turns a canvas's mouse, touch, pen and wheel events into one stream of gestures.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlCanvasElement, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent, WheelEvent};

/// CSS pixels from a picture's top left corner.
pub type Point = (f64, f64);

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Hover(Point),
    Leave,
    /// The main button or a finger went down. Taking it starts a drag; a touch that is not taken scrolls the page.
    Press {
        at: Point,
        by_touch: bool,
    },
    Drag(Point),
    Release,
    /// A pinch, or the wheel with Ctrl held: move the picture by `shift`, and magnify it around `at`.
    Zoom {
        at: Point,
        factor: f64,
        shift: Point,
    },
    /// A key's name, such as `ArrowLeft`, while the picture has the focus.
    Key {
        name: String,
        shift: bool,
    },
}

impl Gesture {
    /// The way that an arrow key points, across and down.
    pub fn arrow(name: &str) -> Option<Point> {
        match name {
            "ArrowLeft" => Some((-1.0, 0.0)),
            "ArrowRight" => Some((1.0, 0.0)),
            "ArrowUp" => Some((0.0, -1.0)),
            "ArrowDown" => Some((0.0, 1.0)),
            _ => None,
        }
    }
}

/// The CSS cursor to show if the gesture was taken, or none if it was not.
pub type Reply = Option<&'static str>;

type Handler = Rc<dyn Fn(Gesture) -> Reply>;

/// Listens until the result is dropped.
pub(super) fn listen(canvas: &HtmlCanvasElement, handler: Handler) -> Vec<EventListener> {
    let tracker =
        Rc::new(Tracker { canvas: canvas.clone(), handler, dragging: Cell::new(None), pinch: Cell::new(None) });
    let kinds = [
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "pointerleave",
        "touchstart",
        "touchmove",
        "wheel",
        "keydown",
    ];
    let listener = |kind: &'static str| {
        let tracker = tracker.clone();
        EventListener::new_with_options(canvas, kind, EventListenerOptions::enable_prevent_default(), move |event| {
            if tracker.take(kind, event) && event.cancelable() {
                event.prevent_default();
            }
        })
    };
    kinds.into_iter().map(listener).collect()
}

struct Tracker {
    canvas: HtmlCanvasElement,
    handler: Handler,
    /// The pointer whose press was taken.
    dragging: Cell<Option<i32>>,
    /// The middle of two fingers, and the distance between them.
    pinch: Cell<Option<(Point, f64)>>,
}

impl Tracker {
    /// Whether the browser's own reaction to the event is to be stopped.
    fn take(&self, kind: &str, event: &Event) -> bool {
        match kind {
            "keydown" => {
                let key: &KeyboardEvent = event.unchecked_ref();
                let is_shortcut = key.ctrl_key() || key.meta_key() || key.alt_key();
                !is_shortcut && (self.handler)(Gesture::Key { name: key.key(), shift: key.shift_key() }).is_some()
            }
            "wheel" => {
                let wheel: &WheelEvent = event.unchecked_ref();
                let factor = (1.0 - wheel.delta_y().abs().min(30.0) / 100.0).powi(wheel.delta_y().signum() as i32);
                let zoom = Gesture::Zoom { at: self.place_of(wheel), factor, shift: (0.0, 0.0) };
                (wheel.ctrl_key() || wheel.meta_key()) && (self.handler)(zoom).is_some()
            }
            "touchstart" | "touchmove" => {
                self.pinch(kind == "touchmove", event.unchecked_ref()) || self.dragging.get().is_some()
            }
            _ => {
                self.point(kind, event.unchecked_ref());
                false
            }
        }
    }

    fn point(&self, kind: &str, pointer: &PointerEvent) {
        let (at, id) = (self.place_of(pointer), pointer.pointer_id());
        let reply = match (kind, self.dragging.get()) {
            ("pointerdown", None) if pointer.button() == 0 && pointer.is_primary() => {
                let reply = (self.handler)(Gesture::Press { at, by_touch: pointer.pointer_type() == "touch" });
                if reply.is_some() {
                    self.dragging.set(Some(id));
                    let _ = self.canvas.set_pointer_capture(id);
                }
                reply
            }
            ("pointermove", None) => (self.handler)(Gesture::Hover(at)),
            ("pointermove", Some(dragging)) if dragging == id => (self.handler)(Gesture::Drag(at)),
            ("pointerup" | "pointercancel", Some(dragging)) if dragging == id => self.release(),
            ("pointerleave", None) => (self.handler)(Gesture::Leave),
            _ => return,
        };
        let _ = self.canvas.style().set_property("cursor", reply.unwrap_or(""));
    }

    fn release(&self) -> Reply {
        self.dragging.take().and_then(|_| (self.handler)(Gesture::Release))
    }

    fn pinch(&self, has_moved: bool, event: &TouchEvent) -> bool {
        let finger = |index| {
            event.target_touches().get(index).map(|touch| self.within(touch.client_x().into(), touch.client_y().into()))
        };
        let Some((a, b)) = finger(0).zip(finger(1)) else { return false };
        self.release();
        let (across, down) = (a.0 - b.0, a.1 - b.1);
        let (at, spread) = (((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0), (across * across + down * down).sqrt().max(1.0));
        let (from, earlier) = self.pinch.replace(Some((at, spread))).filter(|_| has_moved).unwrap_or((at, spread));
        (self.handler)(Gesture::Zoom { at, factor: spread / earlier, shift: (at.0 - from.0, at.1 - from.1) }).is_some()
    }

    fn place_of(&self, event: &MouseEvent) -> Point {
        self.within(event.client_x().into(), event.client_y().into())
    }

    fn within(&self, x: f64, y: f64) -> Point {
        let bounds = self.canvas.get_bounding_client_rect();
        (x - bounds.left(), y - bounds.top())
    }
}
