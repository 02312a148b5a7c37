//! The `key=value` pairs of a link, and the part of a document that owns some of them.

use std::fmt::{Display, Write};

use sneaksense_messages::Message;

/// Settings that live in a link under keys of their own.
pub trait Section {
    /// Takes one pair, and says whether the key is this section's. The key is in lower case.
    fn read(&mut self, key: &str, value: &str) -> Result<bool, Message>;

    /// Writes every setting that is not at its default.
    fn write(&self, pairs: &mut Pairs);
}

/// A fragment being written. Values keep to letters, digits and `- . , : _ * /`, and end in a letter or digit:
/// nothing else survives both wikitext and chat programs unescaped.
#[derive(Default)]
pub struct Pairs(String);

impl Pairs {
    pub fn put(&mut self, key: &str, value: impl Display) {
        self.put_dyn(key, &value);
    }

    fn put_dyn(&mut self, key: &str, value: &dyn Display) {
        let separator = if self.0.is_empty() { "" } else { "&" };
        // Writing to a `String` cannot fail.
        let _ = write!(self.0, "{separator}{key}={value}");
    }

    pub(super) fn into_fragment(self) -> String {
        self.0
    }
}
