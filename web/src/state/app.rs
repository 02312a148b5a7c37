//! What every view is given.

use std::rc::Rc;

use sneaksense_formats::link::Document;
use sneaksense_messages::{Lang, Message};
use yew::prelude::*;

use super::history::{Action, History};

/// The document as it stands, and the means to change it.
#[derive(Clone)]
pub struct App {
    pub document: Rc<Document>,
    pub lang: Lang,
    /// Whether this is the widget, inside someone else's page.
    pub embedded: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    dispatcher: UseReducerDispatcher<History>,
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.document, &other.document)
    }
}

impl App {
    pub fn new(history: &UseReducerHandle<History>, fallback: Lang, embedded: bool) -> Self {
        Self {
            document: history.present.clone(),
            lang: history.present.lang.unwrap_or(fallback),
            embedded,
            can_undo: !history.past.is_empty(),
            can_redo: !history.future.is_empty(),
            dispatcher: history.dispatcher(),
        }
    }

    pub fn dispatch(&self, action: Action) {
        self.dispatcher.dispatch(action);
    }

    pub fn edit(&self, edit: impl FnOnce(&mut Document) + 'static) {
        self.dispatch(Action::Edit(Box::new(edit)));
    }

    /// Changes a copy of the document, and keeps it unless that fails.
    pub fn try_edit(&self, edit: impl FnOnce(&mut Document) -> Result<(), Message>) -> Result<(), Message> {
        let mut changed = Document::clone(&self.document);
        edit(&mut changed)?;
        self.edit(|document| *document = changed);
        Ok(())
    }

    /// A callback that puts its argument into the document.
    pub fn setter<T: 'static>(&self, set: impl Fn(&mut Document, T) + Clone + 'static) -> Callback<T> {
        let app = self.clone();
        Callback::from(move |value| {
            let set = set.clone();
            app.edit(move |document| set(document, value));
        })
    }

    /// A field's callback: [tries](Self::try_edit) to change the document by the typed text.
    pub fn reader(
        &self,
        read: impl Fn(&mut Document, &str) -> Result<(), Message> + 'static,
    ) -> Callback<String, Result<(), Message>> {
        self.boxed_reader(Box::new(read))
    }

    // Not generic, so that every field shares one copy.
    fn boxed_reader(&self, read: Box<Read>) -> Callback<String, Result<(), Message>> {
        let app = self.clone();
        Callback::from(move |text: String| app.try_edit(|document| read(document, &text)))
    }
}

type Read = dyn Fn(&mut Document, &str) -> Result<(), Message>;

/// The properties of a view or a tool. A view's children are its tools, which the widget leaves out.
#[derive(PartialEq, Properties)]
pub struct ViewProps {
    pub app: App,
    #[prop_or_default]
    pub children: Html,
}
