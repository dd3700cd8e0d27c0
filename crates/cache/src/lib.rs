#![doc = include_str!("../README.md")]
#![doc(hidden)]

mod paged;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub use paged::PagedTable;

/// Where tables are kept. The default is nowhere, and touches no file: a front end has to lend a
/// folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cache {
    folder: Option<PathBuf>,
}

/// Which table is meant.
#[derive(Clone, Copy, Debug)]
pub struct TableId<'a> {
    /// A part of a file name, in lower case, that tells all that the contents depend on.
    pub name: &'a str,
    /// Goes up whenever the same name gets other contents.
    pub version: u32,
}

impl Cache {
    /// A cache in this folder, which is made when the first table is kept.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()) }
    }

    /// Whether a folder has been lent.
    pub fn has_folder(&self) -> bool {
        self.folder.is_some()
    }

    /// Fills `table` from its file, or else has `build` overwrite all of it, and keeps that.
    pub fn read_or_build<E>(
        &self,
        id: TableId<'_>,
        table: &mut [u8],
        build: impl FnOnce(&mut [u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        if !self.read(id, table) {
            build(table)?;
            if let Some(folder) = &self.folder {
                // A full or read-only disk means that the next run builds the table too.
                let _ = id.write(folder, table, &[]);
            }
        }
        Ok(())
    }

    /// Fills `table`, if a sound file of that length is kept. If not, it may hold anything.
    pub fn read(&self, id: TableId<'_>, table: &mut [u8]) -> bool {
        self.folder.as_ref().is_some_and(|folder| id.read(folder, table).unwrap_or(false))
    }
}

impl TableId<'_> {
    /// Each version has its own file, so that two releases do not undo each other's work.
    fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.v{}.table", self.name, self.version))
    }

    /// The file's first line. It has the same length for any contents.
    fn header(self, checksum: u32) -> String {
        format!("plyworks table {} version {} crc32 {checksum:08x}\n", self.name, self.version)
    }

    fn read(self, folder: &Path, table: &mut [u8]) -> io::Result<bool> {
        Ok(self.open(folder, table, 0)?.is_some())
    }

    /// Reads the bytes that the first line vouches for, and gives the file if so many `more` follow.
    fn open(self, folder: &Path, checked: &mut [u8], more: usize) -> io::Result<Option<File>> {
        let (path, mut header) = (self.path(folder), self.header(0).into_bytes());
        // This comes before opening it, since a named pipe would keep us waiting for ever.
        if path.metadata()?.len() != (header.len() + checked.len() + more) as u64 {
            return Ok(None);
        }
        let mut file = File::open(path)?;
        file.read_exact(&mut header)?;
        file.read_exact(checked)?;
        Ok((header == self.header(crc32fast::hash(checked)).as_bytes()).then_some(file))
    }

    /// The file gets its name only when it is whole. Two runs at once write the same bytes, so it
    /// does not matter which is the last.
    fn write(self, folder: &Path, checked: &[u8], more: &[u8]) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(self.header(crc32fast::hash(checked)).as_bytes())?;
        file.write_all(checked)?;
        file.write_all(more)?;
        file.persist(self.path(folder))?;
        Ok(())
    }
}
