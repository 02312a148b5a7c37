//! What each rule of movement is, in a sentence.

use sneaksense_core::version::Rule;
use sneaksense_messages::Lang;

/// None for the rules that move nobody. Every rule is listed, so that a new one does not compile without words.
pub fn rule_words(rule: Rule, lang: Lang) -> Option<&'static str> {
    Some(match rule {
        Rule::SlowedBy => lang.rule_slowed_by(),
        Rule::SwiftSneak => lang.rule_swift_sneak(),
        Rule::SquareInput => lang.rule_square_input(),
        Rule::PushOut | Rule::PushOutSpeed | Rule::IcePushes | Rule::SoulSandPushes => lang.rule_push_out(),
        Rule::SprintTimer => lang.rule_sprint_timer(),
        Rule::SprintStartsSlowed => lang.rule_sprint_starts_slowed(),
        Rule::SlowingEndsSprint => lang.rule_slowing_ends_sprint(),
        Rule::GlancingKeepsSprint => lang.rule_glancing_keeps_sprint(),
        Rule::CutOff => lang.rule_cut_off(),
        Rule::CutOffByLength => lang.rule_cut_off_by_length(),
        Rule::JumpBoostSum | Rule::SprintJumpBoost => lang.rule_jump_boost_sum(),
        Rule::JumpKeepsSpeed => lang.rule_jump_keeps_speed(),
        Rule::SlipDepth => lang.rule_slip_depth(),
        Rule::SupportingBlock => lang.rule_supporting_block(),
        Rule::GroundFactor => lang.rule_ground_factor(),
        Rule::AirSprint => lang.rule_air_sprint(),
        Rule::AirSprintLags => lang.rule_air_sprint_lags(),
        Rule::Steering => lang.rule_steering(),
        Rule::LadderDescent => lang.rule_ladder_descent(),
        Rule::JumpClimbs => lang.rule_jump_climbs(),
        Rule::EdgeDepth => lang.rule_edge_depth(),
        Rule::EdgeGuard => lang.rule_edge_guard(),
        Rule::EdgeProbe => lang.rule_edge_probe(),
        Rule::FallDistance | Rule::FallResetReach => lang.rule_fall_distance(),
        Rule::Overlap | Rule::Clipping | Rule::PoseBoxShrunk => lang.rule_overlap(),
        Rule::LongerAxisFirst => lang.rule_longer_axis_first(),
        Rule::Carried => lang.rule_carried(),
        Rule::TinyMoves => lang.rule_tiny_moves(),
        Rule::StepUp => lang.rule_step_up(),
        Rule::WallHit | Rule::WallStop => lang.rule_wall_hit(),
        Rule::SlimeBounce | Rule::SlimeDragsLast => lang.rule_slime_bounce(),
        Rule::SoulSand => lang.rule_soul_sand(),
        Rule::Poses => lang.rule_poses(),
        Rule::LadderThickness => lang.rule_ladder_thickness(),
        Rule::PaneIsCross => lang.rule_pane_is_cross(),
        Rule::ShapesInPieces => lang.rule_shapes_in_pieces(),
        Rule::BlueIce => lang.rule_blue_ice(),
        Rule::WorldHeight => lang.rule_world_height(),
        Rule::RadiansByDivision | Rule::SineIndex => lang.rule_radians_by_division(),
        Rule::Gain
        | Rule::Turn
        | Rule::PitchWraps
        | Rule::TurnsPerEvent
        | Rule::SmoothCamera
        | Rule::Spyglass
        | Rule::InvertX
        | Rule::Compass
        | Rule::LineCut
        | Rule::NumberSyntax
        | Rule::OutOfRange
        | Rule::TrailingText
        | Rule::TrueWords
        | Rule::SliderNotched
        | Rule::SelfSelector => return None,
    })
}
