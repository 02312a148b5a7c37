//! Sensitivities and facings, typed and printed.

use sneaksense_formats::f3::facing_text;
use sneaksense_formats::sensitivity::{Reading, Unit, options_line, percent, typed};

#[test]
fn fields_take_what_people_type() {
    for text in ["0,5", "０．５", "100%", "100 ％", " 0.5 ", "mouseSensitivity:0.5"] {
        assert_eq!(typed(text, Unit::Raw), Ok(Reading { value: 0.5, other: None }), "{text}");
    }
    for text in ["100", "１００ ％", "100,0"] {
        assert_eq!(typed(text, Unit::Percent), Ok(Reading { value: 0.5, other: None }), "{text}");
    }
    assert_eq!(typed("70.1", Unit::Percent).unwrap().value, 0.3505);
    for text in ["", "abc", "NaN", "1e13", "%"] {
        assert!(typed(text, Unit::Raw).is_err(), "{text}");
    }
}

#[test]
fn a_doubtful_unit_gives_both_readings() {
    assert_eq!(typed("70", Unit::Raw), Ok(Reading { value: 0.35, other: Some(70.0) }));
    assert_eq!(typed("5", Unit::Raw), Ok(Reading { value: 5.0, other: Some(0.025) }));
    assert_eq!(typed("0.7", Unit::Percent), Ok(Reading { value: 0.0035, other: Some(0.7) }));
    assert_eq!(typed("5.2452746", Unit::Raw).unwrap().other, None);
}

#[test]
fn seventy_percent_is_not_point_seven() {
    assert_eq!(options_line(typed("70%", Unit::Raw).unwrap().value), "mouseSensitivity:0.35");
    assert_eq!(percent(0.7), "140");
    assert_eq!(options_line(1.0), "mouseSensitivity:1.0");
}

#[test]
fn f3_rounds_half_up() {
    let shown = [0.25, 0.35, -0.04, 179.96, 180.0, 270.0, -389.51].map(facing_text);
    assert_eq!(shown, ["0.3", "0.3", "-0.0", "180.0", "-180.0", "-90.0", "-29.5"]);
}
