//! Numbers as text.

use std::fmt::{Display, LowerExp};

/// The shortest text that reads back to the same f32 or f64, with an exponent only where zeros would pile up.
pub fn exact<F: Display + LowerExp + Into<f64> + Copy>(value: F) -> String {
    let size = value.into().abs();
    if size == 0.0 || (1e-7..1e16).contains(&size) { value.to_string() } else { format!("{value:e}") }
}

/// `value` to at most `decimals` places, without trailing zeros.
pub fn rounded(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    let text = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// `value` to at most `digits` significant digits.
pub fn significant(value: f64, digits: usize) -> String {
    exact(format!("{value:.*e}", digits.saturating_sub(1)).parse().unwrap_or(value))
}

/// Gives a number's text a decimal point, for readers that take a whole number to mean something else.
pub fn with_point(number: String) -> String {
    if number.contains('.') { number } else { number + ".0" }
}

/// A count with its thousands set apart: `1,000,000`.
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}
