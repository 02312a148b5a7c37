//! The widget with every view, for links that name none and for wikis that store it.

use sneaksense_web::views::{lineup::LineupView, mouse::MouseView, sneak::SneakView, yaw::YawView};

sneaksense_web::widget_module!(Mouse => MouseView, Yaw => YawView, Sneak => SneakView, Lineup => LineupView);
