//! Writes `dist/wiki/`: the widget as single scripts, the pages that an administrator pastes, and the page that
//! fills in their addresses.

use super::part::Part;
use crate::files;
use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha384};
use xshell::Shell;

/// Runs after Trunk has built the widget.
pub fn build(sh: &Shell) -> Result<()> {
    let staged = Part::Widget.staged();
    let built = files::below(sh, &staged)?;
    let find = |prefix: &str, suffix: &str| {
        let wanted = |name: &str| name.starts_with(prefix) && name.ends_with(suffix);
        built.iter().find(|file| wanted(files::name(file))).with_context(|| format!("Trunk wrote no {prefix}*{suffix}"))
    };
    let source = |name: &str| sh.read_file(format!("web/gadget/{name}"));
    let write = |name: &str, text: &str| sh.write_file(staged.join("wiki").join(name), text);

    let wasm_file = find("widget-", ".wasm")?;
    let wasm = sh.read_binary_file(wasm_file)?;
    let shared =
        [sh.read_file(find("widget-", ".js")?)?, sh.read_file(find("frame-", ".js")?)?, source("frame/start.js")?];
    let shared = shared.join(";\n");

    let from_wiki = source("frame/from-wiki.js")?;
    let from_wiki = from_wiki.replace("WASM_GZIP_BASE64", &BASE64_STANDARD.encode(files::gzip(&wasm)?));
    write("stored.js", &format!("{shared}{from_wiki}"))?;

    let from_cdn = source("frame/from-cdn.js")?.replace("WASM_FILE", files::name(wasm_file));
    let script = shared + &from_cdn.replace("WASM_INTEGRITY", &integrity(&wasm));
    let script_file = format!("cdn-{}.js", files::content_name([script.as_bytes()]));
    write(&script_file, &script)?;

    let gadget = source("gadget.js")?.replace("SCRIPT_FILE", &script_file);
    write("gadget.js", &gadget.replace("SCRIPT_INTEGRITY", &integrity(script.as_bytes())))?;
    write("definition.txt", &source("definition.txt")?)?;
    write("template.txt", &source("template.txt")?)?;
    write("index.html", &source("setup/index.html")?.replace("ICON_FILE", files::name(find("icon-", ".svg")?)))?;
    Ok(write("setup.mjs", &source("setup/setup.mjs")?)?)
}

/// A Subresource Integrity value.
fn integrity(bytes: &[u8]) -> String {
    format!("sha384-{}", BASE64_STANDARD.encode(Sha384::digest(bytes)))
}
