//! Minimax: visit every node.

use plyworks_search::{Game, Player};

/// The value of the position for MAX, and the best move unless the game is over.
pub fn minimax<G: Game>(game: &mut G, utility: &dyn Fn(&G) -> f64) -> (f64, Option<G::Move>) {
    if game.outcome().is_some() {
        return (utility(game), None);
    }
    let is_max = game.to_move() == Player::First;
    let (mut best, mut best_move) = (if is_max { -f64::INFINITY } else { f64::INFINITY }, None);
    for mv in game.moves() {
        let undo = game.play(mv);
        let (value, _) = minimax(game, utility);
        game.undo(undo);
        if (is_max && value > best) || (!is_max && value < best) {
            (best, best_move) = (value, Some(mv));
        }
    }
    (best, best_move)
}
