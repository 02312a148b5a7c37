//! The reducer: every change to the document passes here, and can be undone.

use std::cell::Cell;
use std::rc::Rc;

use sneaksense_formats::link::Document;
use yew::Reducible;

const MOST_STEPS: usize = 200;

pub enum Action {
    Edit(Box<dyn FnOnce(&mut Document)>),
    /// A change that follows from the user's, such as a search's result, and is no step to undo.
    Amend(Box<dyn FnOnce(&mut Document)>),
    /// The user began something new, so the next edit is a step of its own. Edits between two of these, such as
    /// those of one drag, are undone together.
    Boundary,
    Undo,
    Redo,
}

#[derive(Clone)]
pub struct History {
    pub present: Rc<Document>,
    pub past: Vec<Rc<Document>>,
    pub future: Vec<Rc<Document>>,
    step_is_open: Cell<bool>,
}

impl History {
    pub fn new(document: Document) -> Self {
        Self { present: Rc::new(document), past: Vec::new(), future: Vec::new(), step_is_open: Cell::new(false) }
    }

    /// `document` as seen from where the user is now: moving between tabs and languages is no step to undo.
    fn seen_from_here(&self, document: &Document) -> Document {
        Document { view: self.present.view, lang: self.present.lang, tab: self.present.tab.clone(), ..document.clone() }
    }
}

impl Reducible for History {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let is_undo = matches!(action, Action::Undo);
        let mut next = Self::clone(&self);
        match action {
            Action::Boundary => {
                self.step_is_open.set(false);
                return self;
            }
            Action::Edit(edit) => {
                edit(Rc::make_mut(&mut next.present));
                if self.seen_from_here(&next.present) != *self.present {
                    next.future.clear();
                    if !next.step_is_open.replace(true) {
                        next.past.push(self.present.clone());
                        next.past.drain(..next.past.len().saturating_sub(MOST_STEPS));
                    }
                }
            }
            Action::Amend(amend) => amend(Rc::make_mut(&mut next.present)),
            Action::Undo | Action::Redo => {
                let (from, to) =
                    if is_undo { (&mut next.past, &mut next.future) } else { (&mut next.future, &mut next.past) };
                let Some(restored) = from.pop() else { return self };
                to.push(self.present.clone());
                next.present = Rc::new(self.seen_from_here(&restored));
                next.step_is_open.set(false);
            }
        }
        Rc::new(next)
    }
}
