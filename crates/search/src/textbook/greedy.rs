//! The classic one-move player: win if you can, else block, else take the best-looking move.

use web_time::Instant;

use super::Negamax;
use crate::{Evaluation, Keyed, Limits, Outcome, Player, Report, Search, SearchError, Stop, count};

/// What a move looks like, with the weightiest reason first. Less is better.
#[derive(PartialEq, PartialOrd)]
struct Drawbacks {
    does_not_win: bool,
    /// Blocking is leaving the opponent as few wins as can be, which needs no idea of a line.
    winning_replies: u128,
    /// The evaluation, as the opponent sees it.
    cost: f64,
}

/// Wins if it can, else blocks, else takes the move that `evaluation` likes best, and among equals the
/// first. It looks perfect at tic-tac-toe, and is not.
pub fn greedy<G: Keyed>(
    game: &G,
    evaluation: &impl Evaluation<G>,
) -> Result<Report<G::Move>, SearchError> {
    let (began, mut report) = (Instant::now(), Report::default());
    (report.outcome, report.depth, report.counts.nodes) = (game.outcome(), Some(1), 1);
    report.score = Some(estimate(game, evaluation)?);

    let mut least: Option<Drawbacks> = None;
    for mv in report.outcome.is_none().then(|| game.moves()).into_iter().flatten() {
        let mut after = game.clone();
        after.play(mv);
        let keeps_turn = after.to_move() == game.to_move();
        let win = if keeps_turn { Outcome::Win } else { Outcome::Loss };
        let Ok(replies) = replies(&after) else {
            report.stop = Some(Stop::Memory);
            break;
        };
        let drawbacks = Drawbacks {
            does_not_win: after.outcome() != Some(win),
            winning_replies: match game.to_move() {
                Player::First => replies.second_wins,
                Player::Second => replies.first_wins,
            },
            cost: estimate(&after, evaluation)? * if keeps_turn { -1.0 } else { 1.0 },
        };
        report.counts.nodes += replies.nodes as u64;
        report.counts.leaves += 1;
        // Only a better move replaces the choice, so among equals it is the first.
        if least.as_ref().is_none_or(|least| drawbacks < *least) {
            (report.line, report.score) = (vec![mv], Some(0.0 - drawbacks.cost));
            report.outcome = (!drawbacks.does_not_win).then_some(Outcome::Win);
            least = Some(drawbacks);
        }
    }
    report.time = began.elapsed();
    Ok(report)
}

/// The position and the replies to it, counted by how they end the game.
fn replies<G: Keyed>(game: &G) -> Result<count::TreeSize, Stop> {
    let one_ply = Limits { depth: Some(1), ..Limits::default() };
    Ok(count::census(game, &one_ply)?.tree)
}

/// The score for the player to move, without looking ahead.
fn estimate<G: Keyed>(game: &G, evaluation: &impl Evaluation<G>) -> Result<f64, SearchError> {
    let search = Search::new(game.clone()).evaluation(evaluation.clone()).depth(0);
    Ok(search.run(&Negamax)?.score.unwrap_or_default())
}
