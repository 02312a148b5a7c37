//! Runs Trunk, which runs Cargo, wasm-bindgen and, for a release, wasm-opt.

use super::part::{Build, Part};
use crate::tools;
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

/// Builds `input`, an HTML file of `part` and any options, into the folder `out`, replacing what it held.
pub fn trunk(sh: &Shell, part: Part, input: &[&str], out: &Path, build: Build) -> Result<()> {
    let environment = match (build, part) {
        (Build::Dev, _) | (_, Part::Api) => Vec::new(),
        (Build::Release, Part::Page) => tools::lean_std_environment(sh, "", ""),
        // Vector instructions copy structs in fewer bytes, and one short scene needs none of the tick's shortcuts.
        (Build::Release, Part::Widget) => {
            tools::lean_std_environment(sh, "optimize_for_size", "-Ctarget-feature=+simd128 --cfg=sneaksense_small")
        }
    };
    let release = (build == Build::Release).then_some("--release");
    sh.create_dir(out)?;
    let trunk = cmd!(sh, "trunk --skip-version-check build {input...} --dist {out} {release...}").envs(environment);
    // Trunk takes only `true` or `false` here, where the convention is any text.
    Ok(trunk.env_remove("NO_COLOR").run()?)
}
