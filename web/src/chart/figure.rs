//! A chart on the page.

use std::rc::Rc;

use plotters_canvas::CanvasBackend;
use sneaksense_messages::Lang;
use yew::prelude::*;

use super::draw::draw;
use super::look::Look;
use super::plot::inset;
use super::viewer::{Subject, Viewer};
use crate::ui::{Align, Icon, Picture, Surface, icon_button};

/// `description` is for those who cannot see the chart, and `buttons` go before its own. The view keeps the
/// `viewer`: a component of its own would cost the widget kilobytes.
pub fn chart(lang: Lang, description: &str, viewer: &Rc<Viewer>, subject: Subject, buttons: Html) -> Html {
    viewer.follow(&subject);
    let subject = Rc::new(subject);
    let both = || (viewer.clone(), subject.clone());
    let draw = {
        let (viewer, subject) = both();
        move |surface| paint(&surface, &viewer, &subject)
    };
    let on_gesture = {
        let (viewer, subject) = both();
        Callback::from(move |(gesture, size)| viewer.take(&subject, gesture, size))
    };
    let button = |icon, label, factor: Option<f64>| {
        let (viewer, subject) = both();
        let onclick = move |_| factor.map_or_else(|| viewer.reset(), |factor| viewer.zoom(&subject, factor));
        icon_button(icon, label, true, onclick.into())
    };
    html! {
        <div class="figure">
            <Picture class="chart" label={format!("{description} {}", lang.chart_keys())} least_ratio=2.0
                {draw} {on_gesture} repaint={viewer.repaint.clone()} />
            <div class="figure-buttons">
                {buttons}
                {button(Icon::PLUS, lang.zoom_in(), Some(2.0))}
                {button(Icon::MINUS, lang.zoom_out(), Some(0.5))}
                {button(Icon::FIT, lang.zoom_to_fit(), None)}
            </div>
        </div>
    }
}

fn paint(surface: &Surface, viewer: &Viewer, subject: &Subject) {
    let plot = (subject.plot)(viewer.axis(subject));
    // plotters counts device pixels. If the canvas fails, the text beside it still gives the answer.
    surface.context.save();
    let _ = surface.context.reset_transform();
    if let Some(backend) = CanvasBackend::with_canvas_object(surface.canvas.clone()) {
        let _ = draw(backend, &plot, Look::new(surface.palette, surface.ratio, 1.0));
    }
    surface.context.restore();

    let size = inset::inside((surface.width, surface.height));
    let readout = viewer.hover.get().map(|share| (subject.readout)(plot.x.round_value(share, 1.0 / size.0)));
    if let Some((point, text)) = readout.filter(|&(point, _)| plot.shows(point)) {
        let (left, top) = plot.place(point, size);
        let (x, y) = (inset::LEFT + left, inset::TOP + top);
        surface.begin().line(&[(x, y), (x, inset::TOP + size.1)]).stroke(surface.palette.muted, 1.0);
        surface.begin().circle((x, y), 4.0).fill(surface.palette.ink);
        surface.label(&text, (x, (y - 22.0).max(inset::TOP + 10.0)), Align::Centre, surface.palette.ink);
    }
}
