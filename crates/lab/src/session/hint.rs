//! A good move, and why it is good.

use std::time::Duration;

use itertools::Itertools;
use plyworks_registry::{OUTCOME, PathFinding, Position};
use plyworks_search::{Outcome, Player, Report, Watch};

use super::{Session, threats};
use crate::{Algorithm, AnyGame, Hint, LabError, NamedMove, Prover, Request};

/// A fraction of a second. A limit on nodes, unlike one on time, gives the same hint each time.
const NODES: u64 = 300_000;
const TABLE_BYTES: usize = 16 << 20;
/// A search for a path knows nothing until it ends, and may have tables to build first.
const PATH_TIME: Duration = Duration::from_secs(20);

impl Session {
    /// Suggests a move. Stopping `watch` makes it do with what it has found.
    pub fn hint(&self, watch: &Watch) -> Result<Hint, LabError> {
        self.check_not_over()?;
        let (game, view) = (&self.game, self.game.view());
        if let Some(hint) = view.hint() {
            return Ok(hint);
        }
        let mut request = Request::default();
        request.tables = self.tables.clone();
        if let Some(puzzle) = game.puzzle() {
            (request.limits.time, request.limits.watch) = (Some(PATH_TIME), watch.part());
            return path_hint(&puzzle.solve(&request)?);
        }
        if let Some(hint) = self.hint_by_tables(watch) {
            return Ok(hint);
        }
        (request.limits.nodes, request.limits.memory) = (Some(NODES), TABLE_BYTES);
        request.limits.watch = watch.part();
        let values = exact_values(game, &request);
        let (report, evaluation) = match values.first() {
            Some(best) => (best.clone(), OUTCOME),
            None => game.analyze(&request, |_| ()).map(|found| (found.report, found.evaluation))?,
        };
        let mv = report
            .best_move()
            .ok_or_else(|| LabError::unsupported("the search ended before it had a hint"))?;
        let threat = || threats::explain(game, mv, watch);
        let reason = view.reason(&report).or_else(|| proof(game, &report, &values, threat));
        let reason = reason.or_else(threat).unwrap_or_else(|| estimate(game, &report, evaluation));
        Ok(Hint::new(view.in_language(mv), reason, None))
    }

    /// No table is built while a clock runs.
    fn hint_by_tables(&self, watch: &Watch) -> Option<Hint> {
        let (game, view, mut request) = (&self.game, self.game.view(), Request::default());
        (request.tables, request.threads) = (self.tables.clone(), rayon::current_num_threads());
        (request.limits.time, request.limits.watch) =
            (self.time_left(game.to_move()), watch.part());
        let report = game.solve_by_tables(&request)?.report;
        let mv = view.in_language(report.best_move()?);
        let mut reason = match report.outcome {
            Some(Outcome::Draw) => {
                let values = Prover::new(game, &request).ok()?.solve_all_moves("").ok()?.moves;
                proof(game, &report, &values, || None)?
            }
            _ => view.reason(&report).or_else(|| proof(game, &report, &[], || None))?,
        };
        reason.extend(report.caveat.map(|caveat| format!(" But {caveat}.")));
        Some(Hint::new(mv, reason, None))
    }
}

fn path_hint(found: &PathFinding) -> Result<Hint, LabError> {
    let Some(first) = found.line.first() else {
        let late = "the search ended before it had a hint";
        return Err(LabError::unsupported(found.reason.as_deref().unwrap_or(late)));
    };
    let reason = match found.line.len() {
        1 => "It solves the puzzle.".into(),
        moves => format!("It begins a best solution, which has {moves} moves."),
    };
    Ok(Hint::new(NamedMove::plain(first.clone()), reason, None))
}

/// The value of each move, if all can be proven within the limit. The best comes first, with its line.
fn exact_values(game: &AnyGame, request: &Request) -> Vec<Report<NamedMove>> {
    if !game.info().algorithms.contains(&Algorithm::Solver) {
        return Vec::new();
    }
    let mut request = request.clone();
    request.goal = Some(game.finest_goal());
    // With more moves a node costs more, and a proof is less likely.
    request.limits.nodes = Some(NODES / game.moves().len() as u64);
    let solve = || {
        let mut values = Prover::new(game, &request).ok()?.solve_all_moves("").ok()?.moves;
        values.iter().all(|value| value.outcome.is_some()).then_some(())?;
        let best = values.first_mut()?;
        best.line.extend(game.after(best.best_move()?).ok()?.solve(&request).ok()?.report.line);
        Some(values)
    };
    solve().unwrap_or_default()
}

/// What is certain about the move, if anything is. A draw alone says little, so it comes with any
/// `threat` that the move makes or stops.
fn proof(
    game: &Position,
    best: &Report<NamedMove>,
    values: &[Report<NamedMove>],
    threat: impl Fn() -> Option<String>,
) -> Option<String> {
    let (mover, opponent) = (game.to_move(), game.player_name(!game.to_move()));
    let lets_win = |mv: &NamedMove| game.after(mv).is_ok_and(|next| wins_at_once(&next, !mover));
    let is_only_defence = || game.moves().iter().filter(|mv| !lets_win(mv)).eq(best.best_move());
    let losing = values.iter().filter(|value| value.outcome == Some(Outcome::Loss)).count();
    Some(match (best.outcome, best.plies) {
        (Some(Outcome::Win), _) if let Some(margin) = best.margin => {
            format!("It wins by at least {margin}, whatever {opponent} does.")
        }
        (Some(Outcome::Loss), _) if let Some(margin) = best.margin => {
            format!("{opponent} can force a win, and this keeps its margin to {}.", -margin)
        }
        (Some(Outcome::Win), Some(1)) => "It wins at once.".into(),
        (Some(Outcome::Win), _) if game.info().is_puzzle() => "It leads to a solution.".into(),
        (Some(Outcome::Win), _) => match own_moves_to_the_end(game, &best.line) {
            Some(moves @ 2..) => format!("It wins in {moves} moves, whatever {opponent} does."),
            _ => format!("It wins, whatever {opponent} does."),
        },
        _ if game.moves().len() == 1 => "It is the only move.".into(),
        (Some(Outcome::Loss), _) if game.info().is_puzzle() => {
            "No move leads to a solution: `undo` goes back.".into()
        }
        _ if is_only_defence() => {
            format!("It blocks: after any other move, {opponent} wins at once.")
        }
        (Some(Outcome::Loss), _) => {
            format!("{opponent} can force a win, and this holds out the longest.")
        }
        (Some(Outcome::Draw), _) => {
            let draw = match (losing, values.len()) {
                (_, 0) => "It keeps the draw.".into(),
                (0, _) => "It keeps the draw, as every move here does.".into(),
                (_, all) => {
                    format!("It keeps the draw, while {losing} of the {all} moves would lose.")
                }
            };
            [draw].into_iter().chain(threat()).join(" ")
        }
        _ => return None,
    })
}

/// Where nothing is forced, the reason is what the evaluation counts.
fn estimate(game: &Position, best: &Report<NamedMove>, evaluation: &str) -> String {
    let used =
        game.info().evaluations.iter().find(|it| it.name == evaluation && it.name != OUTCOME);
    let line = best.line.iter().take(5).join(" ");
    let why = match used {
        Some(used) => format!("Nothing is forced yet, so the evaluation decides: {}.", used.about),
        None => "It does not lose, as far as the search can see.".into(),
    };
    format!("{why} Play may go {line}.")
}

/// How many moves of a line are the mover's, if the line ends the game.
fn own_moves_to_the_end(game: &Position, line: &[NamedMove]) -> Option<u32> {
    let (mut now, mut own) = (game.clone(), 0);
    for mv in line {
        own += u32::from(now.to_move() == game.to_move());
        now.play_code(&mv.code).ok()?;
    }
    now.outcome().map(|_| own)
}

/// Whether `player` has won, or is to move and can win with one move.
fn wins_at_once(game: &Position, player: Player) -> bool {
    let has_won = |game: &Position| {
        game.outcome() == Some(if game.to_move() == player { Outcome::Win } else { Outcome::Loss })
    };
    let wins = |mv| game.after(mv).is_ok_and(|next| has_won(&next));
    has_won(game) || game.to_move() == player && game.moves().iter().any(wins)
}
