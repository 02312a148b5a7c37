//! The part of a chart that is in view, and the gestures that change it or move the point.

use std::cell::Cell;

use yew::Callback;

use super::axis::Axis;
use super::plot::{Plot, Point, inset};
use crate::ui::{Gesture, Repaint, Reply};

/// How near a press must be to take the point, in CSS pixels.
const GRAB_RADIUS: f64 = 24.0;
/// The share of the view by which an arrow key moves the point.
const KEY_STEP: f64 = 0.01;
/// The narrowest view, against the size of its values. Past it the ticks' labels no longer fit.
const NARROWEST: f64 = 1e-2;

/// What a chart is about.
pub struct Subject {
    /// The range that it opens on.
    pub home: Axis,
    /// The least and greatest x that can be brought into view.
    pub limits: (f64, f64),
    /// The x of the user's point.
    pub x: f64,
    pub plot: Box<dyn Fn(Axis) -> Plot>,
    /// The curve's point at an x, and the words for it.
    pub readout: Box<dyn Fn(f64) -> (Point, String)>,
    pub on_move: Callback<f64>,
}

#[derive(Clone, Copy)]
enum Drag {
    /// The point, held this far from its middle.
    Point { offset: f64 },
    /// The background. Released without moving, it is a click.
    Background { at: f64, has_moved: bool },
}

#[derive(Default)]
pub struct Viewer {
    /// The range that the user has chosen, and the home that it was chosen from.
    chosen: Cell<Option<(Axis, Axis)>>,
    followed_x: Cell<f64>,
    drag: Cell<Option<Drag>>,
    /// How far along the pointer is.
    pub hover: Cell<Option<f64>>,
    pub repaint: Repaint,
}

impl Viewer {
    pub fn axis(&self, subject: &Subject) -> Axis {
        let chosen = self.chosen.get().filter(|&(_, home)| home == subject.home);
        chosen.map_or_else(|| subject.home.including(subject.x), |(axis, _)| axis)
    }

    /// Gives up the user's range once the point has been put outside it.
    pub fn follow(&self, subject: &Subject) {
        let has_moved = self.followed_x.replace(subject.x) != subject.x;
        if has_moved && self.drag.get().is_none() && !self.axis(subject).contains(subject.x) {
            self.chosen.take();
        }
    }

    pub fn reset(&self) {
        self.chosen.take();
        self.repaint.now();
    }

    /// Magnifies around the point, or around the middle if the point is out of view.
    pub fn zoom(&self, subject: &Subject, factor: f64) {
        let share = Some(self.axis(subject).share(subject.x)).filter(|share| (0.0..=1.0).contains(share));
        self.zoom_at(subject, share.unwrap_or(0.5), factor, 0.0);
    }

    /// Magnifies around `fixed`, then slides the picture right by `shift`. Both are shares of the view.
    fn zoom_at(&self, subject: &Subject, fixed: f64, factor: f64, shift: f64) {
        let axis = self.axis(subject);
        let (least, most) = (axis.share(subject.limits.0), axis.share(subject.limits.1));
        let width = (1.0 / factor).min(most - least);
        let from = (fixed - (fixed + shift) * width).min(most - width).max(least);
        let (first, last) = (axis.value(from), axis.value(from + width));
        if factor <= 1.0 || last - first >= NARROWEST * first.abs().max(1.0) {
            self.chosen.set(Some((axis.part(from, from + width), subject.home)));
            self.repaint.now();
        }
    }

    fn move_point(&self, subject: &Subject, share: f64, slack: f64) {
        let axis = self.axis(subject);
        // Held, so that the range does not slide under the point.
        self.chosen.set(Some((axis, subject.home)));
        subject.on_move.emit(axis.round_value(share, slack).max(subject.limits.0).min(subject.limits.1));
    }

    pub fn take(&self, subject: &Subject, gesture: Gesture, size: Point) -> Reply {
        let (width, height) = inset::inside(size);
        let share_at = |x: f64| (x - inset::LEFT) / width;
        let offset_from_point = |(x, y): Point| {
            let plot = (subject.plot)(self.axis(subject));
            let (left, top) = plot.place(plot.point, (width, height));
            let (across, down) = (x - inset::LEFT - left, y - inset::TOP - top);
            (plot.shows(plot.point) && across * across + down * down <= GRAB_RADIUS * GRAB_RADIUS).then_some(across)
        };
        let hover = |share: Option<f64>| {
            self.hover.set(share.filter(|share| (0.0..=1.0).contains(share)));
            self.repaint.now();
        };
        match (gesture, self.drag.get()) {
            (Gesture::Hover(at), _) => {
                let on_point = offset_from_point(at).is_some();
                hover((!on_point).then_some(share_at(at.0)));
                return Some(if on_point { "grab" } else { "crosshair" });
            }
            (Gesture::Leave, _) => hover(None),
            // A finger anywhere but on the point scrolls the page.
            (Gesture::Press { at, by_touch }, _) => {
                let background = (!by_touch).then_some(Drag::Background { at: at.0, has_moved: false });
                self.drag.set(Some(offset_from_point(at).map(|offset| Drag::Point { offset }).or(background)?));
                hover(None);
            }
            (Gesture::Drag((x, _)), Some(Drag::Point { offset })) => {
                self.move_point(subject, share_at(x - offset).clamp(0.0, 1.0), 1.0 / width);
            }
            (Gesture::Drag((x, _)), Some(Drag::Background { at, has_moved })) if has_moved || (x - at).abs() > 3.0 => {
                self.drag.set(Some(Drag::Background { at: x, has_moved: true }));
                self.zoom_at(subject, 0.0, 1.0, (x - at) / width);
            }
            (Gesture::Drag(_), _) => {}
            (Gesture::Release, drag) => {
                self.drag.take();
                if let Some(Drag::Background { at, has_moved: false }) = drag
                    && (0.0..=1.0).contains(&share_at(at))
                {
                    self.move_point(subject, share_at(at), 1.0 / width);
                }
            }
            (Gesture::Zoom { at, factor, shift }, _) => self.zoom_at(subject, share_at(at.0), factor, shift.0 / width),
            (Gesture::Key { name, shift }, _) => self.press_key(subject, &name, shift)?,
        }
        Some(if self.drag.get().is_some() { "grabbing" } else { "" })
    }

    fn press_key(&self, subject: &Subject, name: &str, shift: bool) -> Option<()> {
        match name {
            "+" | "=" => self.zoom(subject, 2.0),
            "-" => self.zoom(subject, 0.5),
            _ => {
                let way = Gesture::arrow(name).map(|(across, down)| across - down)?;
                if shift {
                    self.zoom_at(subject, 0.0, 1.0, -0.1 * way);
                } else {
                    self.move_point(subject, self.axis(subject).share(subject.x) + way * KEY_STEP, KEY_STEP / 2.0);
                }
            }
        }
        Some(())
    }
}
