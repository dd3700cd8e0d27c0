//! A file of games named on the command line, or standard input.

use std::fmt;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use plyworks_api::Named;
use plyworks_search::Watch;

use crate::input;

pub struct Source<'a> {
    path: &'a Path,
    /// Only an ordinary file has a size.
    bytes: Option<u64>,
}

impl<'a> Source<'a> {
    /// Fails at once if the file is missing, and not after hours on the files before it.
    pub fn find(path: &'a Path) -> Result<Self> {
        if path == "-" {
            return Ok(Self { path, bytes: None });
        }
        let facts = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(!facts.is_dir(), "cannot read {}: it is a folder", path.display());
        Ok(Self { path, bytes: facts.is_file().then_some(facts.len()) })
    }

    pub fn kilobytes(&self) -> Option<u64> {
        self.bytes.map(|bytes| bytes / 1000)
    }

    /// The bytes, which count on `watch` in kilobytes as they are read.
    pub fn open(&self, watch: &Watch) -> Result<Named<impl Read + Send + use<>>> {
        let inner = input::open(self.path).with_context(|| format!("cannot read {self}"))?;
        let content = Counting { inner, watch: watch.clone(), uncounted: 0 };
        Ok(Named { name: self.to_string(), content })
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.path == "-" { f.write_str("stdin") } else { self.path.display().fmt(f) }
    }
}

struct Counting<R> {
    inner: R,
    watch: Watch,
    uncounted: u64,
}

impl<R: Read> Read for Counting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        self.uncounted += count as u64;
        self.watch.advance(self.uncounted / 1000);
        self.uncounted %= 1000;
        Ok(count)
    }
}
