//! A file that keeps each game as it ends, so that a contest can go on after it was killed.
//!
//! It has a heading, a line that describes the job, and a line for each game. Each of the JSON lines
//! begins with its checksum. Lines are only ever added, so a kill can tear only the last.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::GameResult;
use crate::LabError;

const HEADING: &str = "plyworks match checkpoint ";
const VERSION: &str = "1\n";
/// Room for the longest game, and for the description of the largest tree.
const MOST_LINE_BYTES: u64 = 256 << 20;

pub struct Checkpoint {
    path: PathBuf,
    file: File,
    /// A bit for each game that the file held when it was opened.
    held: Vec<u64>,
    /// Those games are read again as they are needed, so that they are never all in memory.
    earlier: Mutex<(BufReader<File>, BTreeMap<u32, GameResult>)>,
}

impl Checkpoint {
    /// Opens the file of this job, which has so many games, or begins it.
    pub fn open(path: &Path, job: &str, games: u32) -> Result<Self, LabError> {
        Self::read(path, job, games).map_err(|error| failure(path, &error))
    }

    fn read(path: &Path, job: &str, games: u32) -> io::Result<Self> {
        if path.exists() && !path.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut lines = BufReader::new(File::open(path)?);
        // Windows would keep `lines` from a locked file, and some network drives have no locks.
        if cfg!(unix) && matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock)) {
            return Err(io::Error::other("another run is using it"));
        }
        let top = format!("{HEADING}{VERSION}{}", sealed(job));
        let mut found = Vec::new();
        lines.by_ref().take(top.len() as u64).read_to_end(&mut found)?;
        // A run may have been killed before it had written all of the top.
        let rest = top
            .as_bytes()
            .strip_prefix(&found[..])
            .ok_or_else(|| io::Error::other(mismatch(&found)))?;
        file.write_all(rest)?;

        let (mut held, mut end) = (Vec::new(), lines.seek(io::SeekFrom::Start(top.len() as u64))?);
        while let Some(game) = next_game(&mut lines)? {
            let (word, bit) = place(game.index);
            if game.index >= games {
                return Err(io::Error::other("it holds more games than are asked for"));
            } else if held.get(word).is_some_and(|word| word & bit != 0) {
                return Err(damage());
            }
            held.resize(held.len().max(word + 1), 0);
            held[word] |= bit;
            end = lines.stream_position()?;
        }
        File::options().write(true).open(path)?.set_len(end)?;
        lines.seek(io::SeekFrom::Start(top.len() as u64))?;
        Ok(Self { path: path.into(), file, held, earlier: Mutex::new((lines, BTreeMap::new())) })
    }

    /// The game, if an earlier run has played it. Each is given once.
    pub fn take(&self, index: u32) -> Result<Option<GameResult>, LabError> {
        let (word, bit) = place(index);
        if self.held.get(word).is_none_or(|word| word & bit == 0) {
            return Ok(None);
        }
        let (lines, ahead) = &mut *self.earlier.lock().expect("no holder panics");
        while !ahead.contains_key(&index) {
            let game = next_game(lines).and_then(|game| game.ok_or_else(damage));
            let game = game.map_err(|error| failure(&self.path, &error))?;
            ahead.insert(game.index, game);
        }
        Ok(ahead.remove(&index))
    }

    pub fn keep(&self, game: &GameResult) -> Result<(), LabError> {
        let line = sealed(&serde_json::to_string(game).expect("it has only strings and numbers"));
        // The lock keeps lines apart.
        let _turn = self.earlier.lock().expect("no holder panics");
        (&self.file).write_all(line.as_bytes()).map_err(|error| failure(&self.path, &error))
    }
}

/// Tells jobs apart, and a line from the same line damaged.
pub fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

fn sealed(json: &str) -> String {
    format!("{} {json}\n", checksum(json))
}

/// `None` at the end of the file, and for a last line that was torn.
fn next_game(lines: &mut impl BufRead) -> io::Result<Option<GameResult>> {
    let mut line = Vec::new();
    lines.take(MOST_LINE_BYTES).read_until(b'\n', &mut line)?;
    if !line.ends_with(b"\n") && lines.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let parts = str::from_utf8(&line).ok().and_then(|line| line.trim_end().split_once(' '));
    let (_, json) = parts.filter(|(sum, json)| *sum == checksum(json)).ok_or_else(damage)?;
    serde_json::from_str(json).map(Some).map_err(|_| damage())
}

fn mismatch(found: &[u8]) -> &'static str {
    match found.strip_prefix(HEADING.as_bytes()) {
        None => "it is not the checkpoint of a match or a tournament",
        Some(rest) if !rest.starts_with(VERSION.as_bytes()) => {
            "its format is not version 1: is it from a newer plyworks?"
        }
        Some(_) => "it belongs to another job, with other players, terms, games, seed or shard",
    }
}

fn place(index: u32) -> (usize, u64) {
    (index as usize / 64, 1 << (index % 64))
}

fn damage() -> io::Error {
    io::Error::other("it is damaged")
}

fn failure(path: &Path, error: &io::Error) -> LabError {
    LabError::BadInput(format!("cannot use the checkpoint {}: {error}", path.display()))
}
