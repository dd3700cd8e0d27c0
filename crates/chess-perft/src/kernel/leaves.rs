//! Collects the boards whose replies must be counted, until there are enough to fill vectors.

use plyworks_chess::{Color, Cpu};

use super::batch::{Batch, CAPACITY, LANES, whole_vectors};
use super::board::Board;
use super::replies::replies;

/// With fewer boards than this in the batch, the moves of any parent still fit.
const ENOUGH: usize = 96;

/// A queue of boards, all with the same side to move.
pub struct Leaves<'a> {
    batch: &'a mut Batch<{ Board::WORDS }>,
    len: usize,
    us: Color,
    cpu: Cpu,
}

impl<'a> Leaves<'a> {
    #[inline(always)]
    pub fn new(batch: &'a mut Batch<{ Board::WORDS }>, us: Color, cpu: Cpu) -> Self {
        Self { batch, len: 0, us, cpu }
    }

    #[inline(always)]
    pub fn push(&mut self, board: Board) {
        debug_assert!(self.len < CAPACITY);
        self.batch.set(self.len % CAPACITY, board);
        self.len += 1;
    }

    /// Makes room for one more parent's moves. Returns the replies of the boards that had to go.
    #[inline(always)]
    pub fn make_room(&mut self) -> u64 {
        if self.len >= ENOUGH { self.count_whole_vectors() } else { 0 }
    }

    /// Counts as many boards as fill whole vectors, and keeps the rest.
    #[inline(always)]
    fn count_whole_vectors(&mut self) -> u64 {
        let (batch, us, rest) = (&*self.batch, self.us, self.len % LANES);
        let counted = self.len - rest;
        let nodes = self.cpu.run(
            #[inline(always)]
            || {
                let mut nodes = 0;
                for row in whole_vectors(counted) {
                    nodes += replies(batch.get(row), us);
                }
                nodes
            },
        );
        self.len = 0;
        for row in counted..counted + rest {
            self.push(self.batch.get(row));
        }
        nodes
    }

    /// Fills the last vector with empty boards, which have no moves.
    #[inline(always)]
    pub fn count_all(mut self) -> u64 {
        while !self.len.is_multiple_of(LANES) {
            self.push(Board::default());
        }
        self.count_whole_vectors()
    }
}
