//! The classic one-move player: win if you can, else block, else take the best-looking move.

use web_time::Instant;

use crate::{DeadEnd, Evaluation, Game, Keyed, Outcome, Player, Report, Score, SearchError};

/// What a move looks like, with the weightiest reason first. Less is better.
#[derive(PartialEq, PartialOrd)]
struct Drawbacks {
    does_not_win: bool,
    /// Blocking is leaving the opponent as few wins as can be, which needs no idea of a line.
    winning_replies: usize,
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
    let (mover, mut evaluation) = (game.to_move(), evaluation.clone());
    (report.outcome, report.depth, report.counts.nodes) = (game.outcome(), Some(1), 1);
    report.score = Some(score(game, &mut evaluation)?);

    let mut least: Option<Drawbacks> = None;
    for mv in legal_moves(game).map_err(SearchError::NoMoves)? {
        let mut after = game.clone();
        evaluation.play(game, mv);
        after.play(mv);
        let replies = legal_moves(&after).map_err(|mut dead_end| {
            dead_end.prepend(game, mv);
            SearchError::NoMoves(dead_end)
        })?;
        let drawbacks = Drawbacks {
            does_not_win: winner(&after) != Some(mover),
            winning_replies: wins_of(!mover, &mut after, &replies),
            cost: score(&after, &mut evaluation)?
                * if after.to_move() == mover { -1.0 } else { 1.0 },
        };
        evaluation.undo();
        report.counts.nodes += 1 + replies.len() as u64;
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

/// None if the game is over.
fn legal_moves<G: Game>(game: &G) -> Result<Vec<G::Move>, DeadEnd> {
    if game.outcome().is_some() {
        return Ok(Vec::new());
    }
    Some(Vec::from_iter(game.moves())).filter(|moves| !moves.is_empty()).ok_or(DeadEnd::default())
}

/// How many of `moves` end the game with a win for `player`; 1 if it has ended so already.
fn wins_of<G: Game>(player: Player, game: &mut G, moves: &[G::Move]) -> usize {
    let mut wins = usize::from(winner(game) == Some(player));
    for &mv in moves {
        let undo = game.play(mv);
        wins += usize::from(winner(game) == Some(player));
        game.undo(undo);
    }
    wins
}

fn winner(game: &impl Game) -> Option<Player> {
    match game.outcome()? {
        Outcome::Win => Some(game.to_move()),
        Outcome::Draw => None,
        Outcome::Loss => Some(!game.to_move()),
    }
}

/// For the player to move, without looking ahead.
fn score<G: Game>(game: &G, evaluation: &mut impl Evaluation<G>) -> Result<f64, SearchError> {
    match (evaluation.refusal(game), game.outcome()) {
        (Some(why), _) => Err(SearchError::Unscored(why)),
        (None, Some(outcome)) => Ok(evaluation.result(game, outcome).to_f64()),
        (None, None) => Ok(evaluation.estimate(game).to_f64()),
    }
}
