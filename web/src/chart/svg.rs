//! A chart as a file.

use plotters::prelude::SVGBackend;

use super::draw::{Look, draw};
use super::plot::Plot;
use crate::ui::Palette;

const SIZE: (u32, u32) = (720, 400);
const SCALE: u32 = 8;

/// A standalone SVG document, in the light theme.
pub fn to_svg(plot: &Plot) -> String {
    let ((width, height), mut svg) = (SIZE, String::new());
    let fine = (width * SCALE, height * SCALE);
    // This backend divides every font size by 1.24.
    let look = Look::new(&Palette::LIGHT, SCALE.into(), 1.24);
    // Writing to a `String` cannot fail.
    let _ = draw(SVGBackend::with_string(&mut svg, fine), plot, look);
    // The view box keeps the fine grid, so curves stay smooth at the ordinary size.
    let size = |(width, height)| format!(r#"width="{width}" height="{height}""#);
    svg.replacen(&size(fine), &size(SIZE), 1)
}
