//! Commands, and the one way in for every format.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sneaksense_core::geometry::Vec3;
use sneaksense_core::movement::simulate;
use sneaksense_core::scene::Start;
use sneaksense_core::version::Release;
use sneaksense_formats::import::{self, Format};
use sneaksense_formats::link::{self, Document, View};
use sneaksense_formats::{commands, macros, scene_json};

const F3C: &str = "/execute in minecraft:overworld run tp @s -208.70 71.00 33.52 -412.35 12.60";

fn start(text: &str) -> ([f64; 3], f32) {
    let Start { pos, yaw, .. } =
        commands::read(text, &Start::standing(Vec3::new(1.25, 64.0, 2.0), 10.0)).unwrap().start;
    (pos.to_array(), yaw)
}

#[test]
fn commands_set_the_start_as_the_game_would() {
    assert_eq!(start(F3C), ([-208.7, 71.0, 33.52], -412.35));
    assert_eq!(start("/tp @p 1 64 -2"), ([1.5, 64.0, -1.5], 10.0));
    assert_eq!(start(" TP Steve 1.0 64.0 2,5 5898195 0\r\n"), ([1.0, 64.0, 2.5], -45.0));
    assert_eq!(start("/minecraft:teleport ~ ~1 ~-0.5 ~5 ~"), ([1.25, 65.0, 1.5], 15.0));
}

#[test]
fn a_bad_command_names_its_cause() {
    let cases = [
        ("/tp @s ^ ^ ^1", "x: Coordinates with ^"),
        ("/tp @s 1 two 3", "y: “two” is not a number"),
        ("/tp @s 1 2", "Paste one F3+C line"),
        ("/execute as @e at @s run tp @s 1 2 3", "Paste one F3+C line"),
        ("/tp @s 1e9 64 0", "start.pos"),
    ];
    for (text, wanted) in cases {
        let error = commands::read(text, &Start::default()).unwrap_err().to_string();
        assert!(error.starts_with(wanted), "{error}");
    }
}

#[test]
fn a_written_teleport_has_points_and_the_releases_selector() {
    let pos = Vec3::new(1.0, 64.0, 1e-9);
    assert_eq!(commands::teleport(Release::DEFAULT, pos, 270.0), "/tp @p 1.0 64.0 0.000000001 -90.0 0.0");
    assert!(commands::teleport(Release::NEWEST, pos, 135.0055).starts_with("/tp @s "));
}

#[test]
fn each_format_is_told_from_the_others() {
    let scene = Document::default().scene();
    let written = |format| macros::write(&scene, format).unwrap();
    let cases = [
        (scene_json::write(&scene), Format::Scene),
        (written(macros::Format::MpkCsv), Format::Macro(macros::Format::MpkCsv)),
        (written(macros::Format::CyvJson), Format::Macro(macros::Format::CyvJson)),
        (F3C.to_owned(), Format::Command),
        ("\u{FEFF}fov:0.5\r\nmouseSensitivity:0.7\r\n".to_owned(), Format::Options),
        ("https://example.org/x/#view=lineup".to_owned(), Format::Link),
        ("#view=yaw".to_owned(), Format::Link),
        ("view=yaw&version=1.9".to_owned(), Format::Link),
        ("#a=b# w(2,speed=1)".to_owned(), Format::Mothball),
        ("w(2,speed=1) #see https://example.org#".to_owned(), Format::Mothball),
    ];
    for (text, format) in cases {
        assert_eq!(import::read(text.as_bytes(), &Document::default(), false).unwrap().format, format, "{text}");
    }
}

#[test]
fn f3c_shows_its_uncertainty_and_takes_a_far_scene_along() {
    let current = link::read("view=lineup").unwrap().document;
    let import = import::read(F3C.as_bytes(), &current, false).unwrap();
    assert!(import.notes[1].to_string().contains("±0.005"));
    assert_eq!((import.document.view, import.document.lineup.problem.target.x), (View::Lineup, Some(-208.5)));
    assert_eq!(import.document.scene().blocks[0].cells.min, [-210, 70, 32]);
    let near = import::read(b"/tp @p 1.2 64 0.4", &current, false).unwrap();
    assert_eq!(near.document.scene().blocks, current.shown_scene().blocks);
}

#[test]
fn movement_can_play_among_the_current_blocks() {
    let current = link::read("blocks=stone:0,63,0&pos=0.5,64,0.5").unwrap().document;
    let end = |keep| simulate(&import::read(b"sn(40)", &current, keep).unwrap().document.scene()).unwrap()[39].pos.z;
    assert!((end(true) - 1.2934941793308432).abs() < 1e-12 && end(false) > 2.0);
    assert!(import::read(b"w(20)", &current, true).unwrap_err().message.to_string().contains("Tick 7 is impossible"));
}

#[test]
fn a_line_up_survives_its_link() {
    let text =
        "v=1&view=lineup&version=1.8.9&target=x:-0.1,z:7&tolerance=0.002&taps=sW,uSD,lA&maxTaps=14&steps=1lA,3sW";
    assert_eq!(link::write(&link::read(text).unwrap().document), text);
    assert_eq!(link::write(&link::read("view=lineup").unwrap().document), "v=1&view=lineup&version=1.8.9");
    for bad in ["target=0.5", "taps=rS", "steps=99sW,2uW", "steps=5", "tolerance=-1", "maxTaps=101"] {
        assert!(link::read(bad).unwrap_err().to_string().to_lowercase().starts_with(&bad[..4].to_lowercase()), "{bad}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_teleport_comes_back_to_the_bit(x in -3e7..3e7, y in 0.0..256.0, z in -1e-6..1e-6, yaw in -180.0..180.0_f32) {
        prop_assert_eq!(start(&commands::teleport(Release::DEFAULT, Vec3::new(x, y, z), yaw)), ([x, y, z], yaw));
    }

    #[test]
    fn any_import_gives_a_document_that_a_link_can_hold(
        text in r"(/tp|tp @s|/execute in x run tp @s|#view=lineup&(steps|target|taps)=|\[|\{)( ?([~^-]?[0-9]{0,8}(\.[0-9]{2})?|1e39|é|x:|sW|,)){0,6}",
    ) {
        if let Ok(import) = import::read(text.as_bytes(), &Document::default(), true) {
            prop_assert_eq!(link::read(&link::write(&import.document)).unwrap().document, import.document);
        }
    }
}
