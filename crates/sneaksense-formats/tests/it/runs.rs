//! Running a link.

use sneaksense_core::explain::Recording;
use sneaksense_core::movement::Simulator;
use sneaksense_core::scene::Scene;
use sneaksense_formats::link;

pub fn scene(link: &str, release: &str) -> Scene {
    let opened = link::read(&format!("version={release}&{link}")).unwrap();
    assert_eq!(opened.notes, []);
    opened.document.scene()
}

pub fn run(link: &str, release: &str) -> Recording {
    let scene = scene(link, release);
    Recording::new(&mut Simulator::new(&scene).unwrap(), &scene).unwrap()
}
