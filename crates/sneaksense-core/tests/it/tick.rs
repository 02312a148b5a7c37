//! What must hold of the tick in every scene.

use proptest::prelude::*;
use sneaksense_core::explain::Recording;
use sneaksense_core::geometry::Cuboid;
use sneaksense_core::movement::{Player, Simulator};
use sneaksense_core::scene::{Keys, Scene};
use sneaksense_core::world::{Block, Fill, flattened};

use crate::scenes::{any_scene, bits, seeded};

/// Checks that `other` does to the player, tick by tick, what an ordinary simulator does.
fn agrees(
    scene: &Scene,
    mut spawner: Simulator,
    mut other: impl FnMut(&mut Player, Keys),
) -> Result<(), TestCaseError> {
    let recording = Recording::new(&mut Simulator::new(scene)?, scene)?;
    let mut player = spawner.spawn(&scene.start)?;
    for (tick, frame) in recording.frames.iter().enumerate().skip(1) {
        player.yaw = frame.player.yaw;
        other(&mut player, frame.keys);
        prop_assert_eq!(bits(&player), bits(&frame.player), "tick {}: {:?} against {:?}", tick, player, frame.player);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn shortcuts_change_no_result(scenes in [any_scene(), any_scene(), any_scene(), any_scene()]) {
        for scene in scenes {
            let mut literal = Simulator::new(&scene)?.without_shortcuts();
            agrees(&scene, literal.clone(), |player, keys| literal.step(player, keys))?;
        }
    }

    #[test]
    fn caches_change_no_result(scene in any_scene()) {
        let cold = Simulator::new(&scene)?;
        agrees(&scene, cold.clone(), |player, keys| cold.clone().step(player, keys))?;
    }

    #[test]
    fn observers_change_no_result_and_runs_repeat(scene in any_scene()) {
        let mut simulator = Simulator::new(&scene)?;
        agrees(&scene, simulator.clone(), |player, keys| simulator.step(player, keys))?;
        agrees(&scene, simulator.clone(), |player, keys| simulator.step_observed(player, keys, &mut Vec::new()))?;
    }

    #[test]
    fn the_way_that_blocks_are_listed_changes_no_result(scene in any_scene()) {
        let everywhere = Cuboid::between([-30_000_000; 3], [30_000_000; 3]);
        let singly = |fill: Fill| fill.cells.iter().map(move |cell| Fill::new(cell, cell, fill.block));
        let relisted = Scene { blocks: flattened(&scene.blocks, everywhere).into_iter().flat_map(singly).collect(), ..scene.clone() };
        let mut simulator = Simulator::new(&relisted)?;
        agrees(&scene, simulator.clone(), |player, keys| simulator.step(player, keys))?;
    }

    #[test]
    fn a_later_fill_overwrites_an_earlier_one(scene in any_scene()) {
        let mut simulator = Simulator::new(&scene)?;
        for cell in scene.blocks[0].cells.bounds().grown(3.0).cells().iter() {
            let last = scene.blocks.iter().rfind(|fill| fill.cells.contains(Cuboid::between(cell, cell)));
            prop_assert_eq!(simulator.block(cell), last.map_or(Block::AIR, |fill| fill.block));
        }
    }
}
