//! The games of a file, one after another or on all cores.

use std::io::{self, Read};

use plyworks_chess::notation::Letters;
use plyworks_search::Watch;
use plyworks_text::TextReader;
use rayon::prelude::*;

use crate::split::{Batch, Splitter};
use crate::{Encoding, Entry, replay};

/// Reads games from PGN that is plain or compressed with gzip or zstd, in memory that does not grow
/// with the file.
///
/// A bad game is an [`Entry`] like any other, and the next one is read. An `Err` is the file's own
/// failure, and ends it.
pub struct Reader<'a> {
    splitter: Splitter<'a>,
    letters: Letters,
    batch: Batch,
}

impl<'a> Reader<'a> {
    /// A reader of English piece letters, in UTF-8, UTF-16 or Windows-1252. It needs no buffer.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        let splitter = Splitter::new(TextReader::new(source));
        Self { splitter, letters: Letters::English, batch: Batch::default() }
    }

    /// Sets the language of the piece letters.
    pub fn letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// Names the encoding, or with `None` has it recognised.
    pub fn encoding(mut self, encoding: Option<Encoding>) -> Self {
        self.splitter.input.encoding = encoding;
        self
    }

    /// Reads the games on rayon's threads, where `digest` turns each into what is wanted of it. The
    /// calling thread hands those to `deliver` in file order, some hundreds at a time.
    ///
    /// It ends early if `watch` is stopped or `deliver` fails. The inner error is `deliver`'s.
    pub fn in_parallel<T: Send, E>(
        mut self,
        watch: &Watch,
        digest: impl Fn(Entry) -> T + Sync,
        mut deliver: impl FnMut(Vec<T>) -> Result<(), E>,
    ) -> io::Result<Result<(), E>> {
        let mut next = Some(self.batch);
        while let Some(Batch { text, games }) = next.filter(|_| !watch.is_stopped()) {
            let read = |span| digest(replay::read(&text, span, self.letters));
            let (following, digests) = rayon::join(
                || self.splitter.next_batch(rayon::current_num_threads()),
                || games.into_par_iter().map(read).collect(),
            );
            if let Err(error) = deliver(digests) {
                return Ok(Err(error));
            }
            next = following?;
        }
        Ok(Ok(()))
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        loop {
            if let Some(span) = self.batch.games.pop_front() {
                return Some(Ok(replay::read(&self.batch.text, span, self.letters)));
            }
            match self.splitter.next_batch(1).transpose()? {
                Ok(batch) => self.batch = batch,
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
