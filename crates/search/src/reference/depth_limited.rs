//! Depth-limited minimax: stop at the horizon, and evaluate.

use plyworks_search::{Game, Player};

/// The value for MAX and the best move, as far as `depth` plies show. `evaluate` gives the utility of
/// a finished game, and an estimate of it for any other position.
pub fn depth_limited<G: Game>(
    game: &mut G,
    depth: u32,
    evaluate: &dyn Fn(&G) -> f64,
) -> (f64, Option<G::Move>) {
    if depth == 0 || game.outcome().is_some() {
        return (evaluate(game), None);
    }
    let is_max = game.to_move() == Player::First;
    let (mut best, mut best_move) = (if is_max { -f64::INFINITY } else { f64::INFINITY }, None);
    for mv in game.moves() {
        let undo = game.play(mv);
        let (value, _) = depth_limited(game, depth - 1, evaluate);
        game.undo(undo);
        if (is_max && value > best) || (!is_max && value < best) {
            (best, best_move) = (value, Some(mv));
        }
    }
    (best, best_move)
}
