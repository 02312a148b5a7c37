//! The game's history: a row for each release, with the rules that it changed.

use super::rules::Change;
use super::variants::*;
use Evidence::{Assumed, Read, Traced};

/// How a release's rules are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// They reproduce recorded traces of this release.
    Traced,
    /// They were assigned from a reading of this release, whole or in part, without running it.
    Read,
    /// They are taken from its neighbours.
    Assumed,
}

pub(super) struct Row {
    pub name: &'static str,
    /// Zero where the release has none.
    pub data_version: u16,
    pub evidence: Evidence,
    pub changes: &'static [Change],
}

const fn row(name: &'static str, data_version: u16, evidence: Evidence, changes: &'static [Change]) -> Row {
    Row { name, data_version, evidence, changes }
}

#[rustfmt::skip]
pub(super) const HISTORY: &[Row] = &[
    row("1.8", 0, Assumed, &[]),
    row("1.8.1", 0, Assumed, &[]),
    row("1.8.2", 0, Assumed, &[]),
    row("1.8.3", 0, Assumed, &[]),
    row("1.8.4", 0, Assumed, &[]),
    row("1.8.5", 0, Assumed, &[]),
    row("1.8.6", 0, Assumed, &[]),
    row("1.8.7", 0, Assumed, &[]),
    row("1.8.8", 0, Assumed, &[]),
    row("1.8.9", 0, Traced, &[]),
    row("1.9", 169, Read, &[
        Change::SprintTimer(None),
        Change::CutOff(0.003),
        Change::Poses(Poses::Stooping),
        Change::LadderThickness(0.1875),
        Change::PaneIsCross(false),
        Change::RadiansByDivision(false),
    ]),
    row("1.9.1", 175, Assumed, &[]),
    row("1.9.2", 176, Assumed, &[]),
    row("1.9.3", 183, Assumed, &[]),
    row("1.9.4", 184, Assumed, &[]),
    row("1.10", 510, Assumed, &[
        Change::LineCut(LineCut::FirstRunOfColons),
    ]),
    row("1.10.1", 511, Assumed, &[]),
    row("1.10.2", 512, Traced, &[]),
    row("1.11", 819, Assumed, &[
        Change::EdgeDepth(0.6_f32 as f64),
    ]),
    row("1.11.1", 921, Assumed, &[]),
    row("1.11.2", 922, Read, &[]),
    row("1.12", 1139, Assumed, &[]),
    row("1.12.1", 1241, Assumed, &[]),
    row("1.12.2", 1343, Traced, &[]),
    row("1.13", 1519, Assumed, &[
        Change::GroundFactor(GroundFactor::OverFriction(0.162_771_37)),
        Change::Overlap(Overlap::AtLeastTolerance),
        Change::Clipping(Clipping::Fronts),
        Change::ShapesInPieces(true),
        Change::BlueIce(true),
        Change::Gain(Precision::Double),
        Change::TurnsPerEvent(true),
        Change::SmoothCamera(SmoothCamera::ByClock),
        Change::Compass(Precision::Double),
        Change::SliderNotched(false),
        Change::SelfSelector(true),
    ]),
    row("1.13.1", 1628, Assumed, &[]),
    row("1.13.2", 1631, Traced, &[]),
    row("1.14", 1952, Assumed, &[
        Change::SlowedBy(SlowedBy::KeyOrPose),
        Change::PushOut(PushOut::BodyCells),
        Change::PushOutSpeed(0.1),
        Change::SlowingEndsSprint(false),
        Change::JumpBoostSum(Precision::Single),
        Change::GroundFactor(GroundFactor::OverSlip(0.216_000_02)),
        Change::Steering(Steering::DoubleWithSingleRoot),
        Change::LadderDescent(0.15_f32 as f64),
        Change::JumpClimbs(true),
        Change::Overlap(Overlap::BeyondTolerance),
        Change::Clipping(Clipping::TwoProcedures),
        Change::LongerAxisFirst(true),
        Change::TinyMoves(TinyMoves::Dropped),
        Change::StepUp(StepUp::RiseMoveSettle),
        Change::WallHit(1e-5_f32 as f64),
        Change::WallStop(WallStop::ZElseX),
        Change::Poses(Poses::Fitting),
        Change::IcePushes(true),
        Change::SoulSandPushes(false),
    ]),
    row("1.14.1", 1957, Assumed, &[]),
    row("1.14.2", 1963, Assumed, &[]),
    row("1.14.3", 1968, Assumed, &[]),
    row("1.14.4", 1976, Traced, &[]),
    row("1.15", 2225, Read, &[
        Change::SlowedBy(SlowedBy::Pose),
        Change::SlipDepth(0.500_000_1),
        Change::SoulSand(SoulSand::Once),
        Change::LineCut(LineCut::FirstColon),
    ]),
    row("1.15.1", 2227, Read, &[]),
    row("1.15.2", 2230, Traced, &[]),
    row("1.16", 2566, Assumed, &[
        Change::Overlap(Overlap::ExactForCubes),
        Change::PoseBoxShrunk(true),
    ]),
    row("1.16.1", 2567, Traced, &[]),
    row("1.16.2", 2578, Read, &[
        Change::EdgeGuard(EdgeGuard::NearGround),
        Change::PushOut(PushOut::Shapes),
        Change::SoulSandPushes(true),
    ]),
    row("1.16.3", 2580, Read, &[]),
    row("1.16.4", 2584, Read, &[]),
    row("1.16.5", 2586, Traced, &[]),
    row("1.17", 2724, Read, &[
        Change::Carried(Carried::Position),
        Change::Steering(Steering::Double),
        Change::Turn(Precision::Single),
        Change::Spyglass(true),
        Change::NumberSyntax(NumberSyntax::JavaDouble),
    ]),
    row("1.17.1", 2730, Traced, &[
        Change::JumpBoostSum(Precision::Double),
    ]),
    row("1.18", 2860, Read, &[
        Change::Clipping(Clipping::Listed),
        Change::GlancingKeepsSprint(true),
        Change::WorldHeight((-64, 319)),
    ]),
    row("1.18.1", 2865, Read, &[]),
    row("1.18.2", 2975, Traced, &[
        Change::AirSprint(0.02 + 0.006),
        Change::FallDistance(FallDistance::SingleOfRounded),
        Change::FallResetReach(Some(f64::INFINITY)),
        Change::WallStop(WallStop::EachHit),
    ]),
    row("1.19", 3105, Read, &[
        Change::SwiftSneak(true),
        Change::EdgeGuard(EdgeGuard::NearGroundUnlessRising),
        Change::NumberSyntax(NumberSyntax::Json),
        Change::OutOfRange(OutOfRange::Truth),
        Change::TrailingText(TrailingText::Ignored),
        Change::TrueWords(TrueWords::AnyCaseOrNumber),
    ]),
    row("1.19.1", 3117, Read, &[]),
    row("1.19.2", 3120, Traced, &[]),
    row("1.19.3", 3218, Read, &[]),
    row("1.19.4", 3337, Traced, &[
        Change::AirSprint(0.025_999_999),
        Change::AirSprintLags(false),
    ]),
    row("1.20", 3463, Read, &[
        Change::SupportingBlock(true),
        Change::SlipDepth(0.500_001_f32 as f64),
        Change::JumpBoostSum(Precision::Single),
    ]),
    row("1.20.1", 3465, Traced, &[]),
    row("1.20.2", 3578, Traced, &[]),
    row("1.20.3", 3698, Read, &[]),
    row("1.20.4", 3700, Read, &[]),
    row("1.20.5", 3837, Read, &[
        Change::EdgeProbe(EdgeProbe::Slab),
        Change::SprintJumpBoost(Precision::Double),
        Change::TurnsPerEvent(false),
        Change::OutOfRange(OutOfRange::Default),
        Change::TrueWords(TrueWords::AnyCase),
    ]),
    row("1.20.6", 3839, Traced, &[]),
    row("1.21", 3953, Read, &[
        Change::StepUp(StepUp::CandidateHeights),
    ]),
    row("1.21.1", 3955, Traced, &[]),
    row("1.21.2", 4080, Read, &[
        Change::TinyMoves(TinyMoves::DroppedIfObstructed),
        Change::JumpKeepsSpeed(true),
        Change::SlimeDragsLast(true),
        Change::PitchWraps(true),
    ]),
    row("1.21.3", 4082, Traced, &[]),
    row("1.21.4", 4189, Traced, &[
        Change::SprintStartsSlowed(false),
        Change::SlowingEndsSprint(true),
        Change::FallDistance(FallDistance::Uncounted),
    ]),
    row("1.21.5", 4325, Assumed, &[
        Change::SquareInput(true),
        Change::SlowingEndsSprint(false),
        Change::CutOffByLength(true),
        Change::EdgeProbe(EdgeProbe::InsetSlab),
        Change::FallDistance(FallDistance::DoubleOfRounded),
        Change::TrailingText(TrailingText::StopsLoading),
    ]),
    row("1.21.6", 4435, Assumed, &[]),
    row("1.21.7", 4438, Read, &[]),
    row("1.21.8", 4440, Traced, &[]),
    row("1.21.9", 4554, Assumed, &[
        Change::FallResetReach(Some(8.0)),
        Change::InvertX(true),
    ]),
    row("1.21.10", 4556, Read, &[]),
    row("1.21.11", 4671, Traced, &[
        Change::SineIndex(Precision::Double),
    ]),
    row("26.1", 4786, Assumed, &[]),
    row("26.1.1", 4788, Assumed, &[]),
    row("26.1.2", 4790, Read, &[]),
    row("26.2", 4903, Traced, &[
        Change::WallStop(WallStop::EachHitSigned),
        Change::SlimeBounce(SlimeBounce::Rebound),
    ]),
    row("26.3", 5023, Read, &[
        Change::SlimeBounce(SlimeBounce::StrictRebound),
    ]),
];
