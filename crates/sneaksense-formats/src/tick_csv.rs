//! A run's ticks as CSV, with every digit.

use sneaksense_core::explain::Recording;

use crate::link::scene::keys_code;
use crate::number::exact;

const HEADER: [&str; 13] =
    ["tick", "keys", "yaw", "x", "y", "z", "vx", "vy", "vz", "onGround", "sprinting", "height", "heldAtEdge"];

/// Row 0 is the start.
pub fn write(recording: &Recording) -> String {
    let rows = recording.frames.iter().enumerate().map(|(tick, frame)| {
        let player = &frame.player;
        let mut row = vec![tick.to_string(), keys_code(frame.keys), exact(player.yaw)];
        row.extend([player.pos.to_array(), player.vel.to_array()].as_flattened().iter().copied().map(exact));
        row.extend([player.on_ground, player.sprinting].map(|flag| flag.to_string()));
        row.extend([exact(f64::from(player.height)), frame.tick.held().to_string()]);
        row
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Rows of one length, written to memory, cannot fail.
    for row in [HEADER.map(str::to_owned).into()].into_iter().chain(rows) {
        let _ = writer.write_record::<Vec<String>, _>(row);
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
