//! Every recorded mouse case, to the bit, and the errors of a bad one.

use serde_json::Value;
use sneaksense_formats::mouse_case::MouseCase;

use crate::traces;

/// NaNs compare equal whatever their payload.
fn bits(value: f64) -> u64 {
    if value.is_nan() { f64::NAN.to_bits() } else { value.to_bits() }
}

fn recorded(value: &Value) -> u64 {
    bits(value.as_f64().unwrap_or_else(|| value.as_str().unwrap().parse().unwrap()))
}

#[test]
fn every_mouse_trace_matches() {
    let lines = traces::lines("mouse-");
    assert_eq!(lines.len(), 2128);
    for line in lines {
        let case: Value = serde_json::from_str(&line).unwrap();
        let looks = MouseCase::from_json(&line).unwrap().play();
        let ours: Vec<_> = looks.iter().map(|look| [bits(look.yaw.into()), bits(look.pitch.into())]).collect();
        let rows = case["expect"].as_array().unwrap();
        let theirs: Vec<_> = rows.iter().map(|row| [recorded(&row[0]), recorded(&row[1])]).collect();
        assert_eq!(ours, theirs, "{}", case["id"]);
    }
}

#[test]
fn a_bad_case_names_the_field_and_the_cause() {
    for (change, expected) in [
        (r#""version": "1.7""#, "version: “1.7” is not a known release"),
        (r#""sensitivity": null"#, "sensitivity: This field is missing"),
        (r#""sensitivity": []"#, "sensitivity: This must be text"),
        (r#""moves": 3"#, "moves: This must be a list"),
        (r#""moves": [[1, 0], [1]]"#, "moves[1]: This must be [dx, dy]"),
        (r#""moves": [[1.5, 0]]"#, "moves[0]: “1.5” is not a whole number"),
        (r#""moves": [["NaN", 0]]"#, "moves[0]: This must be a finite number"),
        (r#""moves": [[1, 0, -1]]"#, "moves[0]: This must be from 1 to"),
        (r#""moves": [[1, 0, 9000000], [1, 0, 9000000]]"#, "moves: These come to more than the limit"),
        (r#""start": {"yaw": 1e39}"#, "start: yaw: This must be a finite number"),
        (r#""smooth": {"fps": 0}"#, "smooth: fps: This must be from 1 to"),
        (r#""invert": "yes""#, "invert: This must be true or false"),
        (r#""spyglass": true"#, "spyglass: 1.8.9 has no"),
        (r#""invertX": true"#, "invertX: 1.8.9 has no"),
    ] {
        let json = format!(r#"{{"version": "1.8.9", "sensitivity": "0.5", "moves": [], {change}}}"#);
        let error = MouseCase::from_json(&json).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{change}: {error}");
    }
}
