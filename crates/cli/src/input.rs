//! Files to read, where `-` is stdin.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use plyworks_api::Named;

pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// A whole text file, however an editor has saved it.
pub fn read_text(path: &Path, most_bytes: usize) -> Result<String> {
    let text = open(path).and_then(|file| plyworks_text::read_text(file, most_bytes));
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// The same, with the file's name for the messages of the `api`.
pub fn read_named(path: &Path, most_bytes: usize) -> Result<Named<String>> {
    Ok(Named { name: path.display().to_string(), content: read_text(path, most_bytes)? })
}
