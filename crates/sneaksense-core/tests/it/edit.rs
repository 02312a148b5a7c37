//! Editing blocks and keys, and placing the player.

use proptest::prelude::*;
use sneaksense_core::edit::{KeyStroke, Refusal, place, settled, snapped, snapped_yaw};
use sneaksense_core::geometry::{Axis, Cell, Cuboid, Vec3};
use sneaksense_core::movement::{HALF_WIDTH, Simulator};
use sneaksense_core::scene::{Key, Keys, Run, Scene};
use sneaksense_core::world::{Block, Fill};

use crate::scenes::{any_fill, any_run, seeded};

fn fill(from: Cell, to: Cell, name: &str) -> Fill {
    Fill::new(from, to, Block::named(name).unwrap())
}

#[test]
fn a_placement_that_the_game_would_reshape_is_declined() {
    let (east, north, top) = (
        "oak_stairs[facing=east,half=bottom]",
        "oak_stairs[facing=north,half=bottom]",
        "oak_stairs[facing=north,half=top]",
    );
    for (first, second, cell, outcome) in [
        ("oak_fence", "oak_fence", [1, 0, 0], Err(Refusal::Connects)),
        ("oak_fence", "stone", [0, 0, -1], Err(Refusal::Connects)),
        ("stone", "glass_pane", [-1, 0, 0], Err(Refusal::Connects)),
        (east, "glass_pane", [1, 0, 0], Err(Refusal::Connects)),
        (east, "glass_pane", [-1, 0, 0], Ok(())),
        ("oak_fence", "oak_fence", [0, 1, 0], Ok(())),
        ("oak_fence", "oak_fence", [1, 0, 1], Ok(())),
        ("oak_fence", "stone_slab[type=top]", [1, 0, 0], Ok(())),
        (east, north, [1, 0, 0], Err(Refusal::Corners)),
        (east, north, [0, 0, 1], Err(Refusal::Corners)),
        (east, east, [0, 0, 1], Ok(())),
        (east, top, [1, 0, 0], Ok(())),
    ] {
        let mut fills = vec![fill([0; 3], [0; 3], first)];
        assert_eq!(place(&mut fills, fill(cell, cell, second)), outcome, "{first} {second} {cell:?}");
        assert!(outcome.is_ok() || fills.len() == 1);
    }
    assert_eq!(place(&mut Vec::new(), fill([0; 3], [1, 0, 0], "oak_fence")), Err(Refusal::Connects));
}

#[test]
fn a_painted_row_is_one_fill() {
    let mut fills = Vec::new();
    (0..5).for_each(|x| place(&mut fills, fill([x, 0, 0], [x, 0, 0], "ice")).unwrap());
    assert_eq!(fills, [fill([0; 3], [4, 0, 0], "ice")]);
}

#[test]
fn the_player_snaps_to_walls_and_rims_and_settles_on_tops() {
    let blocks = vec![fill([0, 63, 0], [2, 63, 0], "stone"), fill([2, 64, 0], [2, 64, 0], "stone_slab[type=bottom]")];
    let mut simulator = Simulator::new(&Scene { blocks, ..Scene::default() }).unwrap();
    let at = |x: f64| Vec3::new(x, 64.0, 0.5);
    assert_eq!(snapped(&mut simulator, at(1.67), Axis::X, 0.05), Some(2.0 - HALF_WIDTH));
    assert_eq!(snapped(&mut simulator, at(0.02), Axis::X, 0.05), Some(0.0));
    assert_eq!(snapped(&mut simulator, at(0.9), Axis::X, 0.05), None);
    assert_eq!(settled(&mut simulator, at(2.5), 1.5), Some(64.5));
    assert_eq!(settled(&mut simulator, at(4.0), 1.5), None);
    assert_eq!((snapped_yaw(-47.0, 6.0), snapped_yaw(30.0, 6.0)), (Some(-45.0), None));
}

fn each_tick(runs: &[Run]) -> Vec<(Keys, f32)> {
    let mut yaw = 0.0;
    let ticks = runs.iter().flat_map(|run| {
        yaw = run.yaw.unwrap_or(yaw);
        vec![(run.keys, yaw); run.ticks as usize]
    });
    ticks.collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn placing_is_overwriting(fills in prop::collection::vec(any_fill(), 1..12)) {
        let mut placed = Vec::new();
        let taken: Vec<Fill> = fills.into_iter().filter(|&fill| place(&mut placed, fill).is_ok()).collect();
        let block_at = |fills: &[Fill], cell| fills.iter().rfind(|fill| fill.cells.contains(Cuboid::between(cell, cell))).map_or(Block::AIR, |fill| fill.block);
        for cell in Cuboid::between([-3, 62, -3], [5, 69, 5]).iter() {
            prop_assert_eq!(block_at(&placed, cell), block_at(&taken, cell));
        }
    }

    #[test]
    fn a_stroke_changes_one_key_in_its_ticks_alone(runs in prop::collection::vec(any_run(), 0..6), after in 0..40_u32, length in 1..9_u32, held: bool) {
        let stroke = KeyStroke { key: Key::Jump, held, after, to: after + length };
        let mut expected = each_tick(&runs);
        let last_yaw = expected.last().map_or(0.0, |tick| tick.1);
        expected.resize(expected.len().max(stroke.to as usize), (Keys::NONE, last_yaw));
        for (keys, _) in &mut expected[after as usize..stroke.to as usize] {
            *keys = if held { keys.with(Key::Jump) } else { keys.without(Key::Jump) };
        }
        prop_assert_eq!(each_tick(&stroke.over(&runs)), expected);
    }
}
