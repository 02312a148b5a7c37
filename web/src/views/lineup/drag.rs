//! Moving and sizing the target in the picture.

use std::cell::Cell;

use sneaksense_core::geometry::Vec3;
use sneaksense_core::scene::limits::FARTHEST;
use sneaksense_core::search::taps::Target;
use sneaksense_formats::link::lineup::WIDEST;
use sneaksense_formats::number::{rounded, significant};

use crate::scene::Viewport;
use crate::ui::{Gesture, Point};

/// The pixels between the target's edge and its size handle, so that even a hairline has two handles to tell apart.
const GAP: f64 = 30.0;
/// How far from the picture's edge a strip has its handles.
const INSET: f64 = 30.0;

/// Where the target's handles are in the picture.
pub(super) struct Handles {
    pub middle: Point,
    pub size: Point,
}

impl Handles {
    pub fn of(target: &Target, viewport: &Viewport) -> Self {
        let (x, y) = viewport.place(middle(target, viewport.centre));
        let reach = target.tolerance * viewport.scale + GAP;
        match (target.x, target.z) {
            (Some(_), Some(_)) => Self { middle: (x, y), size: (x + reach, y + reach) },
            (Some(_), None) => {
                let y = viewport.size.1 - 2.0 * INSET;
                Self { middle: (x, y), size: (x + reach, y) }
            }
            // Upwards, clear of the scale bar.
            (None, _) => Self { middle: (INSET, y), size: (INSET, y - reach) },
        }
    }
}

/// The target's middle, level with `beside` on an axis that it does not name.
pub(super) fn middle(target: &Target, beside: Vec3) -> Vec3 {
    Vec3::new(target.x.unwrap_or(beside.x), beside.y, target.z.unwrap_or(beside.z))
}

#[derive(Clone, Copy)]
enum Grip {
    Middle,
    Size,
}

/// What is being dragged, and how far its handle lies from the pointer.
#[derive(Default)]
pub(super) struct Drag(Cell<Option<(Grip, Point)>>);

impl Drag {
    /// If the gesture is the target's: the cursor to show, and the target as it now is.
    pub fn take(&self, gesture: &Gesture, target: Target, viewport: &Viewport) -> Option<(&'static str, Target)> {
        let handles = Handles::of(&target, viewport);
        let under = |at: Point, by_touch: bool| {
            let reach: f64 = if by_touch { 24.0 } else { 14.0 };
            let off = |handle: Point| (handle.0 - at.0).abs().max((handle.1 - at.1).abs());
            // A finger on the strip itself scrolls the page.
            let within = !by_touch && target.margin(viewport.point_at(at)) * viewport.scale > -6.0;
            match (off(handles.size), off(handles.middle)) {
                (size, middle) if size < reach.min(middle) => Some((Grip::Size, handles.size)),
                (_, middle) => (within || middle < reach).then_some((Grip::Middle, handles.middle)),
            }
            .map(|(grip, handle)| (grip, (handle.0 - at.0, handle.1 - at.1)))
        };
        match *gesture {
            Gesture::Hover(at) => under(at, false).map(|_| ("grab", target)),
            Gesture::Press { at, by_touch } => {
                self.0.set(under(at, by_touch));
                self.0.get().map(|_| ("grabbing", target))
            }
            Gesture::Drag(at) => {
                let (grip, offset) = self.0.get()?;
                let handle = viewport.point_at((at.0 + offset.0, at.1 + offset.1));
                let dragged = match grip {
                    Grip::Middle => moved(target, handle, viewport),
                    Grip::Size => resized(target, handle, viewport),
                };
                Some(("grabbing", dragged))
            }
            Gesture::Release => self.0.take().map(|_| ("grab", target)),
            Gesture::Key { ref name, shift } => {
                let (across, down) = Gesture::arrow(name)?;
                let stride = finest(viewport).1 * if shift { 1.0 } else { 10.0 };
                let to = middle(&target, viewport.centre) + Vec3::new(across, 0.0, down).scaled(stride);
                Some(("", moved(target, to, viewport)))
            }
            _ => None,
        }
    }
}

/// The decimals that a pixel can tell, and one unit of the last.
fn finest(viewport: &Viewport) -> (usize, f64) {
    let (mut decimals, mut unit) = (0, 1.0);
    while unit * viewport.scale > 2.0 {
        (decimals, unit) = (decimals + 1, unit / 10.0);
    }
    (decimals, unit)
}

fn moved(target: Target, to: Vec3, viewport: &Viewport) -> Target {
    let snapped = |from: f64, to: f64| match rounded(to, finest(viewport).0).parse::<f64>() {
        Ok(snapped) if to != from => snapped.clamp((-FARTHEST).into(), FARTHEST.into()),
        _ => from,
    };
    Target { x: target.x.map(|x| snapped(x, to.x)), z: target.z.map(|z| snapped(z, to.z)), ..target }
}

fn resized(target: Target, handle: Vec3, viewport: &Viewport) -> Target {
    let outwards = handle - middle(&target, handle);
    let pixels = (outwards.x.abs().max(outwards.z.abs()) * viewport.scale - GAP).max(0.1);
    let tolerance = significant(pixels / viewport.scale, if pixels < 10.0 { 1 } else { 2 });
    Target { tolerance: tolerance.parse().unwrap_or(target.tolerance).min(WIDEST), ..target }
}
