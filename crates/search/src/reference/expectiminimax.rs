//! Expectiminimax: minimax, with the mean at chance nodes.

use plyworks_search::Player::{First, Second};
use plyworks_search::chance::{ChanceGame, Turn};

/// The expected value of the position for MAX, and the best move if a player is to move. It fails
/// where the game cannot give a payoff.
pub fn expectiminimax<G: ChanceGame>(game: &mut G) -> Result<(f64, Option<G::Move>), String> {
    let turn = game.turn();
    let (mut best, mut best_move) = match turn {
        Turn::Over => return Ok((game.payoff()?, None)),
        Turn::Player(First) => (-f64::INFINITY, None),
        Turn::Player(Second) => (f64::INFINITY, None),
        _ => (0.0, None),
    };
    for mv in game.moves() {
        let undo = game.play(mv);
        let result = expectiminimax(game);
        game.undo(undo);
        let (value, _) = result?;
        match turn {
            Turn::Player(First) if value > best => (best, best_move) = (value, Some(mv)),
            Turn::Player(Second) if value < best => (best, best_move) = (value, Some(mv)),
            Turn::Chance => best += game.probability(mv) * value,
            _ => {}
        }
    }
    Ok((best, best_move))
}
