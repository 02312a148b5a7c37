//! What part of the world the pictures show. One camera serves both, so they zoom and pan together.

use std::cell::Cell;
use std::rc::Rc;

use sneaksense_core::geometry::{Aabb, Vec3};
use sneaksense_messages::Lang;
use yew::prelude::*;

use super::viewport::{Plane, Viewport};
use crate::ui::{Gesture, Icon, Point, Repaint, Reply, icon_button};

/// The least and the most blocks that a frame's longest side may shrink or grow to.
const SPANS: (f64, f64) = (2e-4, 2000.0);
const KEY_PAN: f64 = 40.0;

#[derive(Default)]
pub struct Camera {
    /// The box that each picture fits whole.
    frame: Cell<Aabb>,
    /// Whether the user has moved the camera, which then no longer follows the scene.
    is_moved: Cell<bool>,
    grabbed: Cell<Option<Point>>,
    pub repaint: Repaint,
}

impl Camera {
    pub fn viewport(&self, plane: Plane, size: Point) -> Viewport {
        let (Aabb { min, max }, [across, upright, _]) = (self.frame.get(), plane.axes());
        let scale = (size.0 / (max - min)[across]).min(size.1 / (max - min)[upright]);
        Viewport { plane, centre: (min + max).scaled(0.5), scale, size }
    }

    /// Shows `frame`, unless the user has moved the camera.
    pub fn follow(&self, frame: Aabb) {
        if !self.is_moved.get() {
            self.frame.set(frame);
        }
    }

    /// Keeps the camera where it is, so that the world does not slide under a drag.
    pub fn hold(&self) {
        self.is_moved.set(true);
    }

    /// Lets the camera follow the scene again.
    pub fn reset(&self) {
        self.is_moved.set(false);
    }

    pub fn look_at(&self, centre: Vec3, span: f64) {
        self.show(Aabb { min: centre, max: centre }.grown(span.clamp(SPANS.0, SPANS.1) / 2.0));
    }

    fn show(&self, frame: Aabb) {
        self.frame.set(frame);
        self.hold();
        self.repaint.now();
    }

    /// Magnifies the picture, keeping `fixed` in its place.
    pub fn zoom(&self, fixed: Vec3, factor: f64) {
        let Aabb { min, max } = self.frame.get();
        let span = (max - min).to_array().into_iter().fold(SPANS.0, f64::max);
        let shrink = (span / factor).clamp(SPANS.0, SPANS.1) / span;
        self.show(Aabb { min: fixed + (min - fixed).scaled(shrink), max: fixed + (max - fixed).scaled(shrink) });
    }

    fn pan(&self, viewport: &Viewport, by: Point) {
        self.show(self.frame.get().shifted(viewport.point_at((0.0, 0.0)) - viewport.point_at(by)));
    }

    /// Pans by mouse or arrow keys, and zooms by pinch, Ctrl and wheel, or + and −. One finger scrolls the page.
    pub fn take(&self, gesture: &Gesture, viewport: &Viewport) -> Reply {
        match *gesture {
            Gesture::Press { at, by_touch: false } => self.grabbed.set(Some(at)),
            Gesture::Drag(at) => self
                .grabbed
                .replace(Some(at))
                .into_iter()
                .for_each(|from| self.pan(viewport, (at.0 - from.0, at.1 - from.1))),
            Gesture::Zoom { at, factor, shift } => {
                self.zoom(viewport.point_at(at), factor);
                self.pan(&self.viewport(viewport.plane, viewport.size), shift);
            }
            Gesture::Key { ref name, .. } => match name.as_str() {
                "+" | "=" => self.zoom(viewport.centre, 2.0),
                "-" => self.zoom(viewport.centre, 0.5),
                name => {
                    let (across, down) = Gesture::arrow(name)?;
                    self.pan(viewport, (-across * KEY_PAN, -down * KEY_PAN));
                }
            },
            _ => return None,
        }
        Some(if matches!(gesture, Gesture::Drag(_)) { "grabbing" } else { "" })
    }
}

/// In, out and back to the whole scene. Zooming keeps the point that `focus` gives in its place.
pub fn zoom_buttons(lang: Lang, camera: &Rc<Camera>, focus: &Callback<(), Vec3>) -> Html {
    let zoom = |factor: f64| {
        let (camera, focus) = (camera.clone(), focus.clone());
        Callback::from(move |_| camera.zoom(focus.emit(()), factor))
    };
    let camera = camera.clone();
    let fit = move |_| {
        camera.reset();
        camera.repaint.now();
    };
    html! {
        <>
            {icon_button(Icon::PLUS, lang.zoom_in(), true, zoom(2.0))}
            {icon_button(Icon::MINUS, lang.zoom_out(), true, zoom(0.5))}
            {icon_button(Icon::FIT, lang.zoom_to_fit(), true, fit.into())}
        </>
    }
}
