//! The document's line-up, played out.

use std::cell::RefCell;

use sneaksense_core::geometry::Vec3;
use sneaksense_core::scene::Scene;
use sneaksense_core::search::taps::{Problem, Replay, Stage, Step, Target, example};
use sneaksense_formats::link::Document;
use sneaksense_formats::tap_problem;
use sneaksense_messages::Message;

pub struct Shown {
    /// None until steps are chosen. The replay is then of no steps.
    pub steps: Option<Vec<Step>>,
    pub replay: Replay,
    /// How far inside the target the steps end. It is negative for a miss.
    pub margin: f64,
    stage: RefCell<Stage>,
}

impl Shown {
    /// A document that names no steps shows the example's, if they work in it.
    pub fn of(document: &Document) -> Result<Self, Message> {
        let mut stage = Stage::new(&runnable_scene(document)).map_err(tap_problem::explain)?;
        let chosen = &document.lineup.steps;
        let steps = chosen.clone().unwrap_or_else(|| example().1.steps);
        let (problem, replay) = (&document.lineup.problem, stage.replay(&steps));
        let margin = problem.target.margin(replay.end());
        let mut shown = Self { steps: Some(steps), replay, margin, stage: stage.into() };
        if chosen.is_none() && !shown.answers(problem) {
            (shown.steps, shown.replay) = (None, shown.stage.get_mut().replay(&[]));
        }
        Ok(shown)
    }

    /// The least and greatest yaw at which the steps work.
    pub fn facing_range(&self, target: &Target) -> Option<[f32; 2]> {
        self.stage.borrow_mut().facing_range(self.steps.as_ref()?, target)
    }

    pub fn taps(&self) -> usize {
        self.steps.iter().flatten().map(|step| usize::from(step.count)).sum()
    }

    /// Each step that was begun, with where it starts and ends.
    pub fn legs(&self) -> impl Iterator<Item = (Step, Vec3, Vec3)> {
        let (mut from, mut stops) = (self.replay.start, self.replay.stops.iter());
        self.steps.iter().flatten().map_while(move |&step| {
            let to = *stops.by_ref().take(step.count.into()).last()?;
            Some((step, std::mem::replace(&mut from, to), to))
        })
    }

    pub fn hits(&self) -> bool {
        self.steps.is_some() && self.replay.safe && self.margin >= 0.0
    }

    /// Whether the steps hit the target with no more than the problem allows.
    pub fn answers(&self, problem: &Problem) -> bool {
        let allowed = self.steps.iter().flatten().all(|step| problem.taps.contains(step.tap));
        self.hits() && allowed && self.taps() <= problem.most_taps.into()
    }
}

/// The scene as the document's release can run it.
pub fn runnable_scene(document: &Document) -> Scene {
    document.shown_scene().adapted_to(document.release).0
}

/// The scene with the chosen steps as its inputs.
pub fn played_scene(document: &Document) -> Scene {
    Scene {
        inputs: Shown::of(document).map(|shown| shown.replay.inputs).unwrap_or_default(),
        ..runnable_scene(document)
    }
}
