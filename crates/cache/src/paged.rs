//! Tables so large that only the pages that are asked for are read.
//!
//! The first line of the file vouches for a list of checksums, and each of those for one page.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::sync::{Mutex, OnceLock};

use crate::{Cache, TableId};

const PAGE: usize = 1 << 15;

type Checksum = [u8; 4];

/// A table in a file. A page is checked when it is first read, and then stays in memory.
#[derive(Debug)]
pub struct PagedTable {
    file: Mutex<File>,
    /// Where in the file the first page begins.
    start: u64,
    length: usize,
    checksums: Vec<Checksum>,
    /// `None` for one that is damaged.
    pages: Vec<OnceLock<Option<Vec<u8>>>>,
}

impl Cache {
    /// Keeps a table for [`open_paged`](Self::open_paged), and tells whether that has worked.
    pub fn keep_paged(&self, id: TableId<'_>, table: &[u8]) -> bool {
        let checksums: Vec<u8> = table.chunks(PAGE).flat_map(checksum).collect();
        self.folder.as_ref().is_some_and(|folder| id.write(folder, &checksums, table).is_ok())
    }

    /// The table of so many bytes, if its file is there and begins soundly.
    pub fn open_paged(&self, id: TableId<'_>, length: usize) -> Option<PagedTable> {
        let folder = self.folder.as_ref()?;
        let mut checksums = vec![Checksum::default(); length.div_ceil(PAGE)];
        let mut file = id.open(folder, checksums.as_flattened_mut(), length).ok()??;
        let (start, pages) = (file.stream_position().ok()?, vec![OnceLock::new(); checksums.len()]);
        Some(PagedTable { file: Mutex::new(file), start, length, checksums, pages })
    }
}

impl PagedTable {
    /// One byte, unless its page is damaged.
    pub fn get(&self, index: usize) -> Option<u8> {
        let number = index / PAGE;
        let page = self.pages[number].get_or_init(|| {
            let mut page = vec![0; PAGE.min(self.length - number * PAGE)];
            self.read_page(number, &mut page).map(|()| page)
        });
        page.as_ref().map(|page| page[index % PAGE])
    }

    /// Fills `table` with all the bytes, and tells whether they are sound.
    pub fn read_whole(&self, table: &mut [u8]) -> bool {
        table.chunks_mut(PAGE).enumerate().all(|(n, page)| self.read_page(n, page).is_some())
    }

    fn read_page(&self, number: usize, page: &mut [u8]) -> Option<()> {
        let mut file = self.file.lock().ok()?;
        file.seek(SeekFrom::Start(self.start + (number * PAGE) as u64)).ok()?;
        file.read_exact(page).ok()?;
        (checksum(page) == self.checksums[number]).then_some(())
    }
}

fn checksum(page: &[u8]) -> Checksum {
    crc32fast::hash(page).to_le_bytes()
}
