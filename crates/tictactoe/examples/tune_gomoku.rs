//! Fits gomoku's weights to the engine's games against itself, and prints them.
//!
//! ```sh
//! cargo run --release --example tune_gomoku -- GAMES NODES SEED > weights.txt
//! ```

use plyworks_tictactoe::gomoku::tuning;
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|text| text.parse()).collect();
    let [games, nodes, seed] = numbers?[..] else {
        return Err("give the games, the nodes for each move, and a seed".into());
    };
    let seeds = (0..games).into_par_iter().map(|game| seed << 32 | game);
    let samples: Vec<_> = seeds.flat_map_iter(|seed| tuning::play_game(seed, nodes)).collect();
    eprintln!("{} positions", samples.len());
    print!("{}", tuning::fit(samples));
    Ok(())
}
