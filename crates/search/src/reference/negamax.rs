//! Alpha-beta in negamax form: each player maximises a value of their own.

use plyworks_search::{Game, Player};

/// The value of the position for the player to move, and the best move. Start with α = −∞ and
/// β = +∞. The utility is MAX's, as in the other searches.
pub fn negamax<G: Game>(
    game: &mut G,
    mut alpha: f64,
    beta: f64,
    utility: &dyn Fn(&G) -> f64,
) -> (f64, Option<G::Move>) {
    let mover = game.to_move();
    if game.outcome().is_some() {
        return (if mover == Player::First { utility(game) } else { -utility(game) }, None);
    }
    let (mut best, mut best_move) = (-f64::INFINITY, None);
    for mv in game.moves() {
        let undo = game.play(mv);
        let value = match game.to_move() == mover {
            true => negamax(game, alpha, beta, utility).0,
            false => -negamax(game, -beta, -alpha, utility).0,
        };
        game.undo(undo);
        if value > best {
            (best, best_move, alpha) = (value, Some(mv), alpha.max(value));
        }
        if alpha >= beta {
            break;
        }
    }
    (best, best_move)
}
