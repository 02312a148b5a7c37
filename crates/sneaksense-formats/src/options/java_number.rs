//! Numbers as Java's `parseFloat` and `parseDouble` spell them.

use sneaksense_core::mouse::Loaded;
use sneaksense_core::version::{NumberSyntax, Rules};

/// Java's spelling of a number, or `None` where Java throws.
pub fn read(text: &str, rules: &Rules) -> Option<Loaded> {
    let text = text.trim_matches(|c| c <= ' ');
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    if let "NaN" | "Infinity" = unsigned {
        return text.parse().ok().map(Loaded::kept);
    }
    let number = unsigned.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(unsigned);
    let size = match number.strip_prefix("0x").or_else(|| number.strip_prefix("0X")) {
        Some(digits) => hexadecimal(digits, rules.number_syntax)?,
        None if number.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            Loaded::from_decimal(number, rules)?.read
        }
        None => return None,
    };
    Some(Loaded::kept(sign * size))
}

/// `1.8p-1`, rounded once. The crates that read this form refuse a number that needs rounding.
fn hexadecimal(text: &str, syntax: NumberSyntax) -> Option<f64> {
    let (digits, power) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let power_digits = power.strip_prefix(['+', '-']).unwrap_or(power);
    if whole.len() + fraction.len() == 0 || !power_digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut power = power.parse::<f64>().ok()?.clamp(-1e9, 1e9) as i64 - 4 * fraction.len() as i64;
    let mut significand = 0_u128;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u128::from(digit.to_digit(16)?);
        if significand < 1 << 64 {
            significand = significand << 4 | digit;
        } else {
            // Far below the rounding, it only matters whether anything is there.
            significand |= u128::from(digit != 0);
            power += 4;
        }
    }

    let single = syntax == NumberSyntax::JavaFloat;
    let (bits_kept, least_power) = if single { (24, -149) } else { (53, -1074) };
    let length = i64::from(u128::BITS - significand.leading_zeros());
    let dropped = (length - bits_kept).max(least_power - power).clamp(0, 100);
    let (kept, rest) = (significand >> dropped, significand & ((1 << dropped) - 1));
    let rounded = kept + u128::from(2 * rest + (kept & 1) > 1 << dropped);
    // In two halves, because 2⁻¹⁰⁷⁴ as a reciprocal would overflow on the way.
    let scale = (power + dropped).clamp(-2000, 2000) as i32;
    let value = rounded as f64 * 2_f64.powi(scale / 2) * 2_f64.powi(scale - scale / 2);
    Some(if single { f64::from(value as f32) } else { value })
}
