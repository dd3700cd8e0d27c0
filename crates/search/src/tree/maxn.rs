//! Max^n, after Luckhardt and Irani: minimax for any number of players, each with a payoff.

use std::cell::RefCell;

use super::{Layer, Tree, TreeGame, Values};
use crate::chance::{ChanceGame, Sum};
use crate::textbook::{Algorithm, Answer, Answered, Certainty};
use crate::trace::{Trace, View};
use crate::walk::{Depth, Halted, Walk};
use crate::{Conventions, Direction, Event, Limits, Report, Search, SearchError, Window};

/// A node's payoffs, and the moves that lead to them, the last one first.
type Found = (Vec<f64>, Vec<u32>);

/// The player to move takes the child in which their own payoff is greatest; of equals, the first.
/// Nothing is pruned, since one player's loss need not be another's gain.
fn maxn<W: Walk<Game = TreeGame, Move = u32>>(walk: &mut W, depth: Depth) -> Result<Found, Halted> {
    let (tree, at) = (walk.game().0.tree.clone(), walk.game().0.at);
    if walk.enter(depth, Window::infinite())?.is_some() {
        return Ok((tree.node(at).payoffs.to_vec(), Vec::new()));
    } else if tree.layer(at) == Layer::Chance {
        return Ok((means(walk, depth)?, Vec::new()));
    }
    let (mover, mut best) = (usize::from(tree.node(at).mover), Found::default());
    for mv in walk.moves(depth)? {
        let (payoffs, mut line) = walk.after(mv, |walk| maxn(walk, depth.next()))?;
        let is_taken = best.1.is_empty() || payoffs.get(mover) > best.0.get(mover);
        if is_taken {
            line.push(mv);
            best = (payoffs, line);
        }
        walk.note(|| Event::Payoffs { payoffs: &best.0, is_taken });
    }
    Ok(best)
}

/// Where chance moves, each player gets the mean.
fn means<W: Walk<Game = TreeGame, Move = u32>>(
    walk: &mut W,
    depth: Depth,
) -> Result<Vec<f64>, Halted> {
    let (mut sums, mut means) = (Vec::new(), Vec::new());
    for mv in walk.moves(depth)? {
        let probability = walk.game().0.probability(mv);
        let (payoffs, _) = walk.after(mv, |walk| maxn(walk, depth.next()))?;
        sums.resize(payoffs.len(), Sum::default());
        sums.iter_mut()
            .zip(payoffs)
            .for_each(|(sum, payoff)| *sum = sum.plus(probability * payoff));
        means = sums.iter().map(|sum| sum.value()).collect();
        walk.note(|| Event::Payoffs { payoffs: &means, is_taken: true });
    }
    Ok(means)
}

/// Max^n on a tree whose leaves are tuples. The result is in [`Report::payoffs`].
pub struct Maxn {
    search: Search<TreeGame, Values>,
    payoffs: RefCell<Vec<f64>>,
}

impl Maxn {
    /// A search that starts each list of moves from that end.
    pub fn new(tree: &Tree, limits: Limits, direction: Direction) -> Self {
        let search = Search::new(tree.shape()).evaluation(Values).limits(limits);
        let conventions = Conventions { direction, ..Conventions::default() };
        Self { search: search.conventions(conventions), payoffs: RefCell::default() }
    }

    /// Runs the search, and with a view records each step.
    pub fn run(&self, view: Option<View>) -> Result<(Report<u32>, Option<Trace>), SearchError> {
        let (report, trace) = match view {
            Some(view) => {
                self.search.trace(self, view).map(|(report, trace)| (report, Some(trace)))?
            }
            None => (self.search.observe(self, &mut |_: Event<'_, u32>| ())?, None),
        };
        Ok((Report { payoffs: self.payoffs.take(), ..report }, trace))
    }
}

impl Algorithm<TreeGame> for Maxn {
    fn search<W>(&self, walk: &mut W, depth: Depth, _: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = TreeGame, Move = u32>,
    {
        let (payoffs, mut line) = maxn(walk, depth)?;
        line.reverse();
        let value = walk.game().for_mover(payoffs.first().copied().unwrap_or_default());
        self.payoffs.replace(payoffs);
        Ok(Answer { value, line, depth: None, certainty: Certainty::Average })
    }
}
