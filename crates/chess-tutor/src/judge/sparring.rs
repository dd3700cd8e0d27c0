//! The engine as a sparring partner, for mates that are too long to search in full.

use plyworks_chess::Move;
use plyworks_chess_engine::{ChessEngine, Judgement, Tactics};
use plyworks_search::Game;
use plyworks_search::engine::Request;

use super::Challenge;

/// A limit on positions, and a fresh table for each move, make the engine repeat itself exactly.
const NODES: u64 = 150_000;
const TABLE_BYTES: usize = 4 << 20;

/// The engine's move at full strength, for either side.
pub(super) fn best_move(challenge: &Challenge) -> Option<Move> {
    let mut request = Request::default();
    request.limits.nodes = Some(NODES);
    let mut engine = ChessEngine::new(Judgement::default(), Tactics, TABLE_BYTES);
    engine.search(challenge.game(), &request, |_| {}).best_move()
}

/// The moves that the engine takes to meet the goal against itself. Since the defence repeats, a
/// learner who plays the same moves succeeds too.
pub(super) fn play_out(mut challenge: Challenge) -> Option<u32> {
    while challenge.outcome().is_none() {
        challenge.play(best_move(&challenge)?);
    }
    challenge.is_met().then(|| challenge.terms().moves - challenge.moves_left())
}
