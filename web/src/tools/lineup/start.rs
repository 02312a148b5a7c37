//! Where the line-up begins.

use sneaksense_core::geometry::Axis;
use sneaksense_core::scene::Start;
use sneaksense_formats::link::{View, lineup};
use sneaksense_formats::number::exact;
use yew::prelude::*;

use crate::state::App;
use crate::ui::{button, field};

pub(super) fn start_panel(app: &App) -> Html {
    let (lang, start) = (app.lang, app.document.shown_scene().start);
    let coordinate = |(axis, name): (Axis, &str)| {
        let on_text = app.reader(move |document, text| {
            let mut scene = document.shown_scene();
            scene.start.pos[axis] = lineup::coordinate(text)?;
            scene.start = Start::standing(scene.start.pos, scene.start.yaw);
            document.set_scene(scene);
            Ok(())
        });
        field(lang, &lang.lineup_start_at(name), exact(start.pos[axis]), on_text)
    };
    let edit = app.setter(|document, _: MouseEvent| {
        document.set_scene(document.shown_scene());
        (document.view, document.tab) = (View::Sneak, Some("edit".to_owned()));
    });
    html! {
        <>
            <div class="row">
                {for Axis::ALL.into_iter().zip(["X", "Y", "Z"]).map(coordinate)}
                {button(lang.lineup_edit_scene(), "", edit)}
            </div>
            <p class="hint">{lang.lineup_start_help()}</p>
        </>
    }
}
