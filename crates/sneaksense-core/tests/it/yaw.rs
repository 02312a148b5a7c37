//! Facing, half angles and the limits of a large yaw, against published values.

use sneaksense_core::angle::*;
use sneaksense_core::version::{Release, Rules};

fn rules(name: &str) -> Rules {
    Release::named(name).unwrap().rules()
}

#[test]
fn facing_wraps_and_yaw_does_not() {
    assert_eq!([270.0, 180.0, -180.0, 5_898_195.0].map(facing), [-90.0, -180.0, -180.0, -45.0]);
    assert!((facing(-389.51) + 29.51).abs() < 1e-4);
    let points = [0.0, 45.0, 180.0, -90.0].map(|yaw| Compass::of(yaw, &rules("1.8.9")));
    assert_eq!(points, [Compass::South, Compass::West, Compass::North, Compass::East]);
    assert_eq!([4_194_303.8, 4_194_304.0, -8_388_608.0].map(spacing), [0.25, 0.5, 1.0]);
}

#[test]
fn half_angles_gain_as_published() {
    for (yaw, sin, cos, gain) in
        [(135.005, 24576, 40960, 1.0), (135.0055, 24576, 40961, 1.0000479), (5_898_195.0, 57280, 8192, 1.0030632)]
    {
        let entries = TableEntries::steering(yaw, &rules("1.8.9"));
        assert_eq!(entries, TableEntries { sin, cos });
        assert_eq!(entries.is_half_angle(), gain != 1.0);
        assert!((entries.heading().gain() - gain).abs() < 1e-7);
    }
}

#[test]
fn the_search_for_half_angles_misses_none() {
    let rules = rules("1.8.9");
    assert_eq!(next_half_angle(135.001, Way::Up, &rules), Some(135.0055));
    assert_eq!(next_half_angle(0.0, Way::Down, &rules), None);
    for (start, way) in [(720.0, Way::Up), (2700.0, Way::Down), (3e6, Way::Up), (1.1e7, Way::Down)] {
        let gains = |&yaw: &f32| {
            let entries = TableEntries::steering(yaw, &rules);
            entries.is_half_angle() && entries.heading().gain() > 1.0
        };
        let scanned = std::iter::successors(Some(way.next(start)), |&yaw| Some(way.next(yaw))).find(gains);
        assert_eq!(next_half_angle(start, way, &rules), scanned);
    }
    assert_eq!(next_half_angle(135.0, Way::Up, &self::rules("1.21.11")), None);
}

#[test]
fn significant_angles_come_one_entry_apart() {
    for rules in ["1.8.9", "1.12.2", "26.2"].map(rules) {
        for (start, way, change) in [
            (0.0, Way::Up, 1),
            (0.0, Way::Down, -1),
            (400.0, Way::Down, -1),
            (-400.0, Way::Up, 1),
            (8000.0, Way::Up, 1),
            (-8000.0, Way::Down, -1),
        ] {
            let mut yaw = next_significant(start, way, &rules).unwrap();
            for _ in 0..70_000 {
                let next = next_significant(yaw, way, &rules).unwrap();
                let [before, after] = [yaw, next].map(|yaw| TableEntries::steering(yaw, &rules).sin);
                assert_eq!(after, before.wrapping_add_signed(change), "{yaw} to {next}");
                yaw = next;
            }
        }
    }
    assert_eq!(next_significant(45.001, Way::Down, &rules("1.8.9")), Some(45.0));
    assert_eq!(next_significant(44.999, Way::Up, &rules("1.8.9")), Some(45.0));
    assert_eq!(next_significant(5_898_195.0, Way::Up, &rules("1.8.9")), Some(5_898_195.5));
    assert_eq!(next_significant(2e7, Way::Up, &rules("1.8.9")), None);
}

#[test]
fn the_freeze_depends_on_sign_and_release() {
    let freezes = |name| [Mark::PositiveFreeze, Mark::NegativeFreeze].map(|mark| mark.yaw(&rules(name)));
    assert_eq!(freezes("1.8.9"), [Some(11_796_480.0), Some(-11_796_569.0)]);
    assert_eq!(freezes("1.21.10"), [Some(11_796_480.0), Some(-11_796_570.0)]);
    assert_eq!(freezes("1.21.11"), [None; 2]);
    assert_eq!(TableEntries::steering(11_796_480.0, &rules("1.8.9")), TableEntries { sin: 65535, cos: 65535 });

    for (yaw, condition) in [
        (11_796_390.0, Condition::Normal),
        (11_796_391.0, Condition::Fading),
        (11_796_480.0, Condition::Frozen),
        (-11_796_479.0, Condition::Normal),
        (-11_796_480.0, Condition::Fading),
        (8_589_934_592.0, Condition::Frozen),
        (-8_589_935_616.0, Condition::Hangs),
    ] {
        assert_eq!(Condition::of(yaw, &rules("1.8.9")), condition, "{yaw}");
    }
    assert_eq!(Condition::of(2e7, &rules("26.2")), Condition::Normal);
}
