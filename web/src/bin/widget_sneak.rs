//! The widget for the Sneak view.

use sneaksense_web::views::sneak::SneakView;

sneaksense_web::widget_module!(Sneak => SneakView);
