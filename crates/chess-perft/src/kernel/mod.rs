//! The last three plies of a count, where nearly all the time goes.
//!
//! ```text
//! root      White's moves are played
//! parents   most of Black's moves are settled by a forecast, and the others are played
//! leaves    White's moves are counted
//! ```
//!
//! The board is first turned so that White makes the last ply, which makes every colour a constant.
//! Moves are found and counted for several boards at once; only playing them is done one by one.

mod batch;
mod board;
mod castling;
mod direction;
mod expand;
mod forecast;
mod lanes;
mod leaves;
mod legal;

use std::cell::RefCell;

use plyworks_chess::Color::{Black, White};
use plyworks_chess::{Move, Position, Selection};
use plyworks_search::Cpu;

use self::batch::Batch;
use self::board::Board;
use self::expand::{Sink, en_passant, expand};
use self::forecast::{Forecast, Parents};
use self::lanes::count;
use self::leaves::{LeafBatch, Leaves};

/// The deepest count that the kernel makes.
pub const KERNEL_DEPTH: u32 = 3;

/// How the last plies are counted. Every method gives the same number, and the default is the
/// fastest here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Method {
    /// The instructions to use.
    pub cpu: Cpu,
    /// Count the last ply of several boards at once, instead of with the move generator.
    #[doc(hidden)]
    pub batches: bool,
    /// Work out the replies to most moves without playing them. Needs `batches`.
    #[doc(hidden)]
    pub forecast: bool,
}

impl Default for Method {
    fn default() -> Self {
        Self { cpu: Cpu::best(), batches: true, forecast: true }
    }
}

/// Perft, to at most `KERNEL_DEPTH`.
pub fn perft(position: &Position, depth: u32, method: Method) -> u64 {
    thread_local!(static SCRATCH: RefCell<Box<Scratch>> = RefCell::new(Scratch::new()));
    if depth < 2 || !method.batches {
        return in_bulk(position, depth, method.cpu);
    }
    SCRATCH.with_borrow_mut(|scratch| match method.forecast {
        true => scratch.with_forecast(position, depth, method.cpu),
        false => scratch.without_forecast(position, depth, method.cpu),
    })
}

/// The classic way: play every move but the last, and count the last in bulk.
fn in_bulk(position: &Position, depth: u32, cpu: Cpu) -> u64 {
    cpu.run(
        #[inline(always)]
        || match depth {
            0 => 1,
            1 => {
                let mut moves = 0;
                position.for_each_move_set(Selection::All, |set| moves += count(set.targets()));
                moves
            }
            _ => {
                let below = |&mv: &Move| in_bulk(&position.after(mv), depth - 1, cpu);
                position.legal_moves().iter().map(below).sum()
            }
        },
    )
}

/// One thread's room to count in.
struct Scratch {
    forecast: Forecast,
    leaves: LeafBatch,
}

impl Scratch {
    fn new() -> Box<Self> {
        Box::new(Self { forecast: Forecast::BLANK, leaves: Batch::BLANK })
    }

    /// To depth 2 or 3. At depth 2 the root is itself the only parent.
    fn with_forecast(&mut self, position: &Position, depth: u32, cpu: Cpu) -> u64 {
        let as_white = if depth == 2 { !position.turn() } else { position.turn() };
        let root = Board::new(position, as_white);
        cpu.run(
            #[inline(always)]
            || {
                let leaves = Leaves::new(&mut self.leaves, root, cpu);
                let mut gathered = Gathered { parents: &mut self.forecast.parents, len: 0, leaves };
                if depth == 2 {
                    gathered.child(root);
                    if let Some(passed) = position.en_passant() {
                        let captures = en_passant(root, Black, passed.relative_to(as_white));
                        captures.for_each(|after| gathered.grandchild(after));
                    }
                } else {
                    expand(position, White, &mut gathered);
                }
                let Gathered { len, mut leaves, .. } = gathered;
                self.forecast.count(root, len, cpu, &mut leaves) + leaves.total()
            },
        )
    }

    fn without_forecast(&mut self, position: &Position, depth: u32, cpu: Cpu) -> u64 {
        if depth > 2 {
            let below = |&mv: &Move| self.without_forecast(&position.after(mv), depth - 1, cpu);
            return position.legal_moves().iter().map(below).sum();
        }
        let root = Board::new(position, !position.turn());
        let mut leaves = Leaves::new(&mut self.leaves, root, cpu);
        expand(position, Black, &mut leaves);
        leaves.total()
    }
}

/// The parents, and the leaves that en passant has let in early.
struct Gathered<'a, 'b> {
    parents: &'a mut Parents,
    len: usize,
    leaves: Leaves<'b>,
}

impl Sink for Gathered<'_, '_> {
    #[inline(always)]
    fn child(&mut self, board: Board) {
        self.parents.set(self.len, board);
        self.len += 1;
    }

    #[inline(always)]
    fn grandchild(&mut self, board: Board) {
        self.leaves.child(board);
    }
}
