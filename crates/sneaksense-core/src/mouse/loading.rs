//! What a release makes of the number in options.txt.

use alloc::format;

use crate::version::{NumberSyntax, OutOfRange, Rules};

/// The sensitivity of a new installation, which the menu calls 100%.
pub const DEFAULT_SENSITIVITY: f64 = 0.5;

/// A number from options.txt, once the game has read it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loaded {
    /// The number as written, in the precision that the release reads.
    pub read: f64,
    /// The sensitivity that the player gets.
    pub used: f64,
    /// Whether the release keeps the number, instead of replacing it.
    pub accepted: bool,
}

impl Loaded {
    /// Reads a decimal in Rust's spelling, rounding it once.
    pub fn from_decimal(text: &str, rules: &Rules) -> Option<Self> {
        let read = match rules.number_syntax {
            NumberSyntax::JavaFloat => f64::from(text.parse::<f32>().ok()?),
            NumberSyntax::JavaDouble | NumberSyntax::Json => text.parse().ok()?,
        };
        let replacement = match rules.out_of_range {
            _ if read.is_sign_positive() && read <= 1.0 => None,
            OutOfRange::Kept => None,
            OutOfRange::Truth => Some(f64::from(u8::from(is_true_number(text)))),
            OutOfRange::Default => Some(DEFAULT_SENSITIVITY),
        };
        Some(Self { read, used: replacement.unwrap_or(read), accepted: replacement.is_none() })
    }

    /// Reads the shortest text of `written`, which is the text that SneakSense hands out.
    pub fn new(written: f64, rules: &Rules) -> Self {
        Self::from_decimal(&format!("{written:e}"), rules).unwrap_or(Self::kept(written))
    }

    /// A value that needs no rounding and no check.
    pub const fn kept(value: f64) -> Self {
        Self { read: value, used: value, accepted: true }
    }
}

/// Whether a decimal counts as true: its exact whole part is not a multiple of 256.
pub fn is_true_number(text: &str) -> bool {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let whole = mantissa.split('.').next().unwrap_or_default();
    let shift = exponent.parse::<f64>().unwrap_or_default() as i64;
    let length = (whole.bytes().filter(u8::is_ascii_digit).count() as i64).saturating_add(shift);
    // 256 divides 10⁸, so further zeros change nothing.
    let digits = mantissa.bytes().filter(u8::is_ascii_digit).chain([b'0'; 8]);
    let low_byte = digits
        .take(usize::try_from(length.max(0)).unwrap_or(usize::MAX))
        .fold(0_u8, |sum, digit| sum.wrapping_mul(10).wrapping_add(digit - b'0'));
    low_byte != 0
}
