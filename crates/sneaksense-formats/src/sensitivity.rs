//! A sensitivity as people type it and as options.txt holds it.

use std::ops::RangeInclusive;

use sneaksense_core::mouse::{Loaded, PERCENT_PER_UNIT};
use sneaksense_core::version::{NumberSyntax, OutOfRange, Release, Rules};
use sneaksense_messages::Message;

use crate::{number, typed};

/// The values that the page takes. One count is a finite turn throughout.
pub const RANGE: RangeInclusive<f64> = -1e12..=1e12;
/// The steps that can be wished for, in degrees. Their best values lie within [`RANGE`].
pub const STEP_RANGE: RangeInclusive<f64> = -1e35..=1e35;

/// The two ways in which players give a sensitivity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// As the menu shows it: 100% is the default.
    Percent,
    /// As options.txt holds it: 0.5 is the default.
    Raw,
}

/// A typed sensitivity, as a raw value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub value: f64,
    /// What it comes to in the other unit, where the typist may have meant that.
    pub other: Option<f64>,
}

/// Reads what was typed into the field for `unit`. A percent sign, or a pasted options.txt key, names the unit.
pub fn typed(text: &str, unit: Unit) -> Result<Reading, Message> {
    let text = typed::narrowed(text);
    let text = text.trim();
    let after_key = text.split_once(':').filter(|(key, _)| key.trim().eq_ignore_ascii_case("mouseSensitivity"));
    let (digits, named) = match (after_key, text.strip_suffix('%')) {
        (Some((_, digits)), _) => (digits, Some(Unit::Raw)),
        (None, Some(digits)) => (digits, Some(Unit::Percent)),
        (None, None) => (text, None),
    };
    let raw: f64 = typed::number(digits)?;
    // Fifteen digits undo the rounding of the division, so that 70.1% is 0.3505.
    let percent = number::significant(raw / PERCENT_PER_UNIT, 15).parse().unwrap_or_default();
    let like_menu = raw.fract() == 0.0 && (2.0..=PERCENT_PER_UNIT).contains(&raw);
    let (value, other) = match (named, unit) {
        (Some(Unit::Raw), _) => (raw, None),
        (Some(Unit::Percent), _) => (percent, None),
        (None, Unit::Percent) => (percent, (raw > 0.0 && raw <= 1.0).then_some(raw)),
        // The largest value in use, for 180° a count, is about 8.5.
        (None, Unit::Raw) if like_menu && raw >= 10.0 => (percent, Some(raw)),
        (None, Unit::Raw) => (raw, like_menu.then_some(percent)),
    };
    typed::number_in(&number::exact(value), RANGE).map(|value| Reading { value, other })
}

/// A raw value in percent, without the sign.
pub fn percent(value: f64) -> String {
    number::significant(value * PERCENT_PER_UNIT, 10)
}

/// The shortest text that a release reads as `value`, which it holds already.
pub fn shortest(value: f64, rules: &Rules) -> String {
    match rules.number_syntax {
        NumberSyntax::JavaFloat => number::exact(value as f32),
        NumberSyntax::JavaDouble | NumberSyntax::Json => number::exact(value),
    }
}

/// The text for options.txt: every digit, and a point as the game writes it.
pub fn options_text(written: f64) -> String {
    let text = number::exact(written);
    if text.contains(['.', 'e']) { text } else { text + ".0" }
}

pub fn options_line(written: f64) -> String {
    format!("mouseSensitivity:{}", options_text(written))
}

/// Says what a release does with a value outside 0 to 1, and why.
pub fn range_note(loaded: Loaded, release: Release) -> Option<Message> {
    if loaded.accepted && (0.0..=1.0).contains(&loaded.read) {
        return None;
    }
    let rules = release.rules();
    let (read, used) = (shortest(loaded.read, &rules), shortest(loaded.used, &rules));
    Some(Message::new(|lang| match rules.out_of_range {
        OutOfRange::Kept => lang.outside_range_kept(&read, release),
        OutOfRange::Truth => lang.outside_range_truth(&read, release, &used),
        OutOfRange::Default => lang.outside_range_default(&read, release, &used),
    }))
}
