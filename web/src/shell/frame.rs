//! What the page and the widget have in common.

use sneaksense_formats::link::{self, Document, View};
use sneaksense_messages::{Lang, Message};
use yew::prelude::*;

use crate::state::App;
use crate::ui::{Palette, ReleasePicker, notice};

/// What a link gave, or why it gave nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Arrival {
    pub document: Option<Document>,
    pub notes: Vec<Message>,
}

impl Arrival {
    pub fn of(link: &str) -> Self {
        match link::read(link) {
            Ok(opened) => Self { document: Some(opened.document), notes: opened.notes },
            Err(error) => {
                Self { document: None, notes: vec![Message::new(|lang| lang.link_refused(error.text(lang)))] }
            }
        }
    }

    pub fn notices(&self, lang: Lang) -> Html {
        let kind = if self.document.is_some() { "note" } else { "error" };
        self.notes.iter().map(|note| notice(kind, note.text(lang))).collect()
    }
}

/// The styles of the first screens, followed by `more`.
pub fn styles(more: &'static str) -> Html {
    let shared = concat!(
        include_str!("../styles/base.css"),
        include_str!("../styles/mouse.css"),
        include_str!("../styles/sneak.css"),
        include_str!("../styles/lineup.css")
    );
    html! { <style>{Palette::css()}{AttrValue::Static(shared)}{AttrValue::Static(more)}</style> }
}

pub fn view_name(view: View, lang: Lang) -> &'static str {
    match view {
        View::Mouse => lang.view_mouse(),
        View::Yaw => lang.view_yaw(),
        View::Sneak => lang.view_sneak(),
        View::Lineup => lang.view_lineup(),
    }
}

pub fn release_picker(app: &App) -> Html {
    let on_choose = app.setter(|document, release| document.release = release);
    html! { <ReleasePicker lang={app.lang} label={app.lang.release()} release={app.document.release} {on_choose} /> }
}
