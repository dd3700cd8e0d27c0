//! The OPEN list of SSS*: a priority queue from which a whole subtree can be struck.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::walk::{Halted, Walk};

/// A node, as the way to it from the root.
#[derive(Clone)]
pub struct Path<M> {
    /// Each move's place among its siblings. In dictionary order, these run from left to right.
    places: Vec<u32>,
    pub moves: Vec<M>,
}

impl<M: Copy> Path<M> {
    pub fn root() -> Self {
        Self { places: Vec::new(), moves: Vec::new() }
    }

    pub fn child(&self, place: usize, mv: M) -> Self {
        Self {
            places: [&self.places[..], &[place as u32]].concat(),
            moves: [&self.moves[..], &[mv]].concat(),
        }
    }

    /// The parent, and this node's place and move there.
    pub fn split(mut self) -> Option<(Self, usize, M)> {
        let (place, mv) = (self.places.pop()?, self.moves.pop()?);
        Some((self, place as usize, mv))
    }
}

pub struct State<W: Walk> {
    pub path: Path<W::Move>,
    pub solved: bool,
    /// An upper bound on what MAX gets from any strategy that this state stands for.
    pub merit: W::Score,
}

impl<W: Walk> State<W> {
    /// Its memory in the list: B-tree nodes may be half empty, and the places are kept three times.
    fn bytes(&self) -> usize {
        4 * size_of::<Self>()
            + self.path.moves.len() * (3 * size_of::<u32>() + size_of::<W::Move>())
    }
}

pub struct OpenList<W: Walk> {
    by_merit: BTreeSet<(Reverse<W::Score>, Vec<u32>)>,
    by_place: BTreeMap<Vec<u32>, State<W>>,
}

impl<W: Walk> OpenList<W> {
    pub fn new() -> Self {
        Self { by_merit: BTreeSet::new(), by_place: BTreeMap::new() }
    }

    pub fn push(&mut self, walk: &mut W, state: State<W>) -> Result<(), Halted> {
        walk.claim(state.bytes())?;
        self.by_merit.insert((Reverse(state.merit), state.path.places.clone()));
        self.by_place.insert(state.path.places.clone(), state);
        Ok(())
    }

    /// Takes the state of highest merit. Among equals it takes the leftmost, without which SSS*
    /// could value a leaf that alpha-beta skips.
    pub fn pop(&mut self, walk: &mut W) -> Option<State<W>> {
        let (_, places) = self.by_merit.first()?.clone();
        self.remove(walk, places)
    }

    /// Strikes out every state below a node.
    pub fn purge(&mut self, walk: &mut W, node: &Path<W::Move>) {
        while let Some((places, _)) = self.by_place.range(node.places.clone()..).next()
            && places.starts_with(&node.places)
        {
            self.remove(walk, places.clone());
        }
    }

    fn remove(&mut self, walk: &mut W, places: Vec<u32>) -> Option<State<W>> {
        let state = self.by_place.remove(&places)?;
        self.by_merit.remove(&(Reverse(state.merit), places));
        walk.budget().release(state.bytes());
        Some(state)
    }
}
