//! options.txt, read as each release reads it.

mod file;
mod java_number;
mod lines;
mod value;

pub use file::{Options, is_options, read};
pub use value::sensitivity_from;
