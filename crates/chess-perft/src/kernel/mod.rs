//! The last three plies of a count, where nearly all the time goes.
//!
//! ```text
//! ply 1   played in full                      a batch of "parents"
//! ply 2   generated as sets, for each parent  most need only the parent's forecast;
//!                                             the others join a batch of "leaves"
//! ply 3   never generated                     counted for several leaves at once
//! ```
//!
//! Throughout, "we" make the last ply and "they" the one before it.

mod batch;
mod board;
mod castling;
mod direction;
mod forecast;
mod leaves;
mod replies;

use std::cell::RefCell;

use plyworks_chess::{
    Bitboard, Color, Cpu, Move, MoveKind, MoveSet, Position, Role, Selection, attacks,
};

use self::batch::{Batch, whole_vectors};
use self::board::Board;
use self::direction::count;
use self::forecast::Forecast;
use self::leaves::Leaves;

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
    pub batches: bool,
    /// Count the replies once for all the moves that cannot change their number. Needs `batches`.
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
            || {
                bench.gather_parents(position, depth);
                bench.two_plies_from_parents(method)
            },
        )
    })
}

/// One thread's room to count in.
struct Workbench {
    parents: Vec<Position>,
    boards: Batch<{ Board::WORDS }>,
    forecasts: Batch<{ Forecast::WORDS }>,
    leaves: Batch<{ Board::WORDS }>,
}

impl Workbench {
    fn new() -> Box<Self> {
        let (boards, forecasts, leaves) = (Batch::BLANK, Batch::BLANK, Batch::BLANK);
        Box::new(Self { parents: Vec::new(), boards, forecasts, leaves })
    }

    /// The parents are the positions with two plies to go.
    #[inline(always)]
    fn gather_parents(&mut self, position: &Position, depth: u32) {
        self.parents.clear();
        if depth == 2 {
            return self.parents.push(*position);
        }
        let moves = position.legal_moves();
        self.parents.resize(moves.len(), *position);
        for (parent, &mv) in self.parents.iter_mut().zip(&*moves) {
            parent.play(mv);
        }
    }

    #[inline(always)]
    fn two_plies_from_parents(&mut self, method: Method) -> u64 {
        let Some(us) = self.parents.first().map(|parent| !parent.turn()) else { return 0 };
        for (row, parent) in self.parents.iter().enumerate() {
            self.boards.set(row, Board::new(parent, us));
        }
        if method.forecast {
            forecast_all(&self.boards, &mut self.forecasts, self.parents.len(), us, method.cpu);
        }

        let mut leaves = Leaves::new(&mut self.leaves, us, method.cpu);
        let mut nodes = 0;
        for (row, parent) in self.parents.iter().enumerate() {
            let board: Board = self.boards.get(row);
            let forecast = if method.forecast { self.forecasts.get(row) } else { Forecast::NONE };
            parent.for_each_move_set(
                Selection::All,
                #[inline(always)]
                |set| {
                    let surprises = set.ending_on(unforeseen(set, &forecast));
                    nodes += forecast.replies * count(set.targets() ^ surprises.targets());
                    nodes += en_passant_replies(parent, set);
                    for mv in surprises.moves() {
                        leaves.push(board.after_their(set.role(), set.kind(), mv));
                    }
                },
            );
            nodes += leaves.make_room();
        }
        nodes + leaves.count_all()
    }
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

/// A function of its own, so that the compiler can see that the two batches do not overlap.
#[inline(never)]
fn forecast_all(
    boards: &Batch<{ Board::WORDS }>,
    forecasts: &mut Batch<{ Forecast::WORDS }>,
    len: usize,
    us: Color,
    cpu: Cpu,
) {
    cpu.run(
        #[inline(always)]
        || {
            for row in whole_vectors(len) {
                forecasts.set(row, Forecast::new(boards.get(row), us));
            }
        },
    );
}

/// The targets of those moves for which the forecast may not hold.
#[inline(always)]
fn unforeseen(set: MoveSet, forecast: &Forecast) -> Bitboard {
    let sensitive = forecast.sensitive(set.role());
    if set.kind() == MoveKind::Normal {
        sensitive | set.targets_from(sensitive)
    } else {
        Bitboard::ALL
    }
}

/// Our captures en passant after their moves. They are rare, so the move generator judges them.
#[inline(always)]
fn en_passant_replies(parent: &Position, set: MoveSet) -> u64 {
    let they = parent.turn();
    if set.role() != Role::Pawn {
        return 0;
    }
    let our_pawns = parent.pieces(!they, Role::Pawn);
    let exposed = (our_pawns.east() | our_pawns.west()) & Bitboard::rank(they.rank(3));
    let double_steps = set.targets_from(Bitboard::rank(they.rank(1)));
    let mut captures = 0;
    for mv in set.ending_on(double_steps & exposed).moves() {
        captures += en_passant_captures(parent, mv);
    }
    captures
}

#[cold]
fn en_passant_captures(parent: &Position, double_step: Move) -> u64 {
    let position = parent.after(double_step);
    let Some(to) = position.en_passant() else { return 0 };
    let neighbours = attacks::pawn(parent.turn(), to).into_iter();
    neighbours.filter(|&from| position.is_legal(Move::new(from, to, MoveKind::EnPassant))).count()
        as u64
}
