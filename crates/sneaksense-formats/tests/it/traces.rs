//! The recorded traces.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use flate2::read::GzDecoder;

/// Every line of the trace files whose names begin with `prefix`.
pub fn lines(prefix: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/traces");
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let files = files.filter(|file| file.file_name().to_str().unwrap().starts_with(prefix));
    let lines = files.flat_map(|file| BufReader::new(GzDecoder::new(File::open(file.path()).unwrap())).lines());
    lines.map(Result::unwrap).collect()
}
