//! A position of whichever game the user has named.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use plyworks_draw::board::Board;
use plyworks_grid::Square;
use plyworks_search::count::Census;
use plyworks_search::trace::{Trace, View};
use plyworks_search::tree::Tree;
use plyworks_search::{Limits, Outcome, Player, Stop};

use crate::entry::{Mode, OUTCOME};
use crate::position::{Count, Position};
use crate::{Algorithm, Finding, GameInfo, LabError, Request, Setup, games};

/// The evaluation that the books give the one-move player, where a game has it.
const GREEDY_EVALUATION: &str = "open-lines";

/// A move, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedMove {
    /// As people write it: `Nf3`.
    pub name: String,
    /// As programs write it: `g1f3`.
    pub code: String,
}

impl fmt::Display for NamedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// A position of any game in the [`catalogue`](crate::catalogue), and all that can be asked about it.
pub struct AnyGame {
    position: Box<dyn Position>,
    /// The name and the setup that it was opened with, less the moves.
    origin: Arc<(String, Setup)>,
    is_usual_start: bool,
    warnings: Vec<String>,
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        Self {
            position: self.position.duplicate(),
            origin: self.origin.clone(),
            warnings: Vec::new(),
            ..*self
        }
    }
}

impl AnyGame {
    /// Sets up the game of that name, such as `chess` or `knight:5x5`.
    pub fn open(name: &str, setup: &Setup) -> Result<Self, LabError> {
        let mut warnings = Vec::new();
        let position = games::open(name, setup, &mut warnings)?;
        let origin = Arc::new((name.into(), Setup { moves: String::new(), ..setup.clone() }));
        let mut game =
            Self { position, origin, is_usual_start: setup.position.is_none(), warnings };
        game.play_list(&setup.moves)?;
        Ok(game)
    }

    /// What had to be repaired or assumed in order to read the setup.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What the catalogue says about the game.
    pub fn info(&self) -> &GameInfo {
        self.position.info()
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        self.position.to_move()
    }

    /// What the game calls a player: `X`, `White`.
    pub fn player_name(&self, player: Player) -> &'static str {
        let names = self.info().players;
        names[player.index().min(names.len() - 1)]
    }

    /// The player whose view a score takes: MAX in a tree, and otherwise the player to move.
    pub fn scored_for(&self) -> Player {
        if self.tree().is_some() { Player::First } else { self.to_move() }
    }

    /// How the game has ended for the player to move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// The legal moves; none if the game is over.
    pub fn moves(&self) -> Vec<NamedMove> {
        self.position.moves()
    }

    /// Plays the move that `text` names. After an error the position is as it was.
    pub fn play(&mut self, text: &str) -> Result<NamedMove, LabError> {
        let played = self.position.play(text).map_err(LabError::bad_input)?;
        self.is_usual_start = false;
        Ok(played)
    }

    /// Plays moves as [`Setup::moves`] takes them. After an error some may have been played.
    pub(crate) fn play_list(&mut self, list: &str) -> Result<(), LabError> {
        self.is_usual_start &= list.trim().is_empty();
        self.position.play_list(list, &mut self.warnings)
    }

    /// The position as [`Setup::position`] takes it.
    pub fn position_text(&self) -> String {
        self.position.text()
    }

    /// A picture of the position, if the game has a board.
    pub fn board(&self) -> Option<Board> {
        self.position.board()
    }

    /// The tree from here down, if the game is a typed one.
    pub fn tree(&self) -> Option<&Tree> {
        self.position.tree()
    }

    /// Counts the game's nodes, positions and endings, unless a limit comes first.
    pub fn census(&self, limits: &Limits) -> Result<Result<Census, Stop>, LabError> {
        self.position.check_no_chance()?;
        Ok(self.position.census(limits))
    }

    /// Counts the ways to play exactly `depth` more moves, unless a limit comes first.
    pub fn perft(&self, depth: u32, limits: &Limits) -> Result<u64, Stop> {
        self.position.count(Count::Paths(depth), limits)
    }

    /// Counts the different positions after exactly `depth` more moves, unless a limit comes first.
    pub fn distinct_positions(&self, depth: u32, limits: &Limits) -> Result<u64, Stop> {
        self.position.count(Count::Positions(depth), limits)
    }

    /// Runs one search as in the books: by default alpha-beta, from an infinite window.
    pub fn search(&self, request: &Request) -> Result<Finding, LabError> {
        Ok(self.run(request, Mode::Run)?.0)
    }

    /// Runs the same search as [`search`](Self::search), and records each step.
    pub fn trace(&self, request: &Request, mut view: View) -> Result<(Finding, Trace), LabError> {
        view.negamax |= request.algorithm == Some(Algorithm::Negamax);
        match self.run(request, Mode::Trace(view))? {
            (finding, Some(trace)) => Ok((finding, trace)),
            (finding, None) => {
                Err(LabError::Unsupported(format!("{} cannot be traced", finding.algorithm)))
            }
        }
    }

    pub(crate) fn run(
        &self,
        request: &Request,
        mode: Mode<'_, NamedMove>,
    ) -> Result<(Finding, Option<Trace>), LabError> {
        let algorithm = self.algorithm_or(request, Algorithm::AlphaBeta);
        request.check_conventions(algorithm)?;
        request.engine.check_for(algorithm)?;
        let evaluation = self.evaluation(request, algorithm)?;
        let (report, trace) = self.position.search((algorithm, evaluation), request, mode)?;
        Ok((Finding { algorithm, evaluation, report, alternatives: Vec::new() }, trace))
    }

    /// The algorithm asked for; else `usual`, if the game can run it.
    pub(crate) fn algorithm_or(&self, request: &Request, usual: Algorithm) -> Algorithm {
        let available = &self.info().algorithms;
        request.algorithm.unwrap_or(if available.contains(&usual) { usual } else { available[0] })
    }

    /// The evaluation asked for. Otherwise, estimates are used only where there is no other way.
    pub(crate) fn evaluation(
        &self,
        request: &Request,
        algorithm: Algorithm,
    ) -> Result<&'static str, LabError> {
        let names = || self.info().evaluations.iter().map(|evaluation| evaluation.name);
        let plays_to_the_end = algorithm == Algorithm::Mcts && request.limits.depth.is_none();
        match &request.evaluation {
            Some(wanted) => names().find(|name| name == wanted).ok_or_else(|| {
                LabError::unknown(&format!("{} evaluation", self.info().name), wanted, names())
            }),
            None if algorithm == Algorithm::Greedy => {
                Ok(names().find(|&name| name == GREEDY_EVALUATION).unwrap_or(self.best_estimator()))
            }
            None if algorithm == Algorithm::Solver => Ok(self.outcomes_only()),
            None if algorithm == Algorithm::Engine => Ok(self.best_estimator()),
            None if self.info().is_vast && !plays_to_the_end => Ok(self.best_estimator()),
            None => Ok(self.outcomes_only()),
        }
    }

    /// The evaluation that plays best.
    pub(crate) fn best_estimator(&self) -> &'static str {
        self.info().evaluations[0].name
    }

    /// The evaluation that proves results.
    pub(crate) fn outcomes_only(&self) -> &'static str {
        let is_offered =
            self.info().evaluations.iter().any(|evaluation| evaluation.name == OUTCOME);
        if is_offered { OUTCOME } else { self.best_estimator() }
    }

    pub(crate) fn origin(&self) -> (&str, &Setup) {
        (&self.origin.0, &self.origin.1)
    }

    pub(crate) fn before_any_move(&self) -> Result<Self, LabError> {
        Self::open(&self.origin.0, &self.origin.1)
    }

    /// The empty square that a move puts a figure on, if it changes no other.
    pub(crate) fn square_taken_by(&self, mv: &NamedMove) -> Option<Square> {
        let mut next = self.clone();
        next.play(&mv.code).ok()?;
        let (before, after) = (self.board()?, next.board()?);
        before.size().squares().filter(|&at| before.owner(at) != after.owner(at)).exactly_one().ok()
    }

    /// A position that came from a file and not from `setup`, which gives only where it began.
    pub(crate) fn of(position: Box<dyn Position>, setup: Setup) -> Self {
        let origin = Arc::new((position.info().name.into(), setup));
        Self { position, origin, is_usual_start: false, warnings: Vec::new() }
    }

    pub(crate) fn is_usual_start(&self) -> bool {
        self.is_usual_start
    }

    pub(crate) fn position(&self) -> &dyn Position {
        &*self.position
    }
}
