//! What the referee costs: games of tic-tac-toe between two programs that answer at once.
//!
//! This file is those programs too, when it is started with the word `player`.

use std::time::Instant;

use plyworks_lab::{AnyGame, Match, Setup};
use plyworks_search::Watch;

const GAMES: u32 = 10_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if std::env::args().any(|word| word == "player") {
        for line in std::io::stdin().lines() {
            println!("{}", serde_json::from_str::<serde_json::Value>(&line?)?["legal"][0]);
        }
        return Ok(());
    }
    let player = format!("program:'{}' player", std::env::current_exe()?.display());
    let mut contest = Match::new(player.parse()?, player.parse()?);
    contest.games = GAMES;
    let (start, began) = (AnyGame::open("tictactoe", &Setup::default())?, Instant::now());
    contest.play(&start, &Watch::new(), |game| assert_eq!(game.forfeit(), None))?;
    println!("{:.0} games a second", f64::from(GAMES) / began.elapsed().as_secs_f64());
    Ok(())
}
