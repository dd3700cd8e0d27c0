//! Chooses the null-window searches that show who wins, and how soon.

use super::driver::{Driver, Root};
use super::{Bounds, Distance, Knowledge};
use crate::{Game, Goal, MAX_DEPTH, Player, Stop};

/// The nodes for the first round of searches. Each round has [`GROWTH`] times more.
const FIRST_ALLOWANCE: u64 = 512;
pub(super) const GROWTH: u64 = 4;
/// The search to the end of the game gets this many nodes for each that looks for a short win.
const LONG_SHARE: u64 = 32;

/// A forced win.
#[derive(Clone, Copy)]
pub(super) struct Win {
    pub winner: Player,
    /// Exact under [`Goal::Fastest`], and otherwise an upper bound.
    pub distance: Distance,
}

impl<G: Game, K: Knowledge<G>> Driver<'_, G, K> {
    /// Who wins, or `None` for a draw.
    ///
    /// A search with no limit on the distance can lose itself in a long win beside a short one, and
    /// deepening is wasted on a draw. So the two take turns.
    pub fn verdict(&mut self, game: &G, goal: Goal) -> Result<Option<Win>, Stop> {
        let horizon = Distance::new(self.runner.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH));
        let sides = [game.to_move(), !game.to_move()];
        let mut roots = sides.map(|attacker| self.root(game, attacker));
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            if let Some(side) = roots.iter().position(|root| root.bounds.most <= horizon) {
                if goal == Goal::Fastest {
                    self.shorten(&mut roots[side])?;
                }
                return Ok(Some(Win { winner: sides[side], distance: roots[side].bounds.most }));
            }
            let Some(open) = roots.iter().position(|root| root.bounds.least <= horizon) else {
                let is_drawn = roots.iter().all(|root| root.bounds.least == Distance::NEVER);
                return if is_drawn { Ok(None) } else { Err(Stop::Depth) };
            };
            let longest = roots[open].longest.filter(|&longest| longest <= horizon);
            let for_short_wins = allowance / if longest.is_some() { LONG_SHARE } else { 1 };
            let is_won = self.deepen(&mut roots, horizon, for_short_wins)?;
            if let Some(longest) = longest.filter(|_| !is_won)
                && self.wins(&mut roots[open], longest, allowance)?.is_some()
            {
                continue;
            }
            allowance = allowance.saturating_mul(GROWTH);
        }
    }

    /// Looks for ever longer wins of either side, and tells whether it has found one.
    fn deepen(
        &mut self,
        roots: &mut [Root<K::Node>],
        horizon: Distance,
        allowance: u64,
    ) -> Result<bool, Stop> {
        let end = self.runner.counts.nodes.saturating_add(allowance);
        loop {
            let open = roots.iter_mut().filter(|root| root.bounds.least <= horizon);
            let Some(root) = open.min_by_key(|root| root.bounds.least) else { return Ok(false) };
            match self.wins(
                root,
                root.bounds.least,
                end.saturating_sub(self.runner.counts.nodes),
            )? {
                Some(false) => {}
                answer => return Ok(answer.is_some()),
            }
        }
    }

    /// Finds the exact distance of a proven win. Ruling out a short win is cheap, so the lower bound
    /// climbs until it is half of the upper. From there, each proof of a shorter win builds on the last.
    pub fn shorten(&mut self, root: &mut Root<K::Node>) -> Result<(), Stop> {
        while root.bounds.least < root.bounds.most {
            let Bounds { least, most } = root.bounds;
            let is_far_below = least.to_bits() * 2 < most.to_bits();
            self.wins(root, if is_far_below { least } else { most.nearer() }, u64::MAX)?;
        }
        Ok(())
    }

    /// The attacker's shortest win, if there is one `within` so many plies.
    pub fn shortest_win(
        &mut self,
        game: &G,
        attacker: Player,
        within: Distance,
    ) -> Result<Option<u32>, Stop> {
        let mut roots = [self.root(game, attacker)];
        let is_won = self.deepen(&mut roots, within, u64::MAX)?;
        Ok(roots[0].bounds.most.plies().filter(|_| is_won))
    }
}
