//! Counting a game rather than playing it: its paths, its positions and its endings.

use std::ops::AddAssign;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::budget::{Budget, map_entry_bytes};
use crate::{DeadEnd, Game, Keyed, Limits, MAX_DEPTH, Outcome, Player, Stop, Symmetric};

/// The number of ways to play exactly `depth` more moves. A game that ends sooner is not counted.
pub fn perft<G: Game>(game: &G, depth: u32, limits: &Limits) -> Result<u64, Stop> {
    fn paths<G: Game>(game: &mut G, depth: u32, budget: &mut Budget) -> Result<u64, Stop> {
        budget.spend_node()?;
        match depth {
            0 => Ok(1),
            _ if game.outcome().is_some() => Ok(0),
            1 => count_moves(game),
            _ => sum_over_moves(game, |game| paths(game, depth - 1, budget)),
        }
    }
    paths(&mut game.clone(), within_reach(depth)?, &mut Budget::new(limits))
}

/// The number of different positions after exactly `depth` more moves.
pub fn distinct<G: Keyed>(game: &G, depth: u32, limits: &Limits) -> Result<u64, Stop> {
    fn unseen<G: Keyed>(
        game: &mut G,
        depth: u32,
        seen: &mut FxHashSet<(G::Key, u32)>,
        budget: &mut Budget,
    ) -> Result<u64, Stop> {
        budget.spend_node()?;
        if !seen.insert((game.key(), depth)) {
            return Ok(0);
        }
        budget.claim(map_entry_bytes::<(G::Key, u32)>())?;
        match depth {
            0 => Ok(1),
            _ if game.outcome().is_some() => Ok(0),
            _ => sum_over_moves(game, |game| unseen(game, depth - 1, seen, budget)),
        }
    }
    let (seen, budget) = (&mut FxHashSet::default(), &mut Budget::new(limits));
    unseen(&mut game.clone(), within_reach(depth)?, seen, budget)
}

/// The way to the position at which a count to this depth has ended with [`Stop::NoMoves`].
pub fn dead_end<G: Keyed>(game: &G, depth: u32) -> Option<DeadEnd> {
    fn find<G: Keyed>(
        game: &mut G,
        depth: u32,
        seen: &mut FxHashSet<(G::Key, u32)>,
    ) -> Option<DeadEnd> {
        if depth == 0 || game.outcome().is_some() || !seen.insert((game.key(), depth)) {
            return None;
        }
        let mut moves = game.moves().into_iter().peekable();
        if moves.peek().is_none() {
            return Some(DeadEnd::default());
        }
        moves.find_map(|mv| {
            let undo = game.play(mv);
            let found = find(game, depth - 1, seen);
            game.undo(undo);
            let mut dead_end = found?;
            dead_end.prepend(game, mv);
            Some(dead_end)
        })
    }
    find(&mut game.clone(), depth.min(MAX_DEPTH), &mut FxHashSet::default())
}

/// The size of a game tree, and how its games end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The tree's nodes and leaves.
    pub tree: TreeSize,
    /// The different positions in it.
    pub positions: u64,
    /// The same, counting mirror images once; `None` if the game has no symmetry.
    pub positions_up_to_symmetry: Option<u64>,
}

/// Counts of paths: a position that is reached in two ways counts twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TreeSize {
    /// All nodes, the root too.
    pub nodes: u128,
    /// Games that the first player wins.
    pub first_wins: u128,
    /// Games that the second player wins. In a puzzle, these are the dead ends.
    pub second_wins: u128,
    /// Drawn games.
    pub draws: u128,
}

impl TreeSize {
    /// The games that are played to their end.
    pub fn games(&self) -> u128 {
        self.first_wins + self.second_wins + self.draws
    }
}

impl AddAssign for TreeSize {
    fn add_assign(&mut self, other: Self) {
        self.nodes = self.nodes.saturating_add(other.nodes);
        self.first_wins = self.first_wins.saturating_add(other.first_wins);
        self.second_wins = self.second_wins.saturating_add(other.second_wins);
        self.draws = self.draws.saturating_add(other.draws);
    }
}

/// Counts the game to its end, or to the depth in `limits`. Each position is expanded once for each
/// depth at which it occurs. A tree of 2^128 nodes or more ends with [`Stop::Nodes`].
pub fn census<G: Keyed>(game: &G, limits: &Limits) -> Result<Census, Stop> {
    CensusTaker::new(limits, None).take(game, limits)
}

/// [`census`], with the positions also counted up to symmetry.
pub fn census_with_symmetry<G: Symmetric>(game: &G, limits: &Limits) -> Result<Census, Stop> {
    CensusTaker::new(limits, Some(G::canonical_key)).take(game, limits)
}

struct CensusTaker<G: Keyed> {
    subtrees: FxHashMap<(G::Key, u32), TreeSize>,
    positions: FxHashSet<G::Key>,
    classes: FxHashSet<G::Key>,
    canonical_key: Option<fn(&G) -> G::Key>,
    budget: Budget,
    has_depth_limit: bool,
}

impl<G: Keyed> CensusTaker<G> {
    const BYTES_A_POSITION: usize =
        map_entry_bytes::<((G::Key, u32), TreeSize)>() + 2 * map_entry_bytes::<G::Key>();

    fn new(limits: &Limits, canonical_key: Option<fn(&G) -> G::Key>) -> Self {
        Self {
            subtrees: FxHashMap::default(),
            positions: FxHashSet::default(),
            classes: FxHashSet::default(),
            canonical_key,
            budget: Budget::new(limits),
            has_depth_limit: limits.depth.is_some(),
        }
    }

    fn take(mut self, game: &G, limits: &Limits) -> Result<Census, Stop> {
        let tree =
            self.size(&mut game.clone(), within_reach(limits.depth.unwrap_or(MAX_DEPTH))?)?;
        if tree.nodes == u128::MAX {
            return Err(Stop::Nodes);
        }
        let positions_up_to_symmetry = self.canonical_key.map(|_| self.classes.len() as u64);
        Ok(Census { tree, positions: self.positions.len() as u64, positions_up_to_symmetry })
    }

    fn size(&mut self, game: &mut G, depth: u32) -> Result<TreeSize, Stop> {
        self.budget.spend_node()?;
        if let Some(&known) = self.subtrees.get(&(game.key(), depth)) {
            return Ok(known);
        }
        self.budget.claim(Self::BYTES_A_POSITION)?;
        self.positions.insert(game.key());
        self.classes.extend(self.canonical_key.map(|canonical_key| canonical_key(game)));

        let mut size = TreeSize { nodes: 1, ..TreeSize::default() };
        let for_first =
            |outcome: Outcome| if game.to_move() == Player::First { outcome } else { -outcome };
        match game.outcome().map(for_first) {
            Some(Outcome::Win) => size.first_wins = 1,
            Some(Outcome::Loss) => size.second_wins = 1,
            Some(Outcome::Draw) => size.draws = 1,
            None if depth > 0 => size += sum_over_moves(game, |game| self.size(game, depth - 1))?,
            None if self.has_depth_limit => {}
            None => return Err(Stop::Depth),
        }
        self.subtrees.insert((game.key(), depth), size);
        Ok(size)
    }
}

fn count_moves(game: &impl Game) -> Result<u64, Stop> {
    Some(game.moves().into_iter().count() as u64).filter(|&moves| moves > 0).ok_or(Stop::NoMoves)
}

fn sum_over_moves<G: Game, T: Default + AddAssign>(
    game: &mut G,
    mut count: impl FnMut(&mut G) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let (mut sum, mut has_moves) = (T::default(), false);
    for mv in game.moves() {
        let undo = game.play(mv);
        sum += count(game)?;
        game.undo(undo);
        has_moves = true;
    }
    if has_moves { Ok(sum) } else { Err(Stop::NoMoves) }
}

fn within_reach(depth: u32) -> Result<u32, Stop> {
    if depth <= MAX_DEPTH { Ok(depth) } else { Err(Stop::Depth) }
}
