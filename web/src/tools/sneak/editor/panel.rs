//! The editor's toolbar, and what lies under it.

use std::cell::Cell;
use std::rc::Rc;

use sneaksense_core::geometry::{Aabb, Vec3};
use sneaksense_core::scene::Scene;
use sneaksense_core::world::Block;
use sneaksense_formats::{scene_json, typed};
use sneaksense_messages::Message;
use yew::prelude::*;

use super::brush::{Brush, Stroke};
use super::change::change;
use super::handles::{Drag, StartLayer};
use super::live::Live;
use super::palette::palette;
use super::runs::Runs;
use super::start::start_fields;
use crate::scene::Viewport;
use crate::state::{Action, App};
use crate::ui::{Field, Gesture, Icon, Reply, Surface, button, checkbox, files, icon_button, notice, toggle};
use crate::views::sneak::{Layer, Moment, Sneak, SneakProps, use_layer};

/// The least room around the path, for building in.
const ELBOW_ROOM: Vec3 = Vec3::new(2.0, 0.8, 2.0);

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Move,
    Paint,
    Erase,
}

/// The editor's own settings, which no link holds.
#[derive(Clone, PartialEq)]
struct Settings {
    tool: Tool,
    block: Block,
    level: i32,
    by_rectangle: bool,
    snaps: bool,
    is_live: bool,
    declined: Option<Message>,
}

type Set = Box<dyn FnOnce(&mut Settings)>;

impl Reducible for Settings {
    type Action = Set;

    fn reduce(mut self: Rc<Self>, set: Set) -> Rc<Self> {
        set(Rc::make_mut(&mut self));
        self
    }
}

fn setter<T: 'static>(settings: &UseReducerHandle<Settings>, set: fn(&mut Settings, T)) -> Callback<T> {
    let settings = settings.dispatcher();
    Callback::from(move |value| settings.dispatch(Box::new(move |settings| set(settings, value))))
}

#[derive(PartialEq, Properties)]
struct BenchProps {
    sneak: Sneak,
    settings: UseReducerHandle<Settings>,
}

#[component]
pub fn Editor(SneakProps { sneak }: &SneakProps) -> Html {
    let level = (sneak.run.scene.start.pos.y - 0.5).floor() as i32;
    let settings = use_reducer_eq(|| Settings {
        tool: Tool::Move,
        block: Block::STONE,
        level,
        by_rectangle: false,
        snaps: true,
        is_live: false,
        declined: None,
    });
    {
        let playback = sneak.theatre.playback.clone();
        use_effect_with(settings.is_live, move |_| playback.stop_at(0));
    }
    if settings.is_live {
        html! { <Live sneak={sneak.clone()} on_end={setter(&settings, |settings, ()| settings.is_live = false)} /> }
    } else {
        html! { <Bench sneak={sneak.clone()} {settings} /> }
    }
}

#[component]
fn Bench(BenchProps { sneak, settings }: &BenchProps) -> Html {
    let (app, lang) = (&sneak.app, sneak.app.lang);
    let drag: Drag = use_memo((), |()| Cell::default());
    let stroke = use_memo((), |()| Stroke::default());
    // The frame moves only when the path leaves it, so that the world stays still under the brush.
    let frame = use_memo((), |()| Cell::new(Aabb::default()));
    let needed = sneak.run.frame(sneak.run.scene.start.pos);
    if !frame.get().contains(&needed) && drag.get().is_none() && !stroke.is_under_way() {
        frame.set(Aabb { min: needed.min - ELBOW_ROOM, max: needed.max + ELBOW_ROOM });
    }
    let tool: Box<dyn Layer> = match settings.tool {
        Tool::Move => Box::new(StartLayer { sneak: sneak.clone(), drag, snaps: settings.snaps, takes_keys: true }),
        Tool::Paint | Tool::Erase => Box::new(Brush {
            sneak: sneak.clone(),
            stroke,
            block: if settings.tool == Tool::Paint { settings.block } else { Block::AIR },
            by_rectangle: settings.by_rectangle,
            level: settings.level,
            on_level: setter(settings, |settings, level| settings.level = level),
            on_outcome: setter(settings, |settings, declined| settings.declined = declined),
        }),
    };
    use_layer(&sneak.theatre, Rc::new(Framed { tool, frame: frame.get(), is_annotated: settings.tool == Tool::Move }));

    let choose_tool = setter(settings, |settings, tool| (settings.tool, settings.declined) = (tool, None));
    let tool = |tool: Tool, name: &str| toggle(name.into(), settings.tool == tool, choose_tool.reform(move |_| tool));
    let history = |icon, label, enabled, action: fn() -> Action| {
        let app = app.clone();
        icon_button(icon, label, enabled, (move |_| app.dispatch(action())).into())
    };
    let choose_block = setter(settings, |settings, block| settings.block = block);
    html! {
        <>
            <div class="row centred">
                <span class="joined">{tool(Tool::Move, lang.tool_move())}{tool(Tool::Paint, lang.tool_paint())}{tool(Tool::Erase, lang.tool_erase())}</span>
                if settings.tool == Tool::Move {
                    {checkbox(lang.snapping(), settings.snaps, setter(settings, |settings, snaps| settings.snaps = snaps))}
                } else {
                    {level_field(app, settings)}
                    {checkbox(lang.by_rectangle(), settings.by_rectangle, setter(settings, |settings, on| settings.by_rectangle = on))}
                }
                <span class="joined at-end">
                    {history(Icon::UNDO, lang.undo(), app.can_undo, || Action::Undo)}
                    {history(Icon::REDO, lang.redo(), app.can_redo, || Action::Redo)}
                    {new_scene_button(app, settings)}
                    {button(lang.play_live(), "primary", setter(settings, |settings, _| settings.is_live = true))}
                </span>
            </div>
            if settings.tool == Tool::Paint { {palette(settings.block, sneak.run.simulator.borrow().rules(), lang, &choose_block)} }
            if let Some(declined) = &settings.declined {
                {notice("error", declined.text(lang))}
            } else {
                <p class="hint">{if settings.tool == Tool::Move { lang.move_hint() } else { lang.paint_hint() }}</p>
            }
            <div class="editor-columns">
                <Runs sneak={sneak.clone()} />
                <div class="stack">{start_fields(sneak)}{file_buttons(app, settings)}</div>
            </div>
        </>
    }
}

fn level_field(app: &App, settings: &UseReducerHandle<Settings>) -> Html {
    const LEVELS: (i32, i32) = (-64, 319);
    let (lang, level) = (app.lang, settings.level);
    let set = setter(settings, |settings, level: i32| settings.level = level.clamp(LEVELS.0, LEVELS.1));
    let typed_level = set.clone();
    let on_text = move |text: String| typed::whole_in(&text, LEVELS.0..=LEVELS.1).map(|level| typed_level.emit(level));
    html! {
        <span class="joined level">
            <Field {lang} label={lang.level()} value={level.to_string()} on_text={Callback::from(on_text)} />
            {icon_button(Icon::MINUS, lang.level_down(), true, set.reform(move |_| level - 1))}
            {icon_button(Icon::PLUS, lang.level_up(), true, set.reform(move |_| level + 1))}
        </span>
    }
}

fn new_scene_button(app: &App, settings: &UseReducerHandle<Settings>) -> Html {
    let emptied = app.clone();
    let start_painting = setter(settings, |settings, level| (settings.tool, settings.level) = (Tool::Paint, level));
    let empty = move |_| {
        change(&emptied, |scene| *scene = Scene { release: scene.release, ..Scene::default() });
        start_painting.emit(Scene::default().start.pos.cell()[1] - 1);
    };
    button(app.lang.new_scene(), "", empty.into())
}

fn file_buttons(app: &App, settings: &UseReducerHandle<Settings>) -> Html {
    let (saved, opened) = (app.clone(), app.clone());
    let report = setter(settings, |settings, declined| settings.declined = declined);
    let open = move |bytes: Result<Vec<u8>, Message>| {
        let scene = bytes.and_then(|bytes| scene_json::read(&bytes));
        report.emit(scene.map(|scene| opened.edit(|document| document.set_scene(scene))).err());
    };
    html! {
        <div class="row">
            {files::picker(app.lang.open_scene(), open.into())}
            {button(app.lang.save_scene(), "", (move |_| files::download_scene(&saved.document.scene())).into())}
        </div>
    }
}

/// A tool, in a frame that leaves room to build.
struct Framed {
    tool: Box<dyn Layer>,
    frame: Aabb,
    is_annotated: bool,
}

impl Layer for Framed {
    fn adjust(&self, moment: &mut Moment) {
        if self.frame.contains(&moment.camera_frame) || moment.tick == 0 {
            moment.camera_frame = self.frame;
        }
        moment.is_annotated = self.is_annotated;
        self.tool.adjust(moment);
    }

    fn draw(&self, surface: &Surface, viewport: &Viewport) {
        self.tool.draw(surface, viewport);
    }

    fn take(&self, gesture: &Gesture, viewport: &Viewport) -> Reply {
        self.tool.take(gesture, viewport)
    }
}
