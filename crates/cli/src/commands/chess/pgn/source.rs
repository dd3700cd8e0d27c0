//! A file of games named on the command line, or standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plyworks_search::Watch;
use same_file::Handle;

pub enum Source {
    Stdin,
    /// A pipe with a name has no size.
    File {
        path: PathBuf,
        bytes: Option<u64>,
    },
}

impl Source {
    /// Fails at once if the file is missing, and not after hours on the files before it.
    pub fn find(path: &Path) -> Result<Self> {
        if path == "-" {
            return Ok(Self::Stdin);
        }
        let facts = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(!facts.is_dir(), "cannot read {}: it is a folder", path.display());
        Ok(Self::File { path: path.into(), bytes: facts.is_file().then_some(facts.len()) })
    }

    pub fn kilobytes(&self) -> Option<u64> {
        match self {
            Self::Stdin | Self::File { bytes: None, .. } => None,
            Self::File { bytes: Some(bytes), .. } => Some(bytes / 1000),
        }
    }

    /// Whether this is the file at `other`, by any name or by redirection.
    pub fn is_at(&self, other: &Path) -> bool {
        let own = match self {
            Self::Stdin => Handle::stdin(),
            Self::File { path, bytes: Some(_) } => Handle::from_path(path),
            Self::File { bytes: None, .. } => return false,
        };
        other.is_file()
            && own.is_ok_and(|own| Handle::from_path(other).is_ok_and(|other| own == other))
    }

    /// The bytes, which count on `watch` in kilobytes as they are read.
    pub fn open(&self, watch: &Watch) -> io::Result<impl Read + Send> {
        let inner: Box<dyn Read + Send> = match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File { path, .. } => Box::new(File::open(path)?),
        };
        Ok(Counting { inner, watch: watch.clone(), uncounted: 0 })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("stdin"),
            Self::File { path, .. } => path.display().fmt(f),
        }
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
