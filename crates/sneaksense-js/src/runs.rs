//! Runs of keys on their way to `js/runs.mjs`. A long list costs far less as numbers than as JSON.

use sneaksense_core::scene::Run;

/// Appends the number of runs, then each one's keys as bits, its ticks, and its yaw or NaN.
pub fn pack(runs: &[Run], packed: &mut Vec<f64>) {
    packed.push(runs.len() as f64);
    for run in runs {
        let keys: u8 = run.keys.iter().map(|key| 1 << key as u8).sum();
        packed.extend([keys.into(), run.ticks.into(), run.yaw.map_or(f64::NAN, f64::from)]);
    }
}
