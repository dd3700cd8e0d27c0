//! Fits the weights of the evaluation `patterns`, from nothing but the rules.
//!
//! ```text
//! cargo run --release -p plyworks-othello --example fit_othello -- 8 crates/othello/src/evaluation/weights-8x8.bin
//! ```
//!
//! Each round plays games with the last round's weights, solves their endings, and fits the weights
//! to what it has seen. All that is random has a fixed seed.

mod regression;
mod self_play;

use std::error::Error;
use std::sync::Arc;

use plyworks_othello::Othello;
use plyworks_othello::fitting::Model;
use regression::Regression;
use self_play::SelfPlay;

/// The games of each round, and how many plies its players look ahead.
const ROUNDS: [(usize, u32); 8] = [
    (2_000, 1),
    (2_000, 2),
    (4_000, 2),
    (8_000, 2),
    (16_000, 2),
    (32_000, 2),
    (64_000, 2),
    (100_000, 2),
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (side, path) = match &arguments[..] {
        [side, path] if side == "6" || side == "8" => (side, path),
        _ => return Err("give the side of the board, 6 or 8, and the file to write".into()),
    };
    let (start, side) = (Othello::new(side.parse()?)?, side.parse()?);
    let mut random = fastrand::Rng::with_seed(1);
    let (mut regression, mut earlier) = (Regression::new(side), Vec::new());
    for (games, depth) in ROUNDS {
        let model = Arc::new(Model::new(side, &regression.file()));
        let mut players = SelfPlay::new(start, model, depth);
        let fresh = Vec::from_iter((0..games).flat_map(|_| players.game(&mut random)));
        println!("{games} games: the weights so far err by {:.2} discs", regression.error(&fresh));
        earlier.extend(&fresh);
        regression.fit(&mut earlier, &mut random);
        earlier = fresh;
        std::fs::write(path, regression.file())?;
    }
    Ok(())
}
