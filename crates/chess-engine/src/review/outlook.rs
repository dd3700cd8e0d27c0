//! What the engine makes of one position of a game.

use plyworks_chess::{Chess, Move};
use plyworks_search::engine::Request;
use plyworks_search::{Game, Limits, Watch};

use crate::{WhiteScore, default_engine};

/// Further than this, a line of the engine's is too uncertain to show.
const MOST_PLIES_OF_A_LINE: usize = 8;
const TABLE_BYTES_A_NODE: usize = 8;
const MOST_TABLE_BYTES: usize = 64 << 20;

/// What the engine expects of a position.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// With best play.
    pub score: WhiteScore,
    /// The start of best play. Empty if the game is over.
    pub line: Vec<Move>,
}

impl Outlook {
    /// The best of the moves that were not played after so many plies of `whole`. `None` if there
    /// are none, or if `watch` is stopped.
    pub(super) fn of_alternatives(
        whole: &Chess,
        ply: usize,
        nodes: u64,
        watch: &Watch,
    ) -> Option<Self> {
        let mut game = whole.clone();
        (ply..whole.history().len()).for_each(|_| game.undo(()));
        let mut limits = Limits::default();
        (limits.nodes, limits.watch) = (Some(nodes), watch.part());
        let mut request = Request::from(limits);
        match whole.history().get(ply) {
            _ if watch.is_stopped() => return None,
            // The game has ended here, and so the draw has been claimed.
            None if !game.claimable().is_empty() => {
                return Some(Self { score: WhiteScore(0), line: Vec::new() });
            }
            None => {}
            Some(&(_, played)) => {
                request.moves.extend(game.moves().into_iter().filter(|&mv| Some(mv) != played));
                if request.moves.is_empty() && played.is_some() {
                    return None;
                }
            }
        }
        Some(Self::search(&game, &request, nodes))
    }

    /// The same, seen from before the move that leads here.
    pub(super) fn reached_by(&self, mv: Move) -> Self {
        let line = [mv].into_iter().chain(self.line.iter().copied());
        Self { score: self.score.a_ply_earlier(), line: line.take(MOST_PLIES_OF_A_LINE).collect() }
    }

    /// A fresh engine gives the same result whichever thread gets the position.
    fn search(game: &Chess, request: &Request<Move>, nodes: u64) -> Self {
        let bytes = usize::try_from(nodes).unwrap_or(usize::MAX).saturating_mul(TABLE_BYTES_A_NODE);
        let mut engine = default_engine(bytes.min(MOST_TABLE_BYTES));
        // A depth that the limit cuts short may leave only a bound, and a line of one move.
        let mut finished = None;
        let last = engine.search(game, request, |depth| finished = Some(depth.clone()));
        let analysis = finished.unwrap_or(last);
        Self {
            score: WhiteScore::of(game.position().turn(), analysis.score),
            line: analysis.best_line().iter().copied().take(MOST_PLIES_OF_A_LINE).collect(),
        }
    }
}
