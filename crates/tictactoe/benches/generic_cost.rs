//! What does it cost to be generic? Solves tic-tac-toe by the core's alpha-beta, by the same search
//! written out for this one game, and by the `minimax` crate.
//!
//! The contestants run in turn, many times, and each keeps its best time. That way a machine whose
//! speed drifts still gives steady ratios.

use std::hint::black_box;
use std::time::{Duration, Instant};

use minimax::Strategy;
use plyworks_search::textbook::AlphaBeta;
use plyworks_search::{Game, Limits, MAX_DEPTH, Outcome, Search};
use plyworks_tictactoe::{Cell, TicTacToe};

const ROUNDS: usize = 3000;

fn main() {
    let search = Search::new(TicTacToe::new());
    let mut peer = minimax::Negamax::new(NoOpinion, 9);
    let mut contestants: [(&str, &mut dyn FnMut()); 5] = [
        ("plyworks, generic", &mut || {
            assert_eq!(black_box(&search).run(&AlphaBeta).unwrap().counts.nodes, 18_297);
        }),
        ("written out, playing and undoing in place", &mut WrittenOut::<true>::solve),
        ("written out, passing the board by value", &mut WrittenOut::<false>::solve),
        ("written out, with no counts, limits or move", &mut || {
            assert_eq!(value_only(black_box(TicTacToe::new()), -i32::MAX, i32::MAX), 0);
        }),
        ("the minimax crate", &mut || {
            assert!(peer.choose_move(black_box(&TicTacToe::new())).is_some())
        }),
    ];

    let mut best = [Duration::MAX; 5];
    for _ in 0..ROUNDS {
        for ((_, solve), best) in contestants.iter_mut().zip(&mut best) {
            let start = Instant::now();
            solve();
            *best = start.elapsed().min(*best);
        }
    }
    for ((name, _), time) in contestants.iter().zip(best) {
        println!("{name:46} {time:>9.1?}  {:.2} times the first", time.div_duration_f64(best[0]));
    }
}

/// Does all that the core's search does: the best move, the counts, the limits and the stop flag.
///
/// The core plays and undoes moves in place, as large positions need. A search for this game alone
/// can also keep the whole board in a register, and is timed both ways.
#[derive(Default)]
struct WrittenOut<const IN_PLACE: bool> {
    game: TicTacToe,
    best_move: Option<Cell>,
    nodes: u64,
    next_poll: u64,
    limits: Limits,
    started: Option<Instant>,
    horizon: u32,
    leaves: u64,
    deepest: u32,
    cutoffs: u64,
    first_move_cutoffs: u64,
}

impl<const IN_PLACE: bool> WrittenOut<IN_PLACE> {
    fn solve() {
        let mut search = black_box(Self::default());
        search.horizon = search.limits.depth.unwrap_or(MAX_DEPTH);
        black_box(search.alphabeta(search.game, 0, -i32::MAX, i32::MAX));
        assert_eq!(black_box(search).nodes, 18_297);
    }

    #[cold]
    fn poll(&mut self) -> Option<()> {
        self.next_poll = self.limits.nodes.unwrap_or(u64::MAX).min(self.nodes + 1024);
        let elapsed = self.started.get_or_insert_with(Instant::now).elapsed();
        let is_late = self.limits.time.is_some_and(|time| elapsed >= time);
        (!is_late && !self.limits.watch.is_stopped() && self.nodes < self.next_poll).then_some(())
    }

    #[inline(always)]
    fn alphabeta(&mut self, game: TicTacToe, ply: u32, alpha: i32, beta: i32) -> Option<i32> {
        if self.nodes == self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        let outcome = game.outcome();
        if outcome.is_none() && ply < self.horizon {
            return self.try_moves(game, ply, alpha, beta);
        }
        self.leaves += 1;
        self.deepest = self.deepest.max(ply);
        Some(outcome.map_or(0, |outcome| outcome as i32))
    }

    #[inline(never)]
    fn try_moves(&mut self, game: TicTacToe, ply: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        let game = if IN_PLACE { self.game } else { game };
        let (mut best, mut best_move) = (-i32::MAX, None);
        for (tried, cell) in game.moves().enumerate() {
            let value = if IN_PLACE {
                let undo = self.game.play(cell);
                let value = self.alphabeta(self.game, ply + 1, -beta, -alpha);
                self.game.undo(undo);
                -value?
            } else {
                -self.alphabeta(after(game, cell), ply + 1, -beta, -alpha)?
            };
            if value > best {
                (best, best_move) = (value, Some(cell));
            }
            if value >= beta {
                self.cutoffs += 1;
                self.first_move_cutoffs += u64::from(tried == 0);
                break;
            }
            alpha = alpha.max(value);
        }
        self.best_move = best_move;
        Some(best)
    }
}

fn value_only(game: TicTacToe, mut alpha: i32, beta: i32) -> i32 {
    if let Some(outcome) = game.outcome() {
        return outcome as i32;
    }
    let mut best = -i32::MAX;
    for cell in game.moves() {
        best = best.max(-value_only(after(game, cell), -beta, -alpha));
        if best >= beta {
            break;
        }
        alpha = alpha.max(best);
    }
    best
}

fn after(mut game: TicTacToe, cell: Cell) -> TicTacToe {
    game.play(cell);
    game
}

/// The same board for the `minimax` crate, so that only the searches differ.
struct Rules;

impl minimax::Game for Rules {
    type S = TicTacToe;
    type M = Cell;

    fn generate_moves(game: &TicTacToe, moves: &mut Vec<Cell>) {
        moves.extend(game.moves());
    }

    fn apply(game: &mut TicTacToe, cell: Cell) -> Option<TicTacToe> {
        Some(after(*game, cell))
    }

    fn get_winner(game: &TicTacToe) -> Option<minimax::Winner> {
        game.outcome().map(|outcome| match outcome {
            Outcome::Draw => minimax::Winner::Draw,
            _ => minimax::Winner::PlayerJustMoved,
        })
    }
}

struct NoOpinion;

impl minimax::Evaluator for NoOpinion {
    type G = Rules;

    fn evaluate(&self, _: &TicTacToe) -> minimax::Evaluation {
        0
    }
}
