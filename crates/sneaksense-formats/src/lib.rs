//! Text in and out of SneakSense. Every reader returns a [`Message`](sneaksense_messages::Message) that names
//! what is wrong, and refuses input past its limit before working on it.

pub mod number;
pub mod typed;
