//! Counts, draws and checks a search function of your own.
//!
//! The function is given a [`Recorded`] game, which plays like the real one and notes each move. So
//! it needs no code for counting or tracing, and may take moves back or work on clones.
//!
//! ```
//! use plyworks_search::reference::{minimax, utility};
//! use plyworks_search::textbook::AlphaBeta;
//! use plyworks_search::tree::{Tree, Values};
//! use plyworks_search::{Search, record};
//!
//! let game = "[[3,12,8],[2,4,6],[14,5,2]]".parse::<Tree>()?.game()?;
//! let yours = record::trace(&game, &utility(Values), |game, utility| minimax(game, utility))?;
//! assert_eq!(yours.0.counts.leaves, 9);
//!
//! let reference = Search::new(game).evaluation(Values).trace(&AlphaBeta, Default::default())?;
//! assert_eq!(
//!     record::first_difference(&yours, &reference).unwrap().to_string(),
//!     "your search visits leaf #5, which the reference prunes at node C because 2 ≤ α = 3",
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod difference;
mod recorded;

pub use difference::{Difference, first_difference};
use recorded::Log;
pub use recorded::Recorded;
pub(crate) use recorded::Visit;
use web_time::Instant;

use crate::trace::{MAX_TRACED_NODES, Trace, replay};
use crate::{Game, Notation, Player, Report, SearchError};

/// Runs your search from `game`, and reports its score, its move, its time, and its counts of nodes
/// and leaves. A node is a move played, or the root; a leaf is a node where no move was played.
///
/// `search` is given the recorded game and the utility for it. Like the functions in
/// [`reference`](mod@crate::reference), it returns the value for MAX and the best move. The report's
/// score is, as always, that of the player to move.
pub fn run<G: Game>(
    game: &G,
    utility: &dyn Fn(&G) -> f64,
    search: impl FnOnce(&mut Recorded<G>, &dyn Fn(&Recorded<G>) -> f64) -> (f64, Option<G::Move>),
) -> Report<G::Move> {
    record(game, utility, search).0
}

/// The same as [`run`], with a trace to draw or to compare. It may have [`MAX_TRACED_NODES`] nodes.
///
/// Wherever the search played some of a node's moves, the others are shown as pruned. The search's
/// variables cannot be seen from outside, so there are no windows, and a node shows what the visited
/// leaves prove about its value. If the root shows only a bound, the search has pruned too much.
pub fn trace<G: Notation>(
    game: &G,
    utility: &dyn Fn(&G) -> f64,
    search: impl FnOnce(&mut Recorded<G>, &dyn Fn(&Recorded<G>) -> f64) -> (f64, Option<G::Move>),
) -> Result<(Report<G::Move>, Trace), SearchError> {
    let (report, log) = record(game, utility, search);
    let best_move = report.best_move().copied();
    let trace = log.all_visits().and_then(|visits| replay(game, utility, visits, best_move));
    Ok((report, trace.ok_or(SearchError::TooLargeToTrace(MAX_TRACED_NODES))?))
}

fn record<G: Game>(
    game: &G,
    utility: &dyn Fn(&G) -> f64,
    search: impl FnOnce(&mut Recorded<G>, &dyn Fn(&Recorded<G>) -> f64) -> (f64, Option<G::Move>),
) -> (Report<G::Move>, Log<G::Move>) {
    let (started, mut recorded) = (Instant::now(), Recorded::new(game.clone()));
    let (value, best_move) = search(&mut recorded, &|recorded| utility(recorded.position()));
    let log = recorded.into_log();
    let report = Report {
        // Adding to zero turns −0 into 0.
        score: Some(0.0 + if game.to_move() == Player::First { value } else { -value }),
        line: best_move.into_iter().collect(),
        counts: log.counts,
        time: started.elapsed(),
        ..Report::default()
    };
    (report, log)
}
