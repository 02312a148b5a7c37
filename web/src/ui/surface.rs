//! A cleared canvas, with strokes in CSS pixels.

use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::gesture::Point;
use super::palette::{Colour, Palette};

#[derive(Clone)]
pub struct Surface {
    /// Its backing store has `ratio` device pixels to a CSS pixel.
    pub canvas: HtmlCanvasElement,
    /// Scaled by `ratio`. Reset its transform before handing the canvas to plotters, which counts device pixels.
    pub context: CanvasRenderingContext2d,
    pub width: f64,
    pub height: f64,
    pub ratio: f64,
    pub palette: &'static Palette,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Surface {
    /// Makes what follows translucent, until it is called with 1.
    pub fn opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity);
    }

    /// Makes the strokes that follow dashed, or solid again.
    pub fn dashed(&self, dashed: bool) {
        let dashes: js_sys::Array =
            if dashed { js_sys::Array::of2(&5.into(), &4.into()) } else { js_sys::Array::new() };
        let _ = self.context.set_line_dash(&dashes);
    }

    pub fn fill(&self, colour: Colour) {
        self.context.set_fill_style_str(&colour.to_string());
        self.context.fill();
    }

    pub fn stroke(&self, colour: Colour, width: f64) {
        self.context.set_stroke_style_str(&colour.to_string());
        self.context.set_line_width(width);
        self.context.stroke();
    }

    /// Starts a path, to be filled or stroked.
    pub fn begin(&self) -> &Self {
        self.context.begin_path();
        self
    }

    /// Adds a rectangle on whole device pixels. It is cut just outside the canvas, whose own arithmetic is too
    /// coarse for a block that is a million pixels wide.
    pub fn rectangle(&self, a: Point, b: Point) -> &Self {
        let snap = |value: f64, size: f64| (value.clamp(-20.0, size + 20.0) * self.ratio).round() / self.ratio;
        let (left, top) = (snap(a.0.min(b.0), self.width), snap(a.1.min(b.1), self.height));
        self.context.rect(left, top, snap(a.0.max(b.0), self.width) - left, snap(a.1.max(b.1), self.height) - top);
        self
    }

    pub fn line(&self, points: &[Point]) -> &Self {
        if let [first, rest @ ..] = points {
            self.context.move_to(first.0, first.1);
            rest.iter().for_each(|point| self.context.line_to(point.0, point.1));
        }
        self
    }

    pub fn circle(&self, (x, y): Point, radius: f64) -> &Self {
        self.context.move_to(x + radius, y);
        let _ = self.context.arc(x, y, radius, 0.0, std::f64::consts::TAU);
        self
    }

    /// Draws an arrow, unless it is too short to point anywhere.
    pub fn arrow(&self, from: Point, to: Point, colour: Colour, width: f64) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let length = (across * across + down * down).sqrt();
        if length < 2.0 {
            return;
        }
        let head = (4.0 + 2.0 * width).min(length) / length;
        let (neck, wing) = ((to.0 - across * head, to.1 - down * head), (-down * head * 0.55, across * head * 0.55));
        self.begin().line(&[from, neck]).stroke(colour, width);
        self.begin().line(&[to, (neck.0 + wing.0, neck.1 + wing.1), (neck.0 - wing.0, neck.1 - wing.1)]).fill(colour);
    }

    pub fn text_width(&self, text: &str) -> f64 {
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    /// Writes a line whose middle is at the height of `at`.
    pub fn text(&self, text: &str, at: Point, align: Align, colour: Colour) {
        self.context.set_text_align(["left", "center", "right"][align as usize]);
        self.context.set_fill_style_str(&colour.to_string());
        let _ = self.context.fill_text(text, at.0, at.1);
    }

    /// Writes a line on a plate, moved as far as is needed to keep it in the picture.
    pub fn label(&self, text: &str, at: Point, align: Align, colour: Colour) {
        let width = self.text_width(text) + 12.0;
        let left = (at.0 - width * f64::from(align as u8) / 2.0).min(self.width - width - 4.0).max(4.0);
        let middle = at.1.min(self.height - 14.0).max(14.0);
        self.opacity(0.9);
        self.begin().rectangle((left, middle - 10.0), (left + width, middle + 10.0)).fill(self.palette.paper);
        self.opacity(1.0);
        self.text(text, (left + 6.0, middle + 0.5), Align::Left, colour);
    }
}
