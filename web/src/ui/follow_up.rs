//! What must wait until an edit shows. A timer will not do: on a busy page it fires before Yew has rendered.

use std::cell::Cell;

use yew::prelude::*;

/// Once the callback has been emitted, runs `action` after the next render that changes `watched`.
#[hook]
pub fn use_follow_up<T: PartialEq + 'static>(watched: T, action: impl FnOnce() + 'static) -> Callback<()> {
    let is_due = use_memo((), |()| Cell::new(false));
    let ask = is_due.clone();
    use_effect_with(watched, move |_| {
        if is_due.take() {
            action();
        }
    });
    Callback::from(move |()| ask.set(true))
}
