//! Which boxes a move is clipped against.

use sneaksense_core::geometry::Vec3;
use sneaksense_core::movement::{HALF_WIDTH, Simulator};
use sneaksense_core::scene::{Key, Keys, Scene};
use sneaksense_core::version::Release;
use sneaksense_core::world::{Block, Fill};

/// Facing west leaves some 1e-17 of the move on Z. Walking into one arm of a pane does not list the other.
#[test]
fn before_1_13_the_boxes_of_a_block_are_listed_one_by_one() {
    let pane = Block::named("glass_pane").unwrap();
    let blocks = vec![Fill::new([8, 63, 8], [9, 63, 9], Block::STONE), Fill::new([8, 64, 8], [8, 64, 8], pane)];
    let mut scene = Scene { release: Release::all().next().unwrap(), blocks, ..Scene::default() };
    scene.start.yaw = 90.0;
    for z in [8.4375 - HALF_WIDTH, 8.5625 + HALF_WIDTH] {
        scene.start.pos = Vec3::new(8.5625 + HALF_WIDTH, 64.0, z);
        let quick = Simulator::new(&scene).unwrap();
        for mut simulator in [quick.clone().without_shortcuts(), quick] {
            let mut player = simulator.spawn(&scene.start).unwrap();
            simulator.step(&mut player, Keys::of(&[Key::Forward]));
            assert_eq!(player.vel.x, 0.0);
            assert_ne!(player.vel.z, 0.0);
        }
    }
}
