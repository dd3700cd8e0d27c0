//! Solving many positions of one game, with one table.

use std::cmp::Ordering;

use itertools::Itertools;
use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_registry::MoveSquares;
use plyworks_search::sort;
use plyworks_search::tree::Tree;
use plyworks_search::{Goal, Outcome, Report};
use web_time::Instant;

use crate::{AnyGame, Finding, LabError, NamedMove, Request};

/// Solves the positions that can arise from one start. The solver keeps what it learns.
pub struct Prover {
    start: AnyGame,
    request: Request,
}

impl Prover {
    /// Each position gets the whole of the request's limits. A request that no position could be
    /// solved by is refused now.
    pub fn new(start: &AnyGame, request: &Request) -> Result<Self, LabError> {
        let mut request = request.clone();
        request.cache = Some(Default::default());
        let nodes = request.limits.nodes.replace(0);
        match start.puzzle() {
            Some(puzzle) => puzzle.check(&request)?,
            None => drop(start.solve(&request)?),
        }
        request.limits.nodes = nodes;
        Ok(Self { start: start.clone(), request })
    }

    /// The same solver and table, for another position of the same game and size.
    #[doc(hidden)]
    pub fn starting_at(&self, start: AnyGame) -> Self {
        Self { start, request: self.request.clone() }
    }

    fn position(&self, moves: &str) -> Result<AnyGame, LabError> {
        let mut game = self.start.clone();
        game.play_list(moves)?;
        Ok(game)
    }

    /// Solves the position after a list of moves, as [`AnyGame::solve`] does.
    pub fn solve(&self, moves: &str) -> Result<Solution, LabError> {
        let game = self.position(moves)?;
        Ok(Solution { finding: game.solve(&self.request)?, game, moves: Vec::new() })
    }

    /// The same, with the value of every move. They share the limits with the position.
    pub fn solve_all_moves(&self, moves: &str) -> Result<Solution, LabError> {
        let mut solution = self.solve(moves)?;
        let game = &solution.game;
        let mut request = self.request.after(&solution.finding.report);
        if game.info().has_payoffs {
            // A move may leave all chance behind, and is still to be valued like the others.
            request.algorithm = Some(solution.finding.algorithm);
        }
        if solution.finding.report.plies.is_some() {
            // Endgame tables give the distance unasked, and a move that ends the game is to have it too.
            request.goal.get_or_insert(Goal::Fastest);
        }
        // Among many small searches, most of the time passes between them.
        let (started, time) = (Instant::now(), request.limits.time);
        request.limits.depth = request.limits.depth.map(|depth| depth.saturating_sub(1));
        request.line_length = Some(0);
        for mv in game.moves() {
            let next = game.after(&mv)?;
            request.limits.time = time.map(|time| time.saturating_sub(started.elapsed()));
            let report = next.solve(&request)?.report;
            request = request.after(&report);
            let mut value = seen_from_before(game, &next, mv, report);
            value.line.truncate(1);
            solution.moves.push(value);
        }
        let is_for_mover = game.scored_for() == game.to_move();
        let mover = game.tree().map_or(0, Tree::mover);
        sort::by(&mut solution.moves, |a, b| better_first(a, b, is_for_mover, mover));
        Ok(solution)
    }
}

/// The report on `next`, as the value of the move that leads there from `game`.
pub(super) fn seen_from_before(
    game: &AnyGame,
    next: &AnyGame,
    mv: NamedMove,
    mut report: Report<NamedMove>,
) -> Report<NamedMove> {
    if next.to_move() != game.to_move() {
        report.outcome = report.outcome.map(|outcome| -outcome);
        report.margin = report.margin.map(|margin| -margin);
    }
    if next.scored_for() != game.scored_for() {
        report.score = report.score.map(|score| 0.0 - score);
    }
    if let Some(cost) = game.puzzle().and_then(|puzzle| puzzle.step_cost(&mv.name)) {
        report.score = report.score.map(|score| score - cost);
    }
    report.plies = report.plies.map(|plies| plies + 1);
    report.line.insert(0, mv);
    report
}

/// A position, solved.
#[non_exhaustive]
pub struct Solution {
    /// The position.
    pub game: AnyGame,
    /// Its value, and best play.
    pub finding: Finding,
    /// If they were asked for, the values of the moves, the best first. Each line is just the move,
    /// and each value is counted from before it.
    pub moves: Vec<Report<NamedMove>>,
}

impl Solution {
    /// The board. Where a move is made on one square, that square shows its value: `W`, `D`
    /// or `L` for the mover, with the plies or the margin if that is known, or `?`. A game for one
    /// player that has been solved is shown at its end, since that board is the answer.
    pub fn board(&self) -> Option<Board> {
        let (game, report) = (&self.game, &self.finding.report);
        let is_solved = game.info().is_puzzle() && report.outcome == Some(Outcome::Win);
        // Where a path is asked for, the end is known and the start is worth seeing.
        if is_solved && self.moves.is_empty() && game.puzzle().is_none() {
            let mut end = game.clone();
            report.line.iter().try_for_each(|mv| end.play_code(&mv.code).map(drop)).ok()?;
            return end.board();
        }
        let mut board = self.game.board()?;
        let surface = board.surface();
        // A value would hide the count of a pit.
        for report in self.moves.iter().filter(|_| surface != Surface::Pits) {
            if let Some(MoveSquares { from: None, to }) =
                self.game.view().squares(report.best_move()?)
            {
                board.put(to, Figure::Label(label(report)), self.game.to_move());
            }
        }
        Some(board)
    }
}

fn label(report: &Report<NamedMove>) -> String {
    let letter = match report.outcome {
        Some(Outcome::Win) => 'W',
        Some(Outcome::Draw) => 'D',
        Some(Outcome::Loss) => 'L',
        None => '?',
    };
    let margin = report.margin.filter(|&margin| margin != 0).map(i32::unsigned_abs);
    format!("{letter}{}", report.plies.or(margin).iter().format(""))
}

/// A quick win, a slow win, a draw, a slow loss, a quick loss; and last what is unknown.
/// `mover` is the place of the mover's payoff, where each player has one.
fn better_first<M>(a: &Report<M>, b: &Report<M>, is_for_mover: bool, mover: usize) -> Ordering {
    let merit = |report: &Report<M>| {
        let score = report.score.map(|score| if is_for_mover { score } else { -score });
        let score = report.payoffs.get(mover).copied().or(score);
        let delay = i64::from(report.plies.unwrap_or(0));
        (score, if report.outcome == Some(Outcome::Win) { -delay } else { delay })
    };
    merit(b).partial_cmp(&merit(a)).unwrap_or(Ordering::Equal)
}
