//! Long walks through wide and dense clutter, where the boxes around the player are many and keep changing.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use sneaksense_core::geometry::Cuboid;
use sneaksense_core::movement::Simulator;
use sneaksense_core::world::{Block, Fill};

use crate::scenes::{any_run, any_scene, bits, seeded};

const SIDE: i32 = 20;
const LEVELS: i32 = 3;

fn any_clutter() -> impl Strategy<Value = Vec<Block>> {
    (0..12_u32).prop_flat_map(|air| {
        let block = prop_oneof![air * air + 1 => Just(Block::AIR), 8 => select(Block::all().collect::<Vec<_>>())];
        vec(block, (SIDE * SIDE * LEVELS) as usize)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 8, ..seeded() })]

    #[test]
    fn shortcuts_change_no_result_in_a_crowd(mut scene in any_scene(), clutter in any_clutter(), runs in vec(any_run(), 60)) {
        let [x, _, z] = scene.start.pos.cell().map(|at| at - SIDE / 2);
        let cells = Cuboid::between([x, 62, z], [x + SIDE - 1, 61 + LEVELS, z + SIDE - 1]);
        scene.blocks = vec![Fill::new([x - 50, 61, z - 50], [x + 70, 63, z + 70], Block::STONE)];
        scene.blocks.extend(cells.iter().zip(clutter).map(|(cell, block)| Fill::new(cell, cell, block)));
        let scene = scene.adapted_to(scene.release).0;

        let (mut quick, mut literal) = (Simulator::new(&scene)?, Simulator::new(&scene)?.without_shortcuts());
        let (mut taken, mut expected) = (Vec::new(), Vec::new());
        let (mut player, mut twin) = (quick.spawn(&scene.start)?, literal.spawn(&scene.start)?);
        quick.play_inlined(&mut player, &runs, |player| taken.push(bits(player)));
        literal.play(&mut twin, &runs, |player| expected.push(bits(player)));
        prop_assert_eq!(taken.iter().zip(&expected).position(|(taken, expected)| taken != expected), None);
    }
}
