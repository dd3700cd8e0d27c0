//! Checks the same games with this crate and with pgn-extract, in turn, on one thread.
//!
//! `cargo bench -p plyworks-chess-pgn [-- FILE]` takes ten copies of FILE, or 21,000 random games.

use std::fs::File;
use std::io::Result;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use plyworks_chess::Chess;
use plyworks_chess_pgn::{Game, Reader};
use plyworks_search::Game as _;

const ROUNDS: usize = 5;
const COPIES: usize = 10;

fn main() -> Result<()> {
    let games = match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        Some(path) => [std::fs::read(path)?, b"\n".into()].concat(),
        None => random_games(2100, 90).into_bytes(),
    };
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, games.repeat(COPIES))?;

    let (mut ours, mut theirs, mut count) = (f64::INFINITY, f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let start = Instant::now();
        count = check(file.path())?;
        ours = ours.min(start.elapsed().as_secs_f64());
        theirs = theirs.min(time_pgn_extract(file.path()).unwrap_or(f64::INFINITY));
    }
    println!("plyworks     {ours:.3} s for {count} good games");
    if theirs.is_finite() {
        println!("pgn-extract  {theirs:.3} s, {:.1} times as long", theirs / ours);
    } else {
        println!("pgn-extract is not installed");
    }
    Ok(())
}

fn check(path: &Path) -> Result<usize> {
    Reader::new(File::open(path)?).map(|entry| Ok(usize::from(entry?.error.is_none()))).sum()
}

/// Debian keeps its games off the usual path.
fn time_pgn_extract(path: &Path) -> Option<f64> {
    ["pgn-extract", "/usr/games/pgn-extract"].into_iter().find_map(|program| {
        let start = Instant::now();
        let mut command = Command::new(program);
        command.args(["-s", "-r"]).arg(path).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().ok()?.success().then(|| start.elapsed().as_secs_f64())
    })
}

fn random_games(count: usize, plies: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let game = |_| {
        let mut chess = Chess::default();
        while chess.history().len() < plies && chess.outcome().is_none() {
            let moves = chess.moves();
            chess.play(moves[random.usize(..moves.len())]);
        }
        Game::from(&chess).to_string()
    };
    (0..count).map(game).collect()
}
