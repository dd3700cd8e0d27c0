//! Alpha-beta with MAX and MIN nodes.

use plyworks_search::{Game, Player};

/// The value of the position for MAX, and the best move. Start with α = −∞ and β = +∞.
///
/// It is fail-soft: a result of at most α is an upper bound, and one of at least β a lower bound.
pub fn alpha_beta<G: Game>(
    game: &mut G,
    mut alpha: f64,
    mut beta: f64,
    utility: &dyn Fn(&G) -> f64,
) -> (f64, Option<G::Move>) {
    if game.outcome().is_some() {
        return (utility(game), None);
    }
    let is_max = game.to_move() == Player::First;
    let (mut best, mut best_move) = (if is_max { -f64::INFINITY } else { f64::INFINITY }, None);
    for mv in game.moves() {
        let undo = game.play(mv);
        let (value, _) = alpha_beta(game, alpha, beta, utility);
        game.undo(undo);
        if is_max && value > best {
            (best, best_move, alpha) = (value, Some(mv), alpha.max(value));
        } else if !is_max && value < best {
            (best, best_move, beta) = (value, Some(mv), beta.min(value));
        }
        if alpha >= beta {
            break;
        }
    }
    (best, best_move)
}
