//! The widget for the Line-up view.

use sneaksense_web::views::lineup::LineupView;

sneaksense_web::widget_module!(Lineup => LineupView);
