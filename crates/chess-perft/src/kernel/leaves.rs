//! Collects the boards with one ply to go, and counts White's moves on them a batch at a time.

use plyworks_chess::Color;
use plyworks_search::Cpu;

use super::batch::{Batch, LANES};
use super::board::Board;
use super::castling::{Wing, Wings};
use super::expand::Sink;
use super::legal::Legal;

/// Few enough to stay in the fastest cache.
const BOARDS: usize = 128;

pub type LeafBatch = Batch<{ Board::WORDS }, { BOARDS + LANES }>;

pub struct Leaves<'a> {
    batch: &'a mut LeafBatch,
    len: usize,
    nodes: u64,
    wings: Wings,
    cpu: Cpu,
}

impl<'a> Leaves<'a> {
    #[inline(always)]
    pub fn new(batch: &'a mut LeafBatch, root: Board, cpu: Cpu) -> Self {
        Self { batch, len: 0, nodes: 0, wings: Wing::both(root, Color::White), cpu }
    }

    /// The moves of all the boards that were added.
    #[inline(always)]
    pub fn total(self) -> u64 {
        self.batch.pad(self.len);
        self.nodes + count_moves(self.batch, self.len, self.wings, self.cpu)
    }
}

impl Sink for Leaves<'_> {
    #[inline(always)]
    fn child(&mut self, board: Board) {
        if self.len >= BOARDS {
            self.nodes += count_moves(self.batch, BOARDS, self.wings, self.cpu);
            self.len = 0;
        }
        self.batch.set(self.len, board);
        self.len += 1;
    }

    #[inline(always)]
    fn grandchild(&mut self, _: Board) {
        self.nodes += 1;
    }
}

/// It runs once for a whole batch, and is kept out of the way of the loops that fill one.
#[cold]
#[inline(never)]
fn count_moves(batch: &LeafBatch, len: usize, wings: Wings, cpu: Cpu) -> u64 {
    cpu.run_in_lanes(
        #[inline(always)]
        |lanes| {
            let mut nodes = 0;
            for row in batch.whole_vectors(len, lanes) {
                nodes += Legal::new(batch.get(row), Color::White).count(&wings);
            }
            nodes
        },
    )
}
