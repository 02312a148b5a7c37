//! The stories' titles, and their captions as the run bears them out.

use sneaksense_core::explain::Frame;
use sneaksense_core::scene::Key;
use sneaksense_formats::link::Story;
use sneaksense_formats::number::grouped;
use sneaksense_messages::Lang;

use super::run::SceneRun;
use super::words::length;

/// The drop or the headroom that a story is about.
fn measure(story: Story) -> &'static str {
    match story {
        Story::DropLimit => "0.625",
        Story::DropLow => "0.5625",
        Story::Stoop => "1.75",
        Story::Crouch => "1.5",
        _ => "1",
    }
}

pub fn title(story: Story, lang: Lang) -> String {
    match story {
        Story::DropOne | Story::DropLimit | Story::DropLow => return lang.drop_title(measure(story)),
        Story::Stoop | Story::Crouch => return lang.gap_title(measure(story)),
        Story::Corner => lang.corner_title(),
        Story::Instant => lang.instant_title(),
        Story::Straight => lang.straight_title(),
        Story::Diagonal => lang.diagonal_title(),
        Story::Sprint => lang.sprint_title(),
        Story::KeptVelocity => lang.kept_velocity_title(),
        Story::LetGo => lang.let_go_title(),
        Story::ThreePlusOne => lang.three_plus_one_title(),
        Story::ShiftGlitch => lang.shift_glitch_title(),
        Story::ShiftGlitchJump => lang.shift_glitch_jump_title(),
        Story::StepFall => lang.step_fall_title(),
        Story::WallFall => lang.wall_fall_title(),
        Story::Ladder => lang.ladder_title(),
        Story::Vine => lang.vine_title(),
        Story::LadderJump => lang.ladder_jump_title(),
    }
    .to_owned()
}

pub fn caption(story: Option<Story>, run: &SceneRun, lang: Lang) -> String {
    let Some(story) = story else { return lang.own_scene_caption(grouped(run.whole_ticks)) };
    let frames = &run.recording.frames;
    let first = |test: fn(&Frame) -> bool| frames.iter().position(test).unwrap_or(0);
    let first_push = || length(frames[first(|frame| frame.keys.holds(Key::Forward))].tick.wanted.reach());
    let last = &run.recording.last().player;
    let height = length(last.height.into());
    match story {
        Story::Instant => {
            return lang.instant_caption(first(|frame| frame.keys.holds(Key::Sneak)), first(|frame| frame.tick.slowed));
        }
        Story::Straight => return lang.straight_caption(first_push()),
        Story::Diagonal => return lang.diagonal_caption(first_push()),
        Story::DropOne | Story::DropLimit | Story::DropLow => {
            return lang.drop_caption(measure(story), length(run.simulator.borrow().rules().edge_depth));
        }
        Story::KeptVelocity => return lang.kept_velocity_caption(length(last.vel.reach())),
        Story::ThreePlusOne => return lang.three_plus_one_caption(first(|frame| frame.player.sprinting)),
        Story::Stoop | Story::Crouch if last.hit_wall => return lang.gap_too_low(height, measure(story)),
        Story::Stoop | Story::Crouch => return lang.gap_fits(height, measure(story)),
        Story::Sprint if last.sprinting => lang.sprint_survives(),
        Story::Sprint => lang.sprint_ends(),
        Story::Corner => lang.corner_caption(),
        Story::LetGo => lang.let_go_caption(),
        Story::ShiftGlitch => lang.shift_glitch_caption(),
        Story::ShiftGlitchJump => lang.shift_glitch_jump_caption(),
        Story::StepFall => lang.step_fall_caption(),
        Story::WallFall => lang.wall_fall_caption(),
        Story::Ladder => lang.ladder_caption(),
        Story::Vine => lang.vine_caption(),
        Story::LadderJump => lang.ladder_jump_caption(),
    }
    .to_owned()
}
