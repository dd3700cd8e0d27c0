//! The files that the tools read, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

/// Room for the reports of thousands of shards.
const MOST_BYTES: usize = 64 << 20;

pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// A program's saved output, in whatever encoding the shell gave it.
pub fn read_text(path: &Path) -> Result<String> {
    let text = open(path).and_then(|file| plyworks_chess_pgn::read_text(file, MOST_BYTES));
    text.with_context(|| format!("cannot read {}", path.display()))
}
