//! Draws a plot with plotters, on any backend.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::labels::{Labels, text_width};
use super::plot::{Plot, Point, inset};
use crate::ui::{Colour, Palette};

/// The colours and sizes of one drawing.
#[derive(Clone, Copy)]
pub struct Look {
    paper: RGBColor,
    ink: RGBColor,
    muted: RGBColor,
    accent: RGBColor,
    /// Backend pixels for each CSS pixel. plotters draws on whole pixels, so curves need two or more.
    scale: f64,
    /// Text size in CSS pixels, as the backend understands it.
    font_size: f64,
}

impl Look {
    pub fn new(palette: &Palette, scale: f64, font_scale: f64) -> Self {
        let [paper, ink, muted, accent] = [palette.paper, palette.ink, palette.muted, palette.accent]
            .map(Colour::rgb)
            .map(|[red, green, blue]| RGBColor(red, green, blue));
        Self { paper, ink, muted, accent, scale, font_size: 12.0 * font_scale }
    }

    fn px(&self, css: f64) -> i32 {
        (css * self.scale).round() as i32
    }

    fn pen(&self, colour: RGBColor, opacity: f64, width: f64) -> ShapeStyle {
        colour.mix(opacity).stroke_width(self.px(width) as u32)
    }

    fn font(&self, colour: RGBColor) -> TextStyle<'static> {
        FontDesc::new(FontFamily::SansSerif, self.font_size * self.scale, FontStyle::Normal).color(&colour)
    }
}

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

pub fn draw<B: DrawingBackend>(backend: B, plot: &Plot, look: Look) -> Drawn<B> {
    let root = backend.into_drawing_area();
    root.fill(&look.paper)?;
    let (width, height) = root.dim_in_pixel();
    let size = inset::inside((f64::from(width) / look.scale, f64::from(height) / look.scale));
    if size.0.min(size.1) < 20.0 {
        return Ok(());
    }
    ChartBuilder::on(&root)
        .margin_top(look.px(inset::TOP))
        .margin_right(look.px(inset::RIGHT))
        .x_label_area_size(look.px(inset::BOTTOM))
        .y_label_area_size(look.px(inset::LEFT))
        .build_cartesian_2d(plot.x, plot.y)?
        .configure_mesh()
        .max_light_lines(0)
        .x_labels((size.0 / 44.0) as usize + 1)
        .y_labels((size.1 / 40.0) as usize + 1)
        .set_all_tick_mark_size(look.px(3.0))
        .bold_line_style(look.pen(look.muted, 0.16, 1.0))
        .light_line_style(TRANSPARENT)
        .axis_style(look.pen(look.muted, 0.6, 1.0))
        .label_style(look.font(look.muted))
        .draw()?;

    let sheet = Sheet { root: &root, plot, look, size };
    sheet.titles()?;
    sheet.background()?;
    sheet.line(&plot.faint_line, look.pen(look.muted, 0.45, 1.5))?;
    sheet.line(&plot.line, look.pen(look.accent, 1.0, 2.0))?;
    sheet.point()?;
    sheet.marks()?;
    root.present()
}

/// Draws over the mesh, in CSS pixels from the top left of the plotting area.
struct Sheet<'a, B: DrawingBackend> {
    root: &'a DrawingArea<B, Shift>,
    plot: &'a Plot,
    look: Look,
    size: (f64, f64),
}

impl<B: DrawingBackend> Sheet<'_, B> {
    fn place(&self, point: Point) -> Point {
        self.plot.place(point, self.size)
    }

    fn pixel(&self, (x, y): Point) -> (i32, i32) {
        (self.look.px(inset::LEFT + x), self.look.px(inset::TOP + y))
    }

    fn path(&self, places: &[Point], style: ShapeStyle) -> Drawn<B> {
        self.root.draw(&PathElement::new(places.iter().map(|&place| self.pixel(place)).collect::<Vec<_>>(), style))
    }

    fn dot(&self, place: Point, radius: f64, colour: RGBColor) -> Drawn<B> {
        self.root.draw(&Circle::new(self.pixel(place), self.look.px(radius), colour.filled()))
    }

    fn text(&self, text: &str, place: Point, anchor: HPos, colour: RGBColor) -> Drawn<B> {
        self.root.draw_text(text, &self.look.font(colour).pos(Pos::new(anchor, VPos::Center)), self.pixel(place))
    }

    fn titles(&self) -> Drawn<B> {
        self.text(self.plot.y_title, (10.0 - inset::LEFT, -21.0), HPos::Left, self.look.ink)?;
        self.text(self.plot.x_title, (self.size.0 / 2.0, self.size.1 + 31.0), HPos::Center, self.look.ink)
    }

    fn background(&self) -> Drawn<B> {
        let (Look { muted, accent, .. }, (width, height)) = (self.look, self.size);
        if let Some((from, to, name)) = self.plot.band {
            let (left, right) = (self.place((from, 0.0)).0, self.place((to, 0.0)).0);
            let corners = [self.pixel((left, 0.0)), self.pixel((right, height))];
            self.root.draw(&Rectangle::new(corners, accent.mix(0.09).filled()))?;
            if right - left > text_width(name) {
                self.text(name, (left.midpoint(right), 12.0), HPos::Center, muted)?;
            }
        }
        let notches: Vec<f64> =
            self.plot.notches.iter().filter(|&&x| self.plot.x.contains(x)).map(|&x| self.place((x, 0.0)).0).collect();
        // Closer than this, they would merge into a bar.
        if notches.windows(2).any(|pair| pair[1] - pair[0] >= 2.0) || notches.len() == 1 {
            for x in notches {
                self.path(&[(x, height), (x, height - 5.0)], self.look.pen(accent, 0.7, 1.0))?;
            }
        }
        if let Some((level, name)) = self.plot.level.filter(|&(level, _)| self.plot.y.contains(level)) {
            let y = self.place((0.0, level)).1;
            for dash in (0..width as u32 - 4).step_by(9).map(f64::from) {
                self.path(&[(dash, y), (dash + 4.0, y)], self.look.pen(muted, 0.9, 1.0))?;
            }
            self.text(name, (6.0, y + 11.0), HPos::Left, muted)?;
        }
        Ok(())
    }

    fn line(&self, line: &[Point], style: ShapeStyle) -> Drawn<B> {
        let draw_run = |run: &Vec<Point>| self.path(&run.iter().map(|&at| self.place(at)).collect::<Vec<_>>(), style);
        self.plot.clipped(line).iter().try_for_each(draw_run)
    }

    fn point(&self) -> Drawn<B> {
        if self.plot.shows(self.plot.point) {
            self.dot(self.place(self.plot.point), 9.0, self.look.paper)?;
            self.dot(self.place(self.plot.point), 7.5, self.look.accent)?;
        }
        Ok(())
    }

    fn marks(&self) -> Drawn<B> {
        let Look { ink, muted, .. } = self.look;
        let mut labels = Labels::new(self.size);
        if let Some((level, _)) = self.plot.level {
            labels.avoid_level(self.place((0.0, level)).1);
        }
        let mut further_right = String::new();
        for (point, name) in &self.plot.marks {
            if self.plot.shows(*point) {
                let place = self.place(*point);
                self.dot(place, 2.8, ink)?;
                let Some(end) = labels.place(place, name) else { continue };
                let (anchor, gap) = if end.0 < place.0 { (HPos::Right, 2.0) } else { (HPos::Left, -2.0) };
                self.path(&[place, (end.0 + gap, end.1)], self.look.pen(muted, 0.6, 1.0))?;
                self.text(name, end, anchor, ink)?;
            } else if self.plot.x.share(point.0) > 1.0 && self.plot.lists_further_marks {
                further_right += &format!("{name} ");
            }
        }
        if further_right.is_empty() {
            return Ok(());
        }
        self.text(&(further_right + "→"), (self.size.0 - 4.0, self.size.1 * 0.62), HPos::Right, muted)
    }
}
