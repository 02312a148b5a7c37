//! The widget for the views that are charts.

use sneaksense_web::views::{mouse::MouseView, yaw::YawView};

sneaksense_web::widget_module!(Mouse => MouseView, Yaw => YawView);
