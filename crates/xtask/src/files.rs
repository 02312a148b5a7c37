//! Small helpers for folders of built files.

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use std::{
    io::Write,
    path::{Path, PathBuf},
};
use xshell::Shell;

pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// Every file below `folder`, sorted; none if the folder is missing.
pub fn below(sh: &Shell, folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    if sh.path_exists(&folder) {
        for entry in sh.read_dir(folder)? {
            if entry.is_dir() { found.extend(below(sh, entry)?) } else { found.push(entry) }
        }
    }
    Ok(found)
}

/// The texts of some files in `folder`, one after another.
pub fn join(sh: &Shell, folder: &str, names: &[&str]) -> Result<String> {
    names.iter().map(|name| Ok(sh.read_file(Path::new(folder).join(name))?)).collect()
}

/// Copies what `from` holds into `to`.
pub fn copy_tree(sh: &Shell, from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let from = sh.current_dir().join(from);
    for file in below(sh, &from)? {
        sh.write_file(to.as_ref().join(file.strip_prefix(&from)?), sh.read_binary_file(&file)?)?;
    }
    Ok(())
}

/// A short name that changes whenever the contents do.
pub fn content_name<'a>(contents: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hash = contents.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    format!("{hash:x}")[..16].to_owned()
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
