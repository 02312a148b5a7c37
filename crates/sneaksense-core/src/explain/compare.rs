//! Where two releases part on one scene, and which rule is behind it.

use alloc::vec::Vec;

use super::recording::Recording;
use crate::movement::{Row, Simulator};
use crate::scene::Scene;
use crate::version::{Rule, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub tick: usize,
    /// The rules that each change the run by that tick, when swapped alone.
    pub rules: Vec<Rule>,
}

/// The first tick in which two runs of one scene differ by more than `tolerance`, or at all if that is zero.
pub fn first_difference(runs: [(&Scene, &Recording); 2], tolerance: f64) -> Option<Difference> {
    let differ = |a: Row, b: Row| {
        let apart =
            (a.pos - b.pos).to_array().into_iter().chain((a.vel - b.vel).to_array()).any(|gap| gap.abs() > tolerance);
        apart || (a.height, a.on_ground, a.sprinting) != (b.height, b.on_ground, b.sprinting)
    };
    let row = |side: usize, tick: usize| Row::from(&runs[side].1.frames[tick].player);
    let tick = (1..=runs[0].1.ticks().min(runs[1].1.ticks())).find(|&tick| differ(row(0, tick), row(1, tick)))?;

    let rules = runs.map(|(scene, _)| scene.release.rules());
    let mut scenes = runs.map(|(scene, _)| scene.clone());
    scenes.iter_mut().for_each(|scene| scene.truncate(tick as u32));
    let matters = |rule: Rule, side: usize| {
        let mut swapped = rules[side];
        swapped.apply(rules[1 - side].get(rule));
        swapped != rules[side] && last_row(&scenes[side], swapped).is_some_and(|other| differ(other, row(side, tick)))
    };
    // Rules that act only together show from one side alone; those that act from both are the clearer answer.
    let culprits = |both: bool| -> Vec<Rule> {
        let is_culprit = |&rule: &Rule| {
            if both { matters(rule, 0) && matters(rule, 1) } else { matters(rule, 0) || matters(rule, 1) }
        };
        Rule::ALL.iter().copied().filter(is_culprit).collect()
    };
    Some(Difference {
        tick,
        rules: Some(culprits(true)).filter(|rules| !rules.is_empty()).unwrap_or_else(|| culprits(false)),
    })
}

fn last_row(scene: &Scene, rules: Rules) -> Option<Row> {
    let mut simulator = Simulator::with_rules(scene, rules).ok()?;
    let mut player = simulator.spawn(&scene.start).ok()?;
    simulator.play(&mut player, &scene.inputs, |_| {});
    Some(Row::from(&player))
}
