//! Painting and erasing blocks in the pictures.

use std::cell::Cell as Shared;
use std::rc::Rc;

use sneaksense_core::edit::{Refusal, place};
use sneaksense_core::geometry::{Cell, Cuboid};
use sneaksense_core::world::{Block, Fill};
use sneaksense_messages::{Lang, Message};
use yew::prelude::*;

use super::change::try_change;
use crate::scene::{Plane, Viewport};
use crate::ui::{Align, Gesture, Point, Reply, Surface};
use crate::views::sneak::{Layer, REMARK_AT, Sneak};

/// Where the brush is. It outlives the renders that it causes.
#[derive(Default)]
pub struct Stroke {
    cursor: Shared<Option<Cell>>,
    /// Where the press, or the first Enter of a rectangle, was.
    anchor: Shared<Option<Cell>>,
}

impl Stroke {
    pub fn is_under_way(&self) -> bool {
        self.anchor.get().is_some()
    }
}

pub struct Brush {
    pub sneak: Sneak,
    pub stroke: Rc<Stroke>,
    /// Air erases.
    pub block: Block,
    pub by_rectangle: bool,
    pub level: i32,
    pub on_level: Callback<i32>,
    /// Told after each placement why it was declined, if it was.
    pub on_outcome: Callback<Option<Message>>,
}

impl Brush {
    /// From above the brush works at the chosen level, and from the side in the player's own plane.
    fn cell_at(&self, at: Point, viewport: &Viewport) -> Cell {
        let (mut cell, into) = (viewport.point_at(at).cell(), viewport.plane.axes()[2] as usize);
        cell[into] = if viewport.plane == Plane::Above { self.level } else { self.sneak.moment().feet.cell()[into] };
        cell
    }

    fn paint(&self, cuboids: &[Cuboid]) {
        let mut document = (*self.sneak.app.document).clone();
        let (release, (lowest, highest)) = (document.release, self.sneak.run.simulator.borrow().rules().world_height);
        let outcome = try_change(&mut document, &|scene| {
            cuboids.iter().try_for_each(|&cells| {
                if self.block != Block::AIR && (cells.min[1] < lowest.into() || cells.max[1] > highest.into()) {
                    return Err(Message::new(|lang| lang.lacks_height(release, lowest, highest)));
                }
                place(&mut scene.blocks, Fill { cells, block: self.block }).map_err(|refusal| match refusal {
                    Refusal::Connects => Message::new(Lang::refused_connects),
                    Refusal::Corners => Message::new(Lang::refused_corners),
                })
            })
        });
        self.sneak.app.edit(|old| *old = document);
        self.on_outcome.emit(outcome.err());
    }

    fn begin(&self, cell: Cell) {
        self.stroke.anchor.set(Some(cell));
        if !self.by_rectangle {
            self.paint(&[Cuboid::between(cell, cell)]);
        }
    }

    fn finish(&self) {
        if let Some((anchor, cursor)) =
            self.stroke.anchor.take().zip(self.stroke.cursor.get()).filter(|_| self.by_rectangle)
        {
            self.paint(&[Cuboid::between(anchor, cursor)]);
        }
    }

    /// Paints every cell on the way, since a fast pointer skips some.
    fn drag_to(&self, cell: Cell) {
        let Some(from) = self.stroke.cursor.replace(Some(cell)).filter(|&from| from != cell && !self.by_rectangle)
        else {
            return;
        };
        let steps = (0..3).map(|i| (cell[i] - from[i]).abs()).max().unwrap_or(1);
        let on_the_way = |step: i32| {
            [0, 1, 2]
                .map(|i| from[i] + (f64::from(cell[i] - from[i]) * f64::from(step) / f64::from(steps)).round() as i32)
        };
        self.paint(&(1..=steps).map(on_the_way).map(|cell| Cuboid::between(cell, cell)).collect::<Vec<_>>());
    }

    fn press_key(&self, name: &str, viewport: &Viewport) -> Reply {
        let [x, _, z] = self.sneak.run.scene.start.pos.cell();
        let mut cell = self.stroke.cursor.get().unwrap_or([x, self.level, z]);
        let is_above = viewport.plane == Plane::Above;
        cell[1] = if is_above { self.level } else { cell[1] };
        self.stroke.cursor.set(Some(cell));
        match name {
            "Enter" | " " if self.stroke.is_under_way() => self.finish(),
            "Enter" | " " => {
                self.begin(cell);
                self.stroke.anchor.set(self.by_rectangle.then_some(cell));
            }
            "Escape" => self.stroke.anchor.set(None),
            "PageUp" => cell[1] += 1,
            "PageDown" => cell[1] -= 1,
            _ => {
                let (way, [across, upright, _]) = (Gesture::arrow(name)?, viewport.plane.axes());
                cell[across as usize] += way.0 as i32;
                cell[upright as usize] += if is_above { way.1 } else { -way.1 } as i32;
            }
        }
        self.stroke.cursor.set(Some(cell));
        self.on_level.emit(cell[1]);
        Some("")
    }
}

impl Layer for Brush {
    fn draw(&self, surface: &Surface, viewport: &Viewport) {
        let palette = surface.palette;
        if viewport.plane != Plane::Above {
            let level = Cuboid::between([0, self.level, 0], [0, self.level, 0]).bounds();
            surface.opacity(0.08);
            surface
                .begin()
                .rectangle((0.0, viewport.place(level.min).1), (surface.width, viewport.place(level.max).1))
                .fill(palette.accent);
            surface.opacity(1.0);
        }
        let Some(cursor) = self.stroke.cursor.get() else { return };
        let anchor = self.stroke.anchor.get().filter(|_| self.by_rectangle).unwrap_or(cursor);
        let colour = if self.block == Block::AIR { palette.danger } else { palette.accent };
        viewport.outline(surface, &Cuboid::between(anchor, cursor).bounds()).stroke(colour, 2.5);
        let [x, y, z] = cursor;
        surface.label(&format!("{x}, {y}, {z}"), REMARK_AT, Align::Left, palette.ink);
    }

    fn take(&self, gesture: &Gesture, viewport: &Viewport) -> Reply {
        match *gesture {
            Gesture::Hover(at) => self.stroke.cursor.set(Some(self.cell_at(at, viewport))),
            Gesture::Leave => self.stroke.cursor.set(None),
            Gesture::Press { at, .. } => {
                self.stroke.cursor.set(Some(self.cell_at(at, viewport)));
                self.begin(self.cell_at(at, viewport));
            }
            Gesture::Drag(at) => self.drag_to(self.cell_at(at, viewport)),
            Gesture::Release => self.finish(),
            Gesture::Key { ref name, .. } => _ = self.press_key(name, viewport)?,
            Gesture::Zoom { .. } => return None,
        }
        self.sneak.theatre.camera.repaint.soon();
        Some("crosshair")
    }
}
