//! Quiescence: do not estimate a position in the middle of an exchange.

use crate::walk::{Best, Depth, Instrumentation, Searched, Walk, Walker};
use crate::{Evaluation, Event, Game, Hints, MAX_DEPTH, Score, Window, sort};

/// The value of a node at or beyond the horizon, which has been visited and whose game is not over.
///
/// It is alpha-beta over the noisy moves alone. Nobody is forced to capture, so the player may
/// "stand pat" on the estimate, unless there is a threat that has to be answered.
pub fn quiescence<'a, G: Game, E: Evaluation<G>, H: Hints<G>, M: Instrumentation<G, E>>(
    walk: &mut Walker<'a, G, E, H, M>,
    depth: Depth,
    mut window: Window<E::Score>,
) -> Searched<Walker<'a, G, E, H, M>> {
    let estimate = walk.estimate()?;
    let may_stand = !walk.hints().must_respond(walk.game());
    let is_enough = may_stand && estimate >= window.beta || depth.ply == MAX_DEPTH;
    let moves = if is_enough { Vec::new() } else { moves_to_follow(walk, may_stand) };
    if moves.is_empty() {
        return Ok(walk.leaf(estimate, depth));
    }
    walk.note(|| Event::Expand(&moves));

    let mut best = Best::none();
    if may_stand {
        best = Best::without_move(estimate);
        window.alpha = window.alpha.max(estimate);
        walk.note(|| Event::StandPat(estimate.to_f64()));
    }
    for (tried, &mv) in moves.iter().enumerate() {
        let value =
            walk.child(mv, window, |walk, window| match walk.visit(depth.next(), window)? {
                Some(result) => Ok(result),
                None => quiescence(walk, depth.next(), window),
            })?;
        best.consider(mv, value);
        if value >= window.beta {
            walk.note_cutoff(best, window, tried);
            break;
        }
        window.alpha = window.alpha.max(value);
        walk.note_update(best, window);
    }
    Ok(best.value)
}

/// Always ordered by the hints: unordered, a long exchange swamps the rest of the search.
fn moves_to_follow<W: Walk>(walk: &W, only_noisy: bool) -> Vec<W::Move> {
    let (game, hints) = (walk.game(), walk.hints());
    let follows = |&mv: &W::Move| !only_noisy || hints.is_noisy(game, mv);
    let mut moves: Vec<_> = game.moves().into_iter().filter(follows).collect();
    sort::highest_first(&mut moves, |&mv| hints.promise(game, mv));
    moves
}
