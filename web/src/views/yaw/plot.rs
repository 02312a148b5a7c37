//! The chart of the gap between floats against the size of yaw.

use sneaksense_core::angle::{Mark, spacing};
use sneaksense_core::mouse::Mouse;
use sneaksense_core::version::Rules;
use sneaksense_formats::link::yaw::YawSettings;
use sneaksense_formats::number::{exact, significant};
use sneaksense_messages::Lang;

use crate::chart::{Axis, Plot, Point, Scale, Subject};
use crate::state::App;

pub fn home() -> Axis {
    Axis::new(Scale::Log { knee: 1e-3 }, 1.0, 1e11)
}

pub fn subject(app: &App) -> Subject {
    let (lang, yaw, rules) = (app.lang, app.document.yaw.yaw(), app.document.release.rules());
    let mouse = Mouse::load(app.document.mouse.sensitivity, &rules);
    let readout = move |size: f64| {
        let point = on_stairs(size as f32);
        (point, lang.yaw_readout(exact(size), significant(point.1, 3)))
    };
    Subject {
        home: home(),
        limits: (1.0, f32::MAX.into()),
        x: on_stairs(yaw).0,
        plot: Box::new(move |x| plot(x, yaw, &mouse, &rules, lang)),
        readout: Box::new(readout),
        on_move: app.setter(move |document, size: f64| document.yaw = YawSettings::new((size as f32).copysign(yaw))),
    }
}

pub fn mark_name(mark: Mark, lang: Lang) -> &'static str {
    match mark {
        Mark::HalfDegreeSteps => lang.yaw_half_steps(),
        Mark::WholeDegreeSteps => lang.yaw_whole_steps(),
        Mark::PositiveFreeze => lang.yaw_freeze_positive(),
        Mark::NegativeFreeze => lang.yaw_freeze_negative(),
        Mark::Hang => lang.yaw_hang(),
    }
}

/// The place of a yaw on the chart. Sizes under 1° stand at 1°, where the axis starts.
pub fn on_stairs(yaw: f32) -> Point {
    let size = yaw.abs().max(1.0);
    (size.into(), spacing(size).into())
}

pub fn plot(x: Axis, yaw: f32, mouse: &Mouse, rules: &Rules, lang: Lang) -> Plot {
    let powers = std::iter::successors(Some(1_f32), |power| Some(power * 2.0)).take(128);
    let gap_at = |share| on_stairs(x.value(share) as f32).1;
    let mark = |mark: Mark| Some((on_stairs(mark.yaw(rules)?), mark_name(mark, lang).to_owned()));
    Plot {
        x,
        y: Axis::new(Scale::Log { knee: 1e-12 }, gap_at(0.0) / 3.0, gap_at(1.0) * 3.0),
        x_title: lang.yaw_x_title(),
        y_title: lang.yaw_y_title(),
        band: None,
        notches: Vec::new(),
        line: powers.flat_map(|power| [on_stairs(power.next_down()), on_stairs(power)]).collect(),
        faint_line: Vec::new(),
        // A count is lost when it is under half of the gap.
        level: Some((2.0 * f64::from(mouse.step().abs()), lang.yaw_lost_above())),
        marks: Mark::ALL.into_iter().filter_map(mark).collect(),
        lists_further_marks: false,
        point: on_stairs(yaw),
    }
}
