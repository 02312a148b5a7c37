//! A word's arguments, read as the kind of value that its name asks for.

use std::ops::RangeInclusive;

use sneaksense_messages::{Lang, Message};

use super::arithmetic::Variables;
use super::fault::Fault;
use super::syntax::Word;

impl<'a> Word<'a> {
    /// The arguments without a key, if there are as many as `count` allows and every key is among `keys`.
    pub fn positional(&self, count: RangeInclusive<usize>, keys: &[&str]) -> Result<Vec<&'a str>, Fault<'a>> {
        if let Some(key) = self.arguments.iter().filter_map(|argument| argument.key).find(|key| !keys.contains(key)) {
            return Err(Fault::new(key, Lang::mothball_unsupported));
        }
        let texts: Vec<&str> = self.arguments.iter().filter(|it| it.key.is_none()).map(|it| it.text).collect();
        match texts.len() {
            given if given < *count.start() => Err(Fault::new(self.text, Lang::mothball_too_few_arguments)),
            given if given > *count.end() => Err(Fault::new(self.text, Lang::mothball_too_many_arguments)),
            _ => Ok(texts),
        }
    }

    pub fn only_argument(&self) -> Result<&'a str, Fault<'a>> {
        Ok(self.positional(1..=1, &[])?[0])
    }
}

impl<'a> Variables<'a> {
    pub fn angle(&self, text: &'a str) -> Result<f32, Fault<'a>> {
        finite(self.evaluate(text)? as f32, text)
    }

    /// A count within `range`. Mothball drops a fraction.
    pub fn count(&self, text: &'a str, range: RangeInclusive<i32>) -> Result<i32, Fault<'a>> {
        let count = self.evaluate(text)? as i32;
        let cause = || Message::new(|lang| lang.out_of_range(range.start(), range.end()));
        if range.contains(&count) { Ok(count) } else { Err(Fault { word: text, cause: cause() }) }
    }
}

pub(super) fn finite(yaw: f32, word: &str) -> Result<f32, Fault<'_>> {
    if yaw.is_finite() { Ok(yaw) } else { Err(Fault::new(word, Lang::not_finite)) }
}

pub(super) fn unquoted(text: &str) -> &str {
    text.trim_matches(['"', '\'', '“', '”', '‘', '’'])
}
