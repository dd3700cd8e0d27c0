//! Files of games, a line each. One that is broken off loses only its last line.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::record::Record;

/// Adds to the file the games of those seeds that it does not have yet.
pub fn extend(path: &Path, seeds: Range<u64>, play: impl Fn(u64) -> Record + Sync) -> Result<()> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.try_lock().context("another run is writing to it")?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let mut done = HashSet::new();
    parse(&text, |record| _ = done.insert(record.seed))?;
    // Only what looks like the beginning of a game is cut off.
    let rest = &text[whole_lines(&text).len()..];
    ensure!(rest.bytes().next().is_none_or(|byte| byte.is_ascii_digit()), "it is no file of games");
    file.set_len(whole_lines(&text).len() as u64)?;

    let file = Mutex::new(file);
    seeds.filter(|seed| !done.contains(seed)).par_bridge().try_for_each(|seed| {
        let line = format!("{}\n", play(seed));
        Ok(file.lock().expect("no thread panics").write_all(line.as_bytes())?)
    })
}

/// Hands over each game, in the file's order.
pub fn read(path: &Path, take: impl FnMut(Record)) -> Result<()> {
    parse(&fs::read_to_string(path)?, take)
}

fn parse(text: &str, mut take: impl FnMut(Record)) -> Result<()> {
    for (number, line) in (1..).zip(whole_lines(text).lines()) {
        take(line.parse().with_context(|| format!("line {number} is no game"))?);
    }
    Ok(())
}

fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

#[cfg(test)]
mod tests {
    use plyworks_chess_engine::Material;

    use super::*;
    use crate::self_play::play_game;

    fn play(seed: u64) -> Record {
        play_game(Material, seed, 20)
    }

    #[test]
    fn a_file_that_was_broken_off_is_finished_with_the_same_games() {
        let file = tempfile::NamedTempFile::new().unwrap();
        extend(file.path(), 0..3, play).unwrap();
        file.as_file().set_len(file.as_file().metadata().unwrap().len() - 9).unwrap();
        extend(file.path(), 0..5, play).unwrap();

        let mut games = Vec::new();
        read(file.path(), |record| games.push(record)).unwrap();
        games.sort_by_key(|record| record.seed);
        assert_eq!(games, Vec::from_iter((0..5).map(play)));
    }

    #[test]
    fn another_kind_of_file_is_left_as_it_is() {
        for text in ["my notes", "my notes\n", "1 1-0 e2e5:0\n"] {
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(file.path(), text).unwrap();
            assert!(extend(file.path(), 0..1, play).is_err());
            assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
        }
    }
}
