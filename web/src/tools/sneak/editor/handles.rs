//! Dragging the start and its facing in the pictures.

use std::cell::Cell;
use std::rc::Rc;

use sneaksense_core::angle::TableEntries;
use sneaksense_core::edit::{settled, snapped, snapped_yaw};
use sneaksense_core::geometry::{Aabb, Axis, Vec3};
use sneaksense_core::movement::{UPRIGHT, hitbox};
use yew::prelude::*;

use super::change::change;
use crate::scene::{Plane, Viewport, draw_ghost};
use crate::ui::{Gesture, Point, Reply, Surface};
use crate::views::sneak::{Layer, Moment, Sneak, SneakProps, use_layer};

/// In pixels: how near a handle must be to be taken, and a wall or edge to pull.
const GRAB: f64 = 16.0;
const PULL: f64 = 6.0;
const PULL_DEGREES: f64 = 6.0;
/// The highest step or drop that a dragged player follows.
const FOLLOWED: f64 = 1.5;

#[derive(Clone, Copy)]
pub enum Grabbed {
    /// With the way from the pointer to the feet.
    Player(Vec3),
    Facing,
}

/// A drag outlives the renders that it causes, and holds the camera's frame still.
pub type Drag = Rc<Cell<Option<(Grabbed, Aabb)>>>;

pub struct StartLayer {
    pub sneak: Sneak,
    pub drag: Drag,
    pub snaps: bool,
    /// Whether the arrow keys move the start, instead of the camera.
    pub takes_keys: bool,
}

/// Makes the start draggable while no tool needs the pictures.
#[component]
pub fn Handles(SneakProps { sneak }: &SneakProps) -> Html {
    let drag: Drag = use_memo((), |()| Cell::default());
    use_layer(&sneak.theatre, Rc::new(StartLayer { sneak: sneak.clone(), drag, snaps: true, takes_keys: false }));
    Html::default()
}

impl StartLayer {
    /// The yaw of the first tick, which the first run may set.
    fn yaw(&self) -> f32 {
        let scene = &self.sneak.run.scene;
        scene.inputs.first().and_then(|run| run.yaw).unwrap_or(scene.start.yaw)
    }

    fn knob(&self, viewport: &Viewport) -> Point {
        let heading = TableEntries::steering(self.yaw(), self.sneak.run.simulator.borrow().rules()).heading();
        let distance = (0.62 * viewport.scale).clamp(36.0, 90.0) / viewport.scale;
        viewport.place(self.sneak.run.scene.start.pos + heading.turn(0.0, distance))
    }

    fn handle_at(&self, at: Point, viewport: &Viewport) -> Option<Grabbed> {
        let (pos, knob) = (self.sneak.run.scene.start.pos, self.knob(viewport));
        if viewport.plane == Plane::Above && (knob.0 - at.0).abs().max((knob.1 - at.1).abs()) < GRAB {
            return Some(Grabbed::Facing);
        }
        let (point, body) = (viewport.point_at(at), hitbox(pos, UPRIGHT).grown(4.0 / viewport.scale));
        let is_within = |&axis: &Axis| (body.min[axis]..body.max[axis]).contains(&point[axis]);
        // A hitbox that fills the picture would leave nowhere to pan from.
        let is_small = viewport.scale < viewport.size.1;
        (is_small && viewport.plane.axes()[..2].iter().all(is_within)).then_some(Grabbed::Player(pos - point))
    }

    fn move_to(&self, mut pos: Vec3, viewport: &Viewport, snaps: bool) {
        let mut simulator = self.sneak.run.simulator.borrow_mut();
        let (start, [across, upright, into]) = (self.sneak.run.scene.start, viewport.plane.axes());
        pos[into] = start.pos[into];
        // No more digits than a pixel can tell.
        let grain = [100.0, 1e3, 1e4, 1e5].into_iter().find(|&grain| grain > viewport.scale / 2.0).unwrap_or(1e6);
        for axis in [across, upright].into_iter().filter(|_| self.drag.get().is_some()) {
            let pulled = snaps.then(|| snapped(&mut simulator, pos, axis, PULL / viewport.scale)).flatten();
            pos[axis] = pulled.unwrap_or((pos[axis] * grain).round() / grain);
        }
        let is_above = viewport.plane == Plane::Above;
        let ground = settled(&mut simulator, pos, if is_above && start.on_ground { FOLLOWED } else { 0.0 });
        let on_ground = ground.is_some() || is_above && start.on_ground;
        let pos = pos.with_y(ground.unwrap_or(pos.y));
        drop(simulator);
        change(&self.sneak.app, move |scene| (scene.start.pos, scene.start.on_ground) = (pos, on_ground));
    }

    fn turn_to(&self, yaw: f32) {
        change(&self.sneak.app, move |scene| {
            scene.start.yaw = yaw;
            scene.inputs.iter_mut().take(1).for_each(|run| run.yaw = None);
        });
    }

    fn press_key(&self, name: &str, is_fine: bool, viewport: &Viewport) -> Reply {
        match name {
            "[" => self.turn_to(self.yaw() - 15.0),
            "]" => self.turn_to(self.yaw() + 15.0),
            _ => {
                let (way, step) = (Gesture::arrow(name)?, if is_fine { 1.0 / 256.0 } else { 1.0 / 16.0 });
                let ([across, upright, _], downwards) =
                    (viewport.plane.axes(), if viewport.plane == Plane::Above { step } else { -step });
                let pos = self.sneak.run.scene.start.pos
                    + Vec3::along(across, way.0 * step)
                    + Vec3::along(upright, way.1 * downwards);
                self.move_to(pos, viewport, false);
            }
        }
        Some("")
    }
}

impl Layer for StartLayer {
    fn adjust(&self, moment: &mut Moment) {
        if let Some((_, frame)) = self.drag.get() {
            moment.camera_frame = frame;
        }
    }

    fn draw(&self, surface: &Surface, viewport: &Viewport) {
        let (pos, palette) = (self.sneak.run.scene.start.pos, surface.palette);
        surface.opacity(if self.takes_keys { 1.0 } else { 0.55 });
        draw_ghost(surface, viewport, &hitbox(pos, UPRIGHT), palette.muted);
        if viewport.plane == Plane::Above {
            let knob = self.knob(viewport);
            surface.begin().line(&[viewport.place(pos), knob]).stroke(palette.muted, 1.0);
            surface.opacity(1.0);
            surface.begin().circle(knob, 5.5).fill(palette.paper);
            surface.stroke(palette.muted, 1.5);
        }
        surface.opacity(1.0);
    }

    fn take(&self, gesture: &Gesture, viewport: &Viewport) -> Reply {
        let theatre = &self.sneak.theatre;
        match (gesture, self.drag.get().map(|(grabbed, _)| grabbed)) {
            (&Gesture::Hover(at), _) => return self.handle_at(at, viewport).map(|_| "grab"),
            (&Gesture::Press { at, .. }, _) => {
                self.drag.set(Some((self.handle_at(at, viewport)?, self.sneak.moment().camera_frame)));
                theatre.side_axis.set(Some(theatre.side_axis.get().unwrap_or(self.sneak.run.main_axis)));
                theatre.playback.stop_at(theatre.playback.tick());
            }
            (&Gesture::Drag(at), Some(Grabbed::Player(offset))) => {
                self.move_to(viewport.point_at(at) + offset, viewport, self.snaps)
            }
            (&Gesture::Drag(at), Some(Grabbed::Facing)) => {
                let way = viewport.point_at(at) - self.sneak.run.scene.start.pos;
                let yaw = js_sys::Math::atan2(-way.x, way.z).to_degrees();
                self.turn_to(
                    snapped_yaw(yaw, PULL_DEGREES).filter(|_| self.snaps).unwrap_or((yaw * 10.0).round() / 10.0) as f32,
                );
            }
            (Gesture::Release, Some(_)) => {
                self.drag.take();
                theatre.camera.repaint.now();
            }
            (Gesture::Key { name, shift }, _) if self.takes_keys => return self.press_key(name, *shift, viewport),
            _ => return None,
        }
        Some(if self.drag.get().is_some() { "grabbing" } else { "" })
    }
}
