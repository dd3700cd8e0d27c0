//! Retrograde analysis: the value of every position, worked out backwards from the end of the game.
//!
//! A forward search cannot prove a draw in a game with cycles, since some line always goes on. Here
//! a draw needs no proof: it is what is left once every win and every loss has been found.
//!
//! [`solve`] is the textbook version, for any game with a key. [`dense`] is the one that builds
//! endgame tables, for a game that can number its positions and take moves back.
//!
//! ```
//! # use plyworks_search::{Game, Keyed, Outcome, Player};
//! # #[derive(Clone)]
//! # struct Heap(u32, Player);
//! # impl Game for Heap {
//! #     type Move = u32;
//! #     type Moves = std::ops::RangeInclusive<u32>;
//! #     type Undo = Self;
//! #     fn to_move(&self) -> Player { self.1 }
//! #     fn moves(&self) -> Self::Moves { 1..=self.0.min(2) }
//! #     fn play(&mut self, taken: u32) -> Self { std::mem::replace(self, Heap(self.0 - taken, !self.1)) }
//! #     fn undo(&mut self, before: Self) { *self = before }
//! #     fn outcome(&self) -> Option<Outcome> { (self.0 == 0).then_some(Outcome::Loss) }
//! # }
//! # impl Keyed for Heap { type Key = (u32, Player); fn key(&self) -> Self::Key { (self.0, self.1) } }
//! use plyworks_search::Limits;
//! use plyworks_search::retrograde::{self, Value};
//!
//! // Each move takes one or two from a heap of 10, and whoever takes the last one wins.
//! let values = retrograde::solve(&Heap(10, Player::First), &Limits::default()).unwrap();
//! assert_eq!(values.of(&Heap(10, Player::First)), Some(Value::Win(7)));
//! assert_eq!(values.of(&Heap(6, Player::Second)), Some(Value::Loss(4)));
//! ```

#[doc(hidden)]
pub mod line;

pub mod dense;

mod back_up;
mod graph;
mod value;

use std::collections::BTreeMap;
use std::hash::Hash;

use rustc_hash::FxHashMap;
pub use value::Value;

use crate::budget::Budget;
use crate::{Keyed, Limits, Stop};

/// Values every position that can arise from `game`. They all have to fit into the memory of
/// `limits`, whose depth plays no part.
///
/// The key has to tell how the game stands, so a rule that depends on the history, such as a draw by
/// repetition, is not taken into account. Play that goes on for ever counts as a draw.
pub fn solve<G: Keyed>(game: &G, limits: &Limits) -> Result<Values<G::Key>, Stop> {
    let graph::Graph { numbers, nodes } = graph::explore(game, &mut Budget::new(limits))?;
    let ends = nodes.iter().filter(|node| node.outcome.is_some()).count();
    Ok(Values { numbers, values: back_up::back_up(&nodes), ends })
}

/// The values of positions whose keys are of the type `K`.
#[derive(Clone, Debug)]
pub struct Values<K> {
    numbers: FxHashMap<K, usize>,
    values: Vec<Value>,
    ends: usize,
}

impl<K: Eq + Hash> Values<K> {
    /// The value for the player to move, if the position is one of these.
    pub fn of(&self, game: &impl Keyed<Key = K>) -> Option<Value> {
        self.numbers.get(&game.key()).map(|&number| self.values[number])
    }

    /// How many positions there are.
    pub fn positions(&self) -> u64 {
        self.values.len() as u64
    }

    /// In how many of them the game is over.
    pub fn ends(&self) -> u64 {
        self.ends as u64
    }

    /// How many positions have each value.
    pub fn census(&self) -> BTreeMap<Value, u64> {
        let mut counts = BTreeMap::new();
        self.values.iter().for_each(|&value| *counts.entry(value).or_default() += 1);
        counts
    }
}
