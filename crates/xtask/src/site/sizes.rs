//! What each entry point costs a visitor.

use super::part::Part;
use crate::files;
use anyhow::Result;
use xshell::Shell;

struct EntryPoint {
    name: &'static str,
    part: Part,
    /// Whether the entry point loads a file of its part, by its path in `dist/`.
    loads: fn(&str) -> bool,
    /// In gzipped bytes.
    budget: Option<usize>,
}

const ENTRY_POINTS: [EntryPoint; 6] = [
    EntryPoint { name: "index.html", part: Part::Page, loads: |_| true, budget: Some(320_000) },
    EntryPoint { name: "embed.html", part: Part::Widget, loads: |path| !path.contains('/'), budget: Some(175_000) },
    EntryPoint {
        name: "wiki/cdn-*.js",
        part: Part::Widget,
        loads: |path| path.starts_with("wiki/cdn-") || path.ends_with(".wasm"),
        budget: Some(175_000),
    },
    EntryPoint { name: "wiki/stored.js", part: Part::Widget, loads: |path| path == "wiki/stored.js", budget: None },
    EntryPoint {
        name: "wiki/gadget.js",
        part: Part::Widget,
        loads: |path| path == "wiki/gadget.js",
        budget: Some(2_000),
    },
    EntryPoint { name: "api/sneaksense.mjs", part: Part::Api, loads: |path| !path.ends_with(".d.mts"), budget: None },
];

/// Prints the gzipped size of all that each entry point of `parts` loads. The hosting test enforces the budgets.
pub fn report_sizes(sh: &Shell, parts: &[Part]) -> Result<()> {
    println!("\n{:<32}{:>10}{:>10}", "dist/", "gzipped", "budget");
    for entry in ENTRY_POINTS.iter().filter(|entry| parts.contains(&entry.part)) {
        let folder = sh.current_dir().join(entry.part.staged());
        let mut size = 0;
        for file in files::below(sh, &folder)? {
            if (entry.loads)(&file.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/")) {
                size += files::gzip(&sh.read_binary_file(&file)?)?.len();
            }
        }
        let kilobytes = |bytes: usize| format!("{:.1} kB", bytes as f64 / 1000.0);
        let verdict = if entry.budget.is_some_and(|budget| size > budget) { "  over budget" } else { "" };
        println!(
            "{:<32}{:>10}{:>10}{verdict}",
            entry.name,
            kilobytes(size),
            entry.budget.map_or("-".into(), kilobytes)
        );
    }
    Ok(())
}
