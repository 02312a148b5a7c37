//! A plotters chart of one rising curve, with a point to drag.

mod axis;
mod component;
mod draw;
mod labels;
mod plot;
mod svg;
mod viewer;

pub use axis::{Axis, Scale};
pub use component::Chart;
pub use plot::{Plot, Point};
pub use svg::to_svg;
pub use viewer::Subject;
