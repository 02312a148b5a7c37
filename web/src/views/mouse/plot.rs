//! The chart of degrees a count against sensitivity.

use sneaksense_core::mouse::{Loaded, Mouse, REMARKABLE, SLIDER_STEPS, slider_position};
use sneaksense_core::version::Rules;
use sneaksense_formats::number::{exact, significant};
use sneaksense_formats::sensitivity::{RANGE, percent};
use sneaksense_messages::Lang;

use crate::chart::{Axis, Plot, Point, Scale, Subject};
use crate::state::App;

const SAMPLES: u16 = 120;

/// The range that the chart opens on: the slider and its surroundings, or on logarithmic axes every remarkable value.
pub fn home(log: bool) -> Axis {
    if log { Axis::new(Scale::Log { knee: 0.5 }, -1.2, 12.0) } else { Axis::new(Scale::Linear, -0.42, 1.32) }
}

pub fn subject(app: &App) -> Subject {
    let (lang, written, rules) = (app.lang, app.document.mouse.sensitivity, app.document.release.rules());
    let readout = move |value: f64| {
        let (loaded, point) = (Loaded::new(value, &rules), on_formula(value, &rules));
        let result = if loaded.accepted { significant(point.1, 5) + "°" } else { lang.mouse_replaced_by(loaded.used) };
        (point, format!("{} ({}%) → {result}", exact(value), percent(value)))
    };
    Subject {
        home: home(app.document.mouse.log),
        limits: RANGE.into_inner(),
        x: written,
        plot: Box::new(move |x| plot(x, written, &rules, lang)),
        readout: Box::new(readout),
        on_move: app.setter(|document, value| document.mouse.set_sensitivity(value)),
    }
}

/// The step of a sensitivity, whether or not the release accepts it.
fn on_formula(sensitivity: f64, rules: &Rules) -> Point {
    (sensitivity, Mouse::new(sensitivity, rules).step().into())
}

pub fn plot(x: Axis, written: f64, rules: &Rules, lang: Lang) -> Plot {
    let on_curve = |sensitivity| on_formula(sensitivity, rules);
    let curve = |from: f64, to: f64| -> Vec<_> {
        let share = |sample| from + (to - from) * f64::from(sample) / f64::from(SAMPLES);
        (0..=SAMPLES).filter(|_| from < to).map(|sample| on_curve(x.value(share(sample)))).collect()
    };
    let point = (written, f64::from(Mouse::load(written, rules).step()));
    let scale = if x.scale == Scale::Linear { Scale::Linear } else { Scale::Log { knee: 0.01 } };
    let y = Axis::new(scale, on_curve(x.value(0.0)).1, on_curve(x.value(1.0)).1).part(-0.08, 1.0);

    // A release that refuses values outside the slider has the rest of the formula only as a ghost.
    let (line, faint_line) = if Loaded::new(2.0, rules).accepted {
        (curve(0.0, 1.0), Vec::new())
    } else {
        (curve(x.share(0.0).max(0.0), x.share(1.0).min(1.0)), curve(0.0, 1.0))
    };
    Plot {
        x,
        y: if x.contains(written) { y.including(point.1) } else { y },
        x_title: lang.mouse_x_title(),
        y_title: lang.mouse_y_title(),
        band: Some((0.0, 1.0, lang.mouse_slider_range())),
        notches: (0..=SLIDER_STEPS).map(|pixel| slider_position(pixel, 1, rules)).collect(),
        line,
        faint_line,
        level: None,
        marks: REMARKABLE.iter().map(|row| (on_curve(row.published), format!("{}°", row.degrees))).collect(),
        lists_further_marks: true,
        point,
    }
}
