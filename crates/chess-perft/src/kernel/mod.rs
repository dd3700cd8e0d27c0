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
mod leaves;
mod legal;

use std::cell::RefCell;

use plyworks_chess::Color::{Black, White};
use plyworks_chess::{Move, Position, Selection};
use plyworks_search::Cpu;

use self::batch::Batch;
use self::board::Board;
use self::direction::count;
use self::expand::{Moves, Sink, en_passant, expand};
use self::forecast::forecast;
use self::leaves::{LeafBatch, Leaves};

/// The deepest count that the kernel makes.
pub const KERNEL_DEPTH: u32 = 3;

/// Room for the moves of any position, and for a vector's padding after them.
const MOST_PARENTS: usize = 424;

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
    thread_local!(static BENCH: RefCell<Box<Workbench>> = RefCell::new(Workbench::new()));
    if depth < 2 || !method.batches {
        return in_bulk(position, depth, method.cpu);
    }
    BENCH.with_borrow_mut(|bench| {
        method.cpu.run(
            #[inline(always)]
            || bench.perft(position, depth, method),
        )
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
struct Workbench {
    parents: Batch<{ Board::WORDS }, MOST_PARENTS>,
    /// The moves to play on each parent.
    moves: Batch<{ Moves::WORDS }, MOST_PARENTS>,
    leaves: LeafBatch,
}

impl Workbench {
    fn new() -> Box<Self> {
        Box::new(Self { parents: Batch::BLANK, moves: Batch::BLANK, leaves: Batch::BLANK })
    }

    /// To depth 2 or 3.
    #[inline(always)]
    fn perft(&mut self, position: &Position, depth: u32, method: Method) -> u64 {
        let leaves = Leaves::new(&mut self.leaves, method.cpu);
        let mut gathered = Gathered { parents: &mut self.parents, len: 0, leaves };
        gathered.add_root(position, depth);
        let Gathered { parents, len, mut leaves } = gathered;

        parents.pad(len);
        let foreseen = choose_moves(parents, &mut self.moves, len, method);
        for row in 0..len {
            expand(parents.get(row), Black, &self.moves.get(row), &mut leaves);
        }
        foreseen + leaves.total()
    }
}

/// Fills in the moves to play on each parent, and returns the number of replies to the others.
///
/// Out of line, it is compiled once for each set of instructions and not once for each pair.
#[inline(never)]
fn choose_moves(
    parents: &Batch<{ Board::WORDS }, MOST_PARENTS>,
    moves: &mut Batch<{ Moves::WORDS }, MOST_PARENTS>,
    len: usize,
    method: Method,
) -> u64 {
    method.cpu.run(
        #[inline(always)]
        || {
            let (rows, mut foreseen) = (parents.whole_vectors(len), 0);
            if !method.forecast {
                for row in rows {
                    moves.set(row, Moves::all(parents.get(row), Black));
                }
                return 0;
            }
            for row in rows {
                let (to_play, replies) = forecast(parents.get(row));
                moves.set(row, to_play);
                foreseen += replies;
            }
            foreseen
        },
    )
}

/// The parents, and the leaves that en passant has let in early.
struct Gathered<'a> {
    parents: &'a mut Batch<{ Board::WORDS }, MOST_PARENTS>,
    len: usize,
    leaves: Leaves<'a>,
}

impl Gathered<'_> {
    /// At depth 2 the root is itself the only parent.
    #[inline(always)]
    fn add_root(&mut self, position: &Position, depth: u32) {
        let as_white = if depth == 2 { !position.turn() } else { position.turn() };
        let board = Board::new(position, as_white);
        let passed = position.en_passant().map(|square| square.relative_to(as_white));
        let captures = |mover| passed.into_iter().flat_map(move |at| en_passant(board, mover, at));
        if depth == 2 {
            self.child(board);
            captures(Black).for_each(|after| self.grandchild(after));
        } else {
            expand(board, White, &Moves::all(board, White), self);
            captures(White).for_each(|after| self.child(after));
        }
    }
}

impl Sink for Gathered<'_> {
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
