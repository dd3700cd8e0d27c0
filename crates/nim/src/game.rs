//! The rules.

use plyworks_search::{Game, Keyed, Outcome, Player, Symmetric};

pub(crate) const MOST_HEAPS: usize = 10;

/// A position of Nim, with the rules that it is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    /// Those from `heap_count` on are empty.
    pub(crate) heaps: [u8; MOST_HEAPS],
    pub(crate) heap_count: u8,
    /// The largest heap at the start, which keeps every picture of a game the same size.
    pub(crate) height: u8,
    pub(crate) most_taken: u8,
    /// Whether whoever takes the last object loses.
    pub(crate) is_misere: bool,
    pub(crate) to_move: Player,
}

/// A move: so many objects from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    /// Which heap, from 0.
    pub heap: u8,
    /// How many objects.
    pub count: u8,
}

impl Nim {
    /// The number of objects in each heap.
    pub fn heaps(&self) -> &[u8] {
        &self.heaps[..self.heap_count.into()]
    }

    pub(crate) fn objects(&self) -> u32 {
        self.heaps.iter().copied().map(u32::from).sum()
    }

    /// The order of the heaps makes no difference to the game.
    pub(crate) fn sorted_heaps(&self) -> [u8; MOST_HEAPS] {
        let mut heaps = self.heaps;
        heaps[..self.heap_count.into()].sort_unstable();
        heaps
    }

    pub(crate) fn takes(&self) -> impl Iterator<Item = Take> {
        self.heaps().iter().zip(0..).flat_map(|(&size, heap)| {
            (1..=size.min(self.most_taken)).map(move |count| Take { heap, count })
        })
    }
}

impl Game for Nim {
    type Move = Take;
    type Moves = Vec<Take>;
    type Undo = Take;

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn moves(&self) -> Vec<Take> {
        self.takes().collect()
    }

    fn play(&mut self, take: Take) -> Take {
        self.heaps[usize::from(take.heap)] -= take.count;
        self.to_move = !self.to_move;
        take
    }

    fn undo(&mut self, take: Take) {
        self.heaps[usize::from(take.heap)] += take.count;
        self.to_move = !self.to_move;
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = if self.is_misere { Outcome::Win } else { Outcome::Loss };
        (self.heaps == [0; MOST_HEAPS]).then_some(outcome)
    }
}

impl Keyed for Nim {
    type Key = ([u8; MOST_HEAPS], Player);

    fn key(&self) -> Self::Key {
        (self.heaps, self.to_move)
    }
}

impl Symmetric for Nim {
    fn canonical_key(&self) -> Self::Key {
        (self.sorted_heaps(), self.to_move)
    }
}
