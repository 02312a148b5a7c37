//! Blocks and choices by name.

use sneaksense_core::world::Block;
use sneaksense_messages::{Message, excerpt};

/// A block by its `/setblock` spelling, in any letter case and order of properties, with or without `minecraft:`.
pub fn block(text: &str) -> Result<Block, Message> {
    let tidy = text.to_ascii_lowercase().replace(' ', "");
    let tidy = tidy.strip_prefix("minecraft:").unwrap_or(&tidy);
    let parts = |name| str::split(name, ['[', ',', ']']);
    let same =
        |name: &'static str| name.len() == tidy.len() && parts(name).all(|part| parts(tidy).any(|given| given == part));
    Block::all().find(|block| same(block.name())).ok_or_else(|| unknown_block(text))
}

pub(crate) fn unknown_block(text: &str) -> Message {
    Message::new(|lang| lang.unknown_block(excerpt(text)))
}

/// The choice whose name is `text`, in any letter case.
pub fn choice<T: Copy>(text: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<T, Message> {
    let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
    place_among(text, &names).map(|place| choices[place])
}

/// Where `text` stands among `names`, in any letter case.
pub fn place_among(text: &str, names: &[&str]) -> Result<usize, Message> {
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    place.ok_or_else(|| Message::new(|lang| lang.unknown_choice(excerpt(text), names.join(", "))))
}
