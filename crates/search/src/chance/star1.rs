//! Star1, after Ballard: alpha-beta through chance nodes, where the payoffs are bounded.

use super::{ChanceGame, Dealt, Sum};
use crate::walk::{Best, Depth, Searched, Walk};
use crate::{Event, Score, Window};

/// Alpha-beta at the players' nodes. `payoffs` are the first player's least and most.
pub fn star1<C: ChanceGame, W>(
    walk: &mut W,
    payoffs: Window<f64>,
    depth: Depth,
    mut window: Window<W::Score>,
) -> Searched<W>
where
    W: Walk<Game = Dealt<C>, Move = C::Move>,
{
    if let Some(value) = walk.enter(depth, window)? {
        return Ok(value);
    }
    if walk.game().is_chance() {
        return chance_node(walk, payoffs, depth, window);
    }
    let mut best = Best::none();
    for (tried, mv) in walk.moves(depth)?.enumerate() {
        let value =
            walk.child(mv, window, |walk, window| star1(walk, payoffs, depth.next(), window))?;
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

/// Cuts off once the mean must lie outside the window, however the unseen children turn out.
fn chance_node<C: ChanceGame, W>(
    walk: &mut W,
    payoffs: Window<f64>,
    depth: Depth,
    window: Window<W::Score>,
) -> Searched<W>
where
    W: Walk<Game = Dealt<C>, Move = C::Move>,
{
    let (Window { alpha, beta }, Window { alpha: least, beta: most }) = (window.to_f64(), payoffs);
    let worth = |value| Best::without_move(W::Score::from_f64(value));
    let (mut sum, mut odds_left) = (Sum::default(), Sum::default().plus(1.0));
    let mut mean = worth(0.0);
    let mut moves = walk.moves(depth)?.enumerate().peekable();
    while let Some((tried, mv)) = moves.next() {
        let probability = walk.game().0.probability(mv);
        odds_left = odds_left.plus(-probability);
        // The least and the most that the children after this one can add.
        let unseen = moves.peek().map(|_| odds_left.value().max(f64::MIN_POSITIVE));
        let [worst, best] = [least, most].map(|payoff| unseen.map_or(0.0, |odds| odds * payoff));
        // The values of this child at which the mean is bound to leave the window.
        let too_low = sum.plus(best).plus(-alpha).over(-probability).value();
        let too_high = sum.plus(worst).plus(-beta).over(-probability).value();
        let narrowed =
            Window::from_f64(Window { alpha: too_low.max(least), beta: too_high.min(most) });

        let child =
            walk.child(mv, narrowed, |walk, window| star1(walk, payoffs, depth.next(), window))?;
        let value = child.to_f64();
        sum = sum.plus(probability * value);
        let mean_with = |rest| sum.plus(rest).value();
        walk.note(|| Event::Range { least: mean_with(worst), most: mean_with(best) });
        if value <= too_low || value >= too_high {
            // `min` and `max` keep a rounding error from putting the bound back inside the window.
            let bound = match value <= too_low {
                true => worth(mean_with(best).min(alpha)),
                false => worth(mean_with(worst).max(beta)),
            };
            walk.note_cutoff(bound, window, tried);
            return Ok(bound.value);
        }
        mean = worth(if unseen.is_some() { sum.so_far() } else { sum.value() });
        walk.note_update(mean, window);
    }
    Ok(mean.value)
}
