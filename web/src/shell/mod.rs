//! The two hosts of the views: the full page and the widget.

mod address;
mod frame;
pub mod page;
pub mod widget;
