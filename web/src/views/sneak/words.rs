//! A run in words.

use sneaksense_core::explain::{Fall, Footing, Milestone, Outcome, Recording};
use sneaksense_core::movement::Guard;
use sneaksense_core::scene::{Key, Keys, Lack};
use sneaksense_core::version::Release;
use sneaksense_formats::number::{exact, rounded, significant};
use sneaksense_messages::Lang;
use yew::prelude::*;

use super::run::SceneRun;
use crate::ui::notice;

/// An edge farther than the hitbox's overhang is not the one that held the player.
const NEAR_EDGE: f64 = 0.3;

/// A length to four places, or to two digits where those would all be zeros.
pub fn length(blocks: f64) -> String {
    if blocks.abs() < 0.001 { significant(blocks, 2) } else { rounded(blocks, 4) }
}

/// The one sentence, and the number in it that has more digits, as shown and in full.
pub fn answer(run: &SceneRun, lang: Lang) -> (String, Option<(String, String)>) {
    let recording = &run.recording;
    let end = recording.last().player.pos;
    let travelled = end - run.scene.start.pos;
    let with =
        |number: f64, word: &dyn Fn(&str) -> String| (word(&length(number)), Some((length(number), exact(number))));
    let sentence = match (recording.outcome, run.last_footing) {
        _ if recording.ticks() == 0 => lang.answer_no_ticks().to_owned(),
        (Outcome::Held(tick), Footing::EdgeAt(gap)) if gap.reach() < NEAR_EDGE => {
            return with(gap.reach(), &|gap| lang.answer_held(tick, gap));
        }
        (Outcome::Held(_) | Outcome::Stayed, _) if let Some(tick) = last_leap(run) => lang.answer_landed(tick),
        (Outcome::Held(tick), _) => lang.answer_held_once(tick),
        (Outcome::Hanging(tick), _) => return with(end.y, &|height| lang.answer_hanging(tick, height)),
        (Outcome::Stayed, _)
            if travelled.y < -0.01 && run.scene.start.on_ground && recording.last().player.on_ground =>
        {
            return with(-travelled.y, &|drop| lang.answer_stepped_down(drop));
        }
        (Outcome::Stayed, _) => {
            return with(travelled.reach(), &|distance| lang.answer_stayed(distance, recording.ticks()));
        }
        (Outcome::Fell(tick, fall), _) => match fall {
            Fall::WalkedOff => lang.answer_walked_off(tick),
            Fall::ShiftGlitch => lang.answer_shift_glitch(tick),
            Fall::ShallowDrop => lang.answer_shallow_drop(tick),
            Fall::WallAsGround => lang.answer_wall_as_ground(tick),
            Fall::OffAStep => lang.answer_off_a_step(tick),
            Fall::MissedJump => lang.answer_missed_jump(tick),
            Fall::LostGrip => lang.answer_lost_grip(tick),
            Fall::FromTheAir => lang.answer_from_the_air().to_owned(),
        },
    };
    (sentence, None)
}

/// The tick in which the run's last event, a jump of more than a block, lands.
fn last_leap(run: &SceneRun) -> Option<usize> {
    let [.., (jumped, Milestone::Jumped), (landed, Milestone::Landed)] = run.milestones[..] else { return None };
    let frames = &run.recording.frames;
    ((frames[landed].player.pos - frames[jumped].player.pos).reach() > 1.0).then_some(landed)
}

pub(super) fn callout(fall: Fall, lang: Lang) -> &'static str {
    match fall {
        Fall::WalkedOff => lang.callout_walked_off(),
        Fall::ShiftGlitch => lang.callout_shift_glitch(),
        Fall::ShallowDrop => lang.callout_shallow_drop(),
        Fall::WallAsGround => lang.callout_wall_as_ground(),
        Fall::OffAStep => lang.callout_off_a_step(),
        Fall::MissedJump => lang.callout_missed_jump(),
        Fall::LostGrip => lang.callout_lost_grip(),
        Fall::FromTheAir => lang.callout_from_the_air(),
    }
}

/// What the edge guard did in a tick, or why it did nothing.
pub fn guard_state(recording: &Recording, number: usize, lang: Lang) -> &'static str {
    let tick = &recording.frames[number].tick;
    match tick.guard {
        Guard::On if tick.held() && recording.is_falling(number) => lang.guard_too_late(),
        _ if tick.held() => lang.guard_holding(),
        _ if tick.hung => lang.guard_hanging(),
        Guard::On if tick.wanted.reach_squared() == 0.0 => lang.guard_on(),
        Guard::On => lang.guard_passing(),
        Guard::NotSneaking => lang.guard_not_sneaking(),
        Guard::Airborne => lang.guard_airborne(),
        Guard::Rising => lang.guard_rising(),
        Guard::TooHigh => lang.guard_too_high(),
    }
}

pub fn key_name(key: Key, lang: Lang) -> &'static str {
    match key {
        Key::Forward => "W",
        Key::Left => "A",
        Key::Back => "S",
        Key::Right => "D",
        Key::Jump => lang.key_jump(),
        Key::Sneak => lang.key_sneak(),
        Key::Sprint => lang.key_sprint(),
    }
}

pub fn keys_name(keys: Keys, lang: Lang) -> String {
    let names: Vec<&str> = keys.iter().map(|key| key_name(key, lang)).collect();
    if names.is_empty() { lang.no_keys().to_owned() } else { names.join(" + ") }
}

/// Names what a release lacks of a scene.
pub fn lack_notices(lang: Lang, release: Release, lacks: &[Lack]) -> Html {
    let words = |lack: &Lack| match *lack {
        Lack::Block(_) => lang.lacks_block(release),
        Lack::SwiftSneak => lang.lacks_swift_sneak(release),
        Lack::Height(lowest, highest) => lang.lacks_height(release, lowest, highest),
    };
    lacks.iter().map(|lack| notice("note", &words(lack))).collect()
}
