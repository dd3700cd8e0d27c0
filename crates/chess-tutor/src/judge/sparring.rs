//! The endgame tables or the engine as a sparring partner, for mates that are too long to search in full.

use plyworks_chess::Move;
use plyworks_chess_endgame::Tablebase;
use plyworks_search::{Game, Limits};

use super::Challenge;

/// A limit on positions, and a fresh table for each move, make the engine repeat itself exactly.
const NODES: u64 = 150_000;
const TABLE_BYTES: usize = 4 << 20;

/// The best move with up to four men, and otherwise the engine's at full strength; for either side.
///
/// The tables are built in memory, so that a lesson is the same whatever the cache holds.
pub(super) fn best_move(challenge: &Challenge) -> Option<Move> {
    let (game, tables) = (challenge.game(), Tablebase::shared(&Default::default()));
    let exact = tables.answer(game, 1, &Limits::default(), 1);
    let exact = exact.and_then(|report| report.best_move().copied());
    exact.or_else(|| plyworks_chess_engine::best_move(game, NODES, TABLE_BYTES))
}

/// The moves that the engine takes to meet the goal against itself. Since the defence repeats, a
/// learner who plays the same moves succeeds too.
pub(super) fn play_out(mut challenge: Challenge) -> Option<u32> {
    while challenge.outcome().is_none() {
        challenge.play(best_move(&challenge)?);
    }
    challenge.is_met().then(|| challenge.terms().moves - challenge.moves_left())
}
