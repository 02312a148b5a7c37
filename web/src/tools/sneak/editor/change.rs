//! Changing the scene, which makes a story the user's own.

use sneaksense_core::scene::Scene;
use sneaksense_formats::link::Document;
use sneaksense_formats::scene_error;
use sneaksense_messages::Message;
use yew::prelude::*;

use crate::state::App;

/// Keeps the change unless it fails, or takes the scene past a limit.
pub fn try_change(document: &mut Document, change: &dyn Fn(&mut Scene) -> Result<(), Message>) -> Result<(), Message> {
    let mut scene = document.scene();
    change(&mut scene)?;
    scene.check_limits().map_err(|error| scene_error::cause(error.cause))?;
    document.set_scene(scene);
    Ok(())
}

/// For drags and buttons, which simply stop at a limit.
pub fn change(app: &App, change: impl Fn(&mut Scene) + 'static) {
    app.edit(move |document| {
        let _ = try_change(document, &|scene| {
            change(scene);
            Ok(())
        });
    });
}

pub fn on_click(app: &App, edit: impl Fn(&mut Scene) + Copy + 'static) -> Callback<MouseEvent> {
    let app = app.clone();
    Callback::from(move |_| change(&app, edit))
}

pub fn on_text(
    app: &App,
    read: impl Fn(&mut Scene, &str) -> Result<(), Message> + 'static,
) -> Callback<String, Result<(), Message>> {
    app.reader(move |document, text| try_change(document, &|scene| read(scene, text)))
}
