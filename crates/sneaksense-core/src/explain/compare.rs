//! Where two releases part on one scene, and which rules are behind it.

use alloc::vec::Vec;

use super::outcome::Outcome;
use super::recording::Recording;
use crate::movement::{Row, Simulator};
use crate::scene::Scene;
use crate::version::Rule;

/// Two runs of one scene, each in its own release.
pub type Runs<'a> = [(&'a Scene, &'a Recording); 2];

/// A fall has shown itself this many ticks after its cause.
const FALL_TICKS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub tick: usize,
    /// The rules that each bring it about when swapped alone.
    pub rules: Vec<Rule>,
}

/// The first tick in which the runs differ by more than `tolerance`, or at all if that is zero.
pub fn first_difference(runs: Runs, tolerance: f64) -> Option<Difference> {
    let differ = |a: &Recording, b: &Recording, tick: usize| {
        let [a, b] = [a, b].map(|run| Row::from(&run.frames[tick].player));
        let gaps = [(a.pos - b.pos).to_array(), (a.vel - b.vel).to_array()];
        gaps.as_flattened().iter().any(|gap| gap.abs() > tolerance)
            || (a.height, a.on_ground, a.sprinting) != (b.height, b.on_ground, b.sprinting)
    };
    let [(_, a), (_, b)] = runs;
    let tick = (1..=a.ticks().min(b.ticks())).find(|&tick| differ(a, b, tick))?;
    Some(Difference { tick, rules: culprits(runs, tick, &|own, swapped| differ(own, swapped, tick)) })
}

/// The tick in which one run falls while the other never does.
pub fn deciding_difference(runs: Runs) -> Option<Difference> {
    let falls = |run: &Recording| matches!(run.outcome, Outcome::Fell(..));
    let [(_, a), (_, b)] = runs;
    let tick = (falls(a) != falls(b)).then(|| if falls(a) { a } else { b }.key_tick())?;
    Some(Difference { tick, rules: culprits(runs, tick + FALL_TICKS, &|own, swapped| falls(own) != falls(swapped)) })
}

/// Runs the first `ticks` again with one rule at a time taken from the other release.
fn culprits(runs: Runs, ticks: usize, is_changed: &dyn Fn(&Recording, &Recording) -> bool) -> Vec<Rule> {
    let rules = runs.map(|(scene, _)| scene.release.rules());
    let mut scenes = runs.map(|(scene, _)| scene.clone());
    scenes.iter_mut().for_each(|scene| scene.truncate(ticks as u32));
    let matters = |rule: Rule, side: usize| {
        let mut swapped = rules[side];
        swapped.apply(rules[1 - side].get(rule));
        let rerun = || Recording::new(&mut Simulator::with_rules(&scenes[side], swapped)?, &scenes[side]);
        swapped != rules[side] && rerun().is_ok_and(|rerun| is_changed(runs[side].1, &rerun))
    };
    // A rule that acts only together with another shows from one side alone. One that shows from both is the
    // clearer answer.
    let sides: Vec<usize> = Rule::ALL.iter().map(|&rule| (0..2).filter(|&side| matters(rule, side)).count()).collect();
    let most = sides.iter().fold(1, |most, &count| count.max(most));
    Rule::ALL.iter().zip(sides).filter(|&(_, count)| count == most).map(|(&rule, _)| rule).collect()
}
