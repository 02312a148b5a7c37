//! Runs Trunk, which runs Cargo, wasm-bindgen and, for a release, wasm-opt.

use super::part::Build;
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

/// Builds what `html` names into the folder `out`, replacing what it held.
pub fn trunk(sh: &Shell, html: &str, out: &Path, build: Build, options: &[&str]) -> Result<()> {
    let release = (build == Build::Release).then_some("--release");
    sh.create_dir(out)?;
    // Trunk takes only `true` or `false` here, where the convention is any text.
    let trunk = cmd!(sh, "trunk --skip-version-check build {html} --dist {out} {release...} {options...}")
        .env_remove("NO_COLOR");
    Ok(trunk.run()?)
}
