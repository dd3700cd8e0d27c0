//! A good move, and why it is good.

use itertools::Itertools;
use plyworks_draw::board::{Board, Figure, Mark};
use plyworks_knight::TourGame;
use plyworks_search::{Game, Goal, Outcome, Player, Report, Watch, trace};

use super::{Session, chess_reason};
use crate::{AnyGame, LabError, NamedMove, Prover, Request};

/// A fraction of a second. A limit on nodes, unlike one on time, gives the same hint each time.
const NODES: u64 = 300_000;
const TABLE_BYTES: usize = 16 << 20;

/// Advice for the player to move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// The move, named in the chosen language.
    pub mv: NamedMove,
    /// One or two sentences.
    pub reason: String,
    /// A picture, where one helps.
    pub board: Option<Board>,
}

impl Session {
    /// Suggests a move. Stopping `watch` makes it do with what it has found.
    pub fn hint(&self, watch: &Watch) -> Result<Hint, LabError> {
        self.check_not_over()?;
        if let Some(tour) = self.game.position().as_any().downcast_ref() {
            return self.fewest_exits(tour).ok_or_else(no_hint);
        }
        let mut request = Request::default();
        (request.limits.nodes, request.limits.memory) = (Some(NODES), TABLE_BYTES);
        request.limits.watch = watch.part();
        let values = self.exact_values(&request);
        let report = match values.first() {
            Some(best) => best.clone(),
            None => self.game.analyze(&request, |_| ())?.report,
        };
        let mv = report.best_move().ok_or_else(no_hint)?;
        let reason = match self.chess() {
            Some(chess) => chess_reason::of(chess, &report, self.letters),
            None => reason(&self.game, &report, &values),
        };
        Ok(Hint { mv: NamedMove { name: self.name_of(mv), ..mv.clone() }, reason, board: None })
    }

    /// The value of each move, the best first, if all can be proven within the limit.
    fn exact_values(&self, request: &Request) -> Vec<Report<NamedMove>> {
        if !self.game.info().has_solver || self.chess().is_some() {
            return Vec::new();
        }
        let mut request =
            Request { goal: Some(Goal::Fastest), line_length: Some(0), ..request.clone() };
        // With more moves a node costs more, and a proof is less likely.
        request.limits.nodes = Some(NODES / self.game.moves().len() as u64);
        let solved =
            Prover::new(&self.game, &request).and_then(|prover| prover.solve_all_moves(""));
        let values = solved.map(|solution| solution.moves).unwrap_or_default();
        if values.iter().all(|value| value.outcome.is_some()) { values } else { Vec::new() }
    }

    /// Warnsdorff's rule, with each square's exits written on it.
    fn fewest_exits(&self, tour: &TourGame) -> Option<Hint> {
        let mut board = self.board()?;
        for square in tour.moves() {
            board.put(square, Figure::Label(tour.exits(square).to_string()), Player::First);
            board.mark(square, Mark::Target);
        }
        // A square without an exit has to be the last.
        let squares = tour.moves().into_iter();
        let best = squares.min_by_key(|&square| tour.exits(square).wrapping_sub(1))?;
        let exits = tour.moves().into_iter().map(|to| format!("{to} has {}", tour.exits(to)));
        let reason = format!(
            "Go where the fewest exits are left, before that square is cut off: {}.",
            exits.format(", ")
        );
        let mv = self.game.moves().into_iter().find(|mv| mv.code == best.to_string())?;
        Some(Hint { mv, reason, board: Some(board) })
    }
}

fn no_hint() -> LabError {
    LabError::unsupported("the search was stopped before it had a hint")
}

/// For a game of which only the rules and the search are known.
fn reason(game: &AnyGame, best: &Report<NamedMove>, values: &[Report<NamedMove>]) -> String {
    let opponent = game.player_name(!game.to_move());
    let lets_win = |mv: &NamedMove| after(game, mv).is_some_and(|next| can_win_at_once(&next));
    let is_only_defence = || game.moves().iter().filter(|mv| !lets_win(mv)).eq(best.best_move());
    let losing = values.iter().filter(|value| value.outcome == Some(Outcome::Loss)).count();
    match (best.outcome, best.plies.map(|plies| plies.div_ceil(2))) {
        _ if game.tree().is_some() => {
            format!(
                "With best play it is worth {} to MAX.",
                trace::number(best.score.unwrap_or(0.0))
            )
        }
        (Some(Outcome::Win), Some(1)) => "It wins at once.".into(),
        (Some(Outcome::Win), Some(moves)) => {
            format!("It wins in {moves} moves, whatever {opponent} does.")
        }
        _ if game.moves().len() == 1 => "It is the only move.".into(),
        _ if is_only_defence() => {
            format!("It blocks: after any other move, {opponent} wins at once.")
        }
        (Some(Outcome::Loss), _) => {
            format!("{opponent} can force a win, and this holds out the longest.")
        }
        (Some(Outcome::Draw), _) if losing == 0 => {
            "It keeps the draw, as every move here does.".into()
        }
        (Some(Outcome::Draw), _) => {
            format!("It keeps the draw, while {losing} of the {} moves would lose.", values.len())
        }
        _ if best.line.len() == 1 => "Of all moves it leaves you the best prospects.".into(),
        _ => format!(
            "Of all moves it leaves you the best prospects, if play goes on {}.",
            best.line.iter().take(5).join(" ")
        ),
    }
}

fn after(game: &AnyGame, mv: &NamedMove) -> Option<AnyGame> {
    let mut next = game.clone();
    next.play(&mv.code).ok().map(|_| next)
}

fn can_win_at_once(game: &AnyGame) -> bool {
    let wins = |mv| after(game, mv).is_some_and(|next| next.outcome() == Some(Outcome::Loss));
    game.moves().iter().any(wins)
}
