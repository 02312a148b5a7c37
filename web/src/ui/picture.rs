//! A canvas that is sharp at any pixel ratio, and follows its size and the theme.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, MediaQueryList, ResizeObserver};
use yew::prelude::*;

use super::gesture::{self, Gesture, Point, Reply};
use super::palette::Palette;
use super::surface::Surface;

const FONT: &str = "500 12px system-ui, sans-serif";

#[derive(Clone, PartialEq, Properties)]
pub struct PictureProps {
    /// What the picture shows, for those who cannot see it.
    pub label: AttrValue,
    /// A style sheet gives the canvas its height by this class.
    pub class: &'static str,
    pub draw: Callback<Surface>,
    /// Takes each gesture with the picture's width and height. With it, the picture can have the focus.
    #[prop_or_default]
    pub on_gesture: Option<Callback<(Gesture, Point), Reply>>,
    #[prop_or_default]
    pub repaint: Option<Repaint>,
    /// The fewest device pixels to a CSS pixel, for drawing that knows only whole pixels.
    #[prop_or_default]
    pub least_ratio: f64,
}

/// Draws pictures again without a render, for animation and hovering.
#[derive(Clone, Default)]
pub struct Repaint(Rc<RefCell<Vec<Weak<Easel>>>>);

impl PartialEq for Repaint {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Repaint {
    pub fn now(&self) {
        self.easels().iter().for_each(|easel| easel.paint());
    }

    /// Once, after the present render, however many parts of it ask.
    pub fn soon(&self) {
        self.easels().into_iter().for_each(Easel::paint_soon);
    }

    fn easels(&self) -> Vec<Rc<Easel>> {
        self.0.borrow_mut().retain(|easel| easel.strong_count() > 0);
        self.0.borrow().iter().filter_map(Weak::upgrade).collect()
    }
}

#[derive(Default)]
struct Easel {
    node: NodeRef,
    props: RefCell<Option<PictureProps>>,
    /// Measured only when it changes: asking on each frame would force a layout.
    size: Cell<Point>,
    dark: RefCell<Option<MediaQueryList>>,
    is_stale: Cell<bool>,
}

impl Easel {
    fn paint_soon(self: Rc<Self>) {
        self.is_stale.set(true);
        yew::platform::spawn_local(async move {
            if self.is_stale.get() {
                self.paint();
            }
        });
    }

    fn paint(&self) {
        self.is_stale.set(false);
        let draw = self.props.borrow().as_ref().map(|props| props.draw.clone());
        if let Some((surface, draw)) = self.cleared().zip(draw) {
            let context = surface.context.clone();
            context.save();
            draw.emit(surface);
            context.restore();
        }
    }

    fn cleared(&self) -> Option<Surface> {
        let (width, height) = Some(self.size.get()).filter(|size| size.0 >= 1.0 && size.1 >= 1.0)?;
        let canvas: HtmlCanvasElement = self.node.cast()?;
        let ratio = web_sys::window()?.device_pixel_ratio().max(self.props.borrow().as_ref()?.least_ratio);
        let pixels = ((width * ratio).round() as u32, (height * ratio).round() as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        if pixels != (canvas.width(), canvas.height()) {
            canvas.set_width(pixels.0);
            canvas.set_height(pixels.1);
        }
        context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0).ok()?;
        context.clear_rect(0.0, 0.0, width + 1.0, height + 1.0);
        context.set_font(FONT);
        context.set_text_baseline("middle");
        context.set_line_join("round");
        let is_dark = self.dark.borrow().as_ref().is_some_and(MediaQueryList::matches);
        Some(Surface {
            canvas,
            context,
            width,
            height,
            ratio,
            palette: if is_dark { &Palette::DARK } else { &Palette::LIGHT },
        })
    }

    /// Starts listening, and returns what stops it.
    fn attach(self: &Rc<Self>) -> Option<impl FnOnce() + use<>> {
        let canvas: HtmlCanvasElement = self.node.cast()?;
        let dark = web_sys::window()?.match_media("(prefers-color-scheme: dark)").ok()??;
        let easel = self.clone();
        let mut listeners = gesture::listen(
            &canvas,
            Rc::new(move |gesture| {
                let on_gesture = easel.props.borrow().as_ref()?.on_gesture.clone()?;
                on_gesture.emit((gesture, easel.size.get()))
            }),
        );
        let easel = self.clone();
        listeners.push(EventListener::new(&dark, "change", move |_| easel.paint()));
        self.dark.replace(Some(dark));
        let (easel, measured) = (self.clone(), canvas.clone());
        let on_resize = Closure::<dyn Fn()>::new(move || {
            let bounds = measured.get_bounding_client_rect();
            easel.size.set((bounds.width(), bounds.height()));
            easel.paint();
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&canvas);
        let easel = self.clone();
        Some(move || {
            observer.disconnect();
            easel.props.take();
            drop((listeners, on_resize));
        })
    }
}

#[component]
pub fn Picture(props: &PictureProps) -> Html {
    let easel = use_memo((), |()| Easel::default());
    easel.props.replace(Some(props.clone()));
    {
        let (easel, repaint) = (easel.clone(), props.repaint.clone());
        use_effect_with((), move |()| {
            repaint.inspect(|repaint| repaint.0.borrow_mut().push(Rc::downgrade(&easel)));
            let detach = easel.attach();
            move || detach.into_iter().for_each(|detach| detach())
        });
    }
    let node = easel.node.clone();
    use_effect(move || easel.paint_soon());
    // A screen reader passes keys through only to an application.
    let (role, tabindex) = if props.on_gesture.is_some() { ("application", Some("0")) } else { ("img", None) };
    html! { <canvas ref={node} class={props.class} {role} aria-label={&props.label} {tabindex} /> }
}
