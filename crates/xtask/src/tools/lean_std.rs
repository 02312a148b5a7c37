//! Rebuilds the standard library without its panic messages, which only a developer's console would show. That takes
//! about a sixth off a module, and the size budgets count on it.

use super::cache::{announce, answer};
use std::path::Path;
use xshell::{Shell, cmd};

/// Cargo's `build-std` is unstable, so it is used only with releases on which it was tried.
const TRIED: [&str; 2] = ["rustc 1.95.", "rustc 1.96."];

/// The environment that makes Cargo do it, or none where it cannot be done.
pub fn lean_std_environment(sh: &Shell, features: &str, more_flags: &str) -> Vec<(&'static str, String)> {
    let tried = answer(cmd!(sh, "rustc --version")).is_some_and(|rust| TRIED.iter().any(|it| rust.starts_with(it)));
    if !(tried && provide_source(sh)) {
        eprintln!("xtask: this build will be larger; the smallest needs Rust 1.95 or 1.96 with rust-src");
        sh.set_var("SNEAKSENSE_NO_BUDGET", "this Rust cannot make the smallest build");
        return Vec::new();
    }
    let flags = sh.var("RUSTFLAGS").unwrap_or_default() + " -Zunstable-options -Cpanic=immediate-abort " + more_flags;
    vec![
        ("RUSTC_BOOTSTRAP", "1".into()),
        ("RUSTFLAGS", flags),
        ("CARGO_UNSTABLE_BUILD_STD", "std,panic_abort".into()),
        ("CARGO_UNSTABLE_BUILD_STD_FEATURES", features.into()),
    ]
}

fn provide_source(sh: &Shell) -> bool {
    let present = || {
        answer(cmd!(sh, "rustc --print sysroot")).is_some_and(|root| Path::new(&root).join("lib/rustlib/src").is_dir())
    };
    present() || {
        announce("the standard library's source with rustup");
        cmd!(sh, "rustup component add rust-src").run().is_ok() && present()
    }
}
