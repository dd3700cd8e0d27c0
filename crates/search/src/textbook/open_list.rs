//! The OPEN list of SSS*: a priority queue from which a whole subtree can be struck.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Included, Unbounded};

use crate::walk::{Halted, Walk};
use crate::{Real, Score};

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
    index: Index,
    /// The states, with gaps where some have been taken out.
    slots: Vec<Option<State<W>>>,
    free_slots: Vec<usize>,
}

impl<W: Walk> OpenList<W> {
    pub fn new() -> Self {
        Self { index: Index::default(), slots: Vec::new(), free_slots: Vec::new() }
    }

    pub fn push(&mut self, walk: &mut W, state: State<W>) -> Result<(), Halted> {
        walk.claim(state.bytes())?;
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.index.insert(&state.path.places, Real::of(state.merit.to_f64()), slot);
        self.slots[slot] = Some(state);
        Ok(())
    }

    /// Takes the state of highest merit. Among equals it takes the leftmost, without which SSS*
    /// could value a leaf that alpha-beta skips.
    pub fn pop(&mut self, walk: &mut W) -> Option<State<W>> {
        let slot = self.index.remove_best()?;
        self.take(walk, slot)
    }

    /// Strikes out every state below a node.
    pub fn purge(&mut self, walk: &mut W, node: &Path<W::Move>) {
        while let Some(slot) = self.index.remove_one_below(&node.places) {
            self.take(walk, slot);
        }
    }

    fn take(&mut self, walk: &mut W, slot: usize) -> Option<State<W>> {
        self.free_slots.push(slot);
        self.slots[slot].take().inspect(|state| walk.budget().release(state.bytes()))
    }
}

/// Finds a state's slot by merit and by place. It is not generic, so it is compiled only once.
#[derive(Default)]
struct Index {
    by_merit: BTreeSet<(Reverse<Real>, Vec<u32>)>,
    by_place: BTreeMap<Vec<u32>, (Real, usize)>,
}

impl Index {
    fn insert(&mut self, places: &[u32], merit: Real, slot: usize) {
        self.by_merit.insert((Reverse(merit), places.into()));
        self.by_place.insert(places.into(), (merit, slot));
    }

    fn remove_best(&mut self) -> Option<usize> {
        let (_, places) = self.by_merit.pop_first()?;
        self.by_place.remove(&places).map(|(_, slot)| slot)
    }

    fn remove_one_below(&mut self, node: &[u32]) -> Option<usize> {
        let (places, _) = self.by_place.range::<[u32], _>((Included(node), Unbounded)).next()?;
        let places = places.starts_with(node).then(|| places.clone())?;
        let (merit, slot) = self.by_place.remove(&places)?;
        self.by_merit.remove(&(Reverse(merit), places));
        Some(slot)
    }
}
