//! Minimax on a typed tree, called and counted. `cargo run --example first_search`

use plyworks_search::reference::minimax;
use plyworks_search::reference::utility;
use plyworks_search::tree::{Tree, Values};
use plyworks_search::{Notation, record};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = "[[3,12,8],[2,4,6],[14,5,2]]".parse::<Tree>()?.game()?;

    let (value, best_move) = minimax(&mut game, &utility(Values));
    let name = best_move.map_or("none".into(), |mv| game.move_name(mv));
    println!("value {value}, best move {name}");

    let counts = record::run(&game, &utility(Values), minimax).counts;
    println!("{} nodes, {} leaves", counts.nodes, counts.leaves);
    Ok(())
}
