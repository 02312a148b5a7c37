//! The text after a key's colon.

use sneaksense_core::mouse::{DEFAULT_SENSITIVITY, Loaded, is_true_number};
use sneaksense_core::version::{NumberSyntax, Rules, TrailingText, TrueWords};
use winnow::Parser;
use winnow::ascii::{digit0, digit1};
use winnow::combinator::{alt, opt};
use winnow::error::EmptyError;
use winnow::token::one_of;

use super::{java_number, lines};

pub const SENSITIVITY: &str = "mouseSensitivity";

/// What ends a word of lenient JSON.
const WORD_ENDS: [char; 14] = [' ', '\t', '\u{C}', ',', ';', '#', '/', '\\', '=', ':', '[', ']', '{', '}'];

/// A value, once the game has decided where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value<'a> {
    Whole(&'a str),
    /// A word, with text after it that the game ignores.
    Cut(&'a str),
    /// This option and those that the game reads after it keep their defaults.
    StopsLoading,
}

impl<'a> Value<'a> {
    pub fn new(text: &'a str, rules: &Rules) -> Self {
        if rules.trailing_text == TrailingText::PartOfValue {
            return Self::Whole(text);
        }
        let text = text.trim_matches([' ', '\t']);
        let closing = match text.chars().next() {
            Some('[') => Some(']'),
            Some('{') => Some('}'),
            Some(quote @ ('"' | '\'')) => Some(quote),
            Some(',' | ';' | ':' | '=' | '\\' | ']' | '}') => return Self::StopsLoading,
            _ => None,
        };
        let end = match closing {
            Some(closing) => text[1..].find(closing).map(|index| index + 2),
            None => text.find(WORD_ENDS).or(Some(text.len())),
        };
        match end {
            Some(end) if end == text.len() => Self::Whole(text),
            Some(end) if rules.trailing_text == TrailingText::Ignored => Self::Cut(&text[..end]),
            _ => Self::StopsLoading,
        }
    }

    pub const fn word(self) -> Option<&'a str> {
        match self {
            Self::Whole(word) | Self::Cut(word) => Some(word),
            Self::StopsLoading => None,
        }
    }

    /// `None` leaves the default.
    pub fn sensitivity(self, rules: &Rules) -> Option<Loaded> {
        let word = self.word()?;
        match (truth_word(word, rules), rules.number_syntax) {
            (Some(truth), _) => Some(Loaded::kept(u8::from(truth).into())),
            (None, NumberSyntax::Json) => Loaded::from_decimal(json_number(word)?, rules),
            (None, NumberSyntax::JavaFloat | NumberSyntax::JavaDouble) => java_number::read(word, rules),
        }
    }

    /// `None` is a value that the game does not understand, which leaves the switch off.
    pub fn switch(self, rules: &Rules) -> Option<bool> {
        let word = self.word()?;
        let number = json_number(word).filter(|_| rules.true_words == TrueWords::AnyCaseOrNumber);
        truth_word(word, rules).or(number.map(is_true_number))
    }
}

fn truth_word(word: &str, rules: &Rules) -> Option<bool> {
    if rules.true_words == TrueWords::Exact { word.parse().ok() } else { word.to_ascii_lowercase().parse().ok() }
}

fn json_number(word: &str) -> Option<&str> {
    let whole = alt(("0".void(), (one_of('1'..='9'), digit0::<_, EmptyError>).void()));
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    (opt('-'), whole, opt(('.', digit1)), opt(exponent)).take().parse(word).ok()
}

/// The sensitivity that a release uses when `text` follows `mouseSensitivity:`.
pub fn sensitivity_from(text: &str, rules: &Rules) -> f64 {
    let line = format!("{SENSITIVITY}:{}", text.split(['\r', '\n']).next().unwrap_or_default());
    lines::value_of(&line, SENSITIVITY, rules.line_cut)
        .and_then(|value| Value::new(value, rules).sensitivity(rules))
        .map_or(DEFAULT_SENSITIVITY, |loaded| loaded.used)
}
