//! Each story, on both sides of the release that changed it.

use sneaksense_core::explain::{Fall, Outcome, Recording, deciding_difference, first_difference};
use sneaksense_core::search::fall_map::{FallMap, Parameter, Sweep};
use sneaksense_core::version::{Release, Rule};
use sneaksense_formats::link::Story;

use crate::runs::{run, scene};

fn story(name: &str, release: &str) -> Recording {
    run(&format!("story={name}"), release)
}

/// Checks what `ask` makes of a story in every release, given each answer with the release that it starts in.
fn history<T: PartialEq + std::fmt::Debug>(name: &str, ask: impl Fn(&Recording) -> T, expected: &[(&str, T)]) {
    let mut answers: Vec<(&str, T)> =
        Release::all().map(|release| (release.name(), ask(&story(name, release.name())))).collect();
    answers.dedup_by(|later, earlier| later.1 == earlier.1);
    assert_eq!(answers, expected, "{name}");
}

fn ending(recording: &Recording) -> String {
    match recording.outcome {
        Outcome::Stayed => "stayed".into(),
        Outcome::Held(_) => "held".into(),
        Outcome::Hanging(_) => "hanging".into(),
        Outcome::Fell(_, fall) => format!("{fall:?}"),
    }
}

fn endings(name: &str, expected: &[(&str, &str)]) {
    history(name, ending, &expected.iter().map(|&(release, ending)| (release, ending.to_owned())).collect::<Vec<_>>());
}

fn four_places(value: f64) -> String {
    format!("{value:.4}")
}

#[test]
fn edges_hold_in_every_release() {
    for name in ["corner", "drop-one", "kept-velocity"] {
        endings(name, &[("1.8", "held")]);
    }
    history("kept-velocity", |run| four_places(run.last().player.vel.z), &[("1.8", "0.0354".into())]);
    endings("let-go", &[("1.8", "WalkedOff")]);
}

#[test]
fn the_slowdown_starts_a_tick_late_from_1_15() {
    history(
        "instant",
        |run| run.frames.iter().position(|frame| frame.tick.slowed),
        &[("1.8", Some(7)), ("1.15", Some(8))],
    );
}

#[test]
fn a_diagonal_sneak_is_faster() {
    history("straight", |run| four_places(run.frames[3].tick.wanted.reach()), &[("1.8", "0.0294".into())]);
    history("diagonal", |run| four_places(run.frames[3].tick.wanted.reach()), &[("1.8", "0.0416".into())]);
}

#[test]
fn a_sprint_survives_sneaking_from_1_14_but_for_one_release() {
    history(
        "sprint",
        |run| run.last().player.sprinting,
        &[("1.8", false), ("1.14", true), ("1.21.4", false), ("1.21.5", true)],
    );
}

#[test]
fn the_drop_limit_falls_to_0_6_in_1_11() {
    endings("drop-limit", &[("1.8", "ShallowDrop"), ("1.11", "held")]);
    history("drop-low", |run| (run.outcome, run.last().player.pos.y), &[("1.8", (Outcome::Stayed, 63.5))]);
}

#[test]
fn the_3_plus_1_needs_the_slowdown_to_end_with_the_key() {
    history("three-plus-one", |run| run.last().player.pos.y == 65.0, &[("1.8", true), ("1.14", false)]);
}

#[test]
fn the_shift_glitch_is_fixed_only_for_short_falls() {
    endings("shift-glitch", &[("1.8", "ShiftGlitch"), ("1.16.2", "held")]);
    endings("shift-glitch-jump", &[("1.8", "ShiftGlitch"), ("1.21.4", "held"), ("1.21.5", "ShiftGlitch")]);
}

#[test]
fn one_of_the_unexpected_falls_is_fixed() {
    endings("step-fall", &[("1.8", "OffAStep"), ("1.16.2", "held")]);
    endings("wall-fall", &[("1.8", "WallAsGround")]);
}

#[test]
fn sneaking_hangs_on_ladders_and_vines() {
    for name in ["ladder", "vine", "ladder-jump"] {
        endings(name, &[("1.8", "hanging")]);
    }
    let without_sneak = run("story=ladder-jump&keys=w.sprint*3/w.jump.sprint/w.sprint*3/idle*22", "1.8.9");
    assert!(matches!(without_sneak.outcome, Outcome::Fell(_, Fall::LostGrip)));
}

#[test]
fn a_sneaking_player_shrinks_in_1_9_and_1_14() {
    let passage = |run: &Recording| (run.last().player.height, run.last().player.pos.z > 2.0);
    history("stoop", passage, &[("1.8", (1.8, false)), ("1.9", (1.65, true)), ("1.14", (1.5, true))]);
    history("crouch", passage, &[("1.8", (1.8, false)), ("1.9", (1.65, false)), ("1.14", (1.5, true))]);
}

#[test]
fn every_story_is_short() {
    for story in Story::ALL {
        assert!((15..=60).contains(&story.scene().ticks()), "{story:?}");
    }
}

#[test]
fn comparing_names_the_rule() {
    let culprits = |name: &str, releases: [&str; 2], tolerance: f64| {
        let scenes = releases.map(|release| scene(&format!("story={name}"), release));
        let runs = releases.map(|release| story(name, release));
        first_difference([(&scenes[0], &runs[0]), (&scenes[1], &runs[1])], tolerance)
            .map(|first| (first.tick, first.rules))
    };
    assert_eq!(culprits("drop-limit", ["1.10.2", "1.11"], 0.0), Some((14, vec![Rule::EdgeDepth])));
    assert_eq!(culprits("shift-glitch", ["1.16.1", "1.16.2"], 0.0), Some((13, vec![Rule::EdgeGuard])));
    assert_eq!(culprits("instant", ["1.14.4", "26.2"], 1e-4), Some((7, vec![Rule::SlowedBy])));
    assert_eq!(culprits("corner", ["1.9", "1.10.2"], 0.0), None);
}

#[test]
fn comparing_tells_the_rule_that_decides_from_those_that_differ_first() {
    let (releases, link) = (["1.8.9", "26.2"], "story=shift-glitch");
    let (scenes, runs) = (releases.map(|release| scene(link, release)), releases.map(|release| run(link, release)));
    let runs = [(&scenes[0], &runs[0]), (&scenes[1], &runs[1])];
    assert_eq!(first_difference(runs, 1e-4).unwrap().rules, [Rule::CutOff]);
    assert_eq!(deciding_difference(runs).map(|found| (found.tick, found.rules)), Some((13, vec![Rule::EdgeGuard])));
}

#[test]
fn each_point_of_the_map_is_the_outcome_of_its_own_scene() {
    let base = scene("story=three-plus-one", "1.8.9");
    for parameters in [[Parameter::Z, Parameter::Yaw], [Parameter::Speed, Parameter::Height]] {
        let mut map =
            FallMap::new(base.clone(), parameters.map(|parameter| Sweep::around(parameter, &base.start)), 12).unwrap();
        let mut seen = Vec::new();
        for cell in (0..144).map(|number| [number % 12, number / 12]) {
            let scene = map.scene(cell);
            let whole =
                Recording::new(&mut sneaksense_core::movement::Simulator::new(&scene).unwrap(), &scene).unwrap();
            assert_eq!(map.outcome(cell), Some(whole.outcome));
            seen.push(ending(&whole));
        }
        seen.dedup();
        assert!(seen.len() > 1);
    }
}
