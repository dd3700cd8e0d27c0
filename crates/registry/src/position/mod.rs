//! A position of any game.

mod typed;
mod view;

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;

use plyworks_cache::Cache;
use plyworks_draw::board::Board;
use plyworks_search::check::{self, Check};
use plyworks_search::count::{self, Census};
use plyworks_search::retrograde::{self, Value};
use plyworks_search::{DeadEnd, Goal, Limits, MAX_DEPTH, Notation, Outcome, Player, Report, Stop};
pub(crate) use typed::{State, Typed};
pub use view::View;

use crate::{Algorithm, AnyPuzzle, Definition, Error, Found, GameInfo, Mode, Request, Start};
use crate::{OUTCOME, methods};

/// A move, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedMove {
    /// As people write it: `Nf3`.
    pub name: String,
    /// As programs write it: `g1f3`.
    pub code: String,
}

impl NamedMove {
    /// A legal move of `game`.
    pub fn new<G: Notation>(game: &G, mv: G::Move) -> Self {
        Self { name: game.move_name(mv), code: game.move_code(mv) }
    }

    /// A move that people and programs write alike.
    #[doc(hidden)]
    pub fn plain(name: String) -> Self {
        Self { code: name.clone(), name }
    }

    /// The report of a search of `game`, with its line in words.
    #[doc(hidden)]
    pub fn in_report<G: Notation>(game: &G, report: &Report<G::Move>) -> Report<Self> {
        report.with_line(Self::line(game, &report.line))
    }

    fn line<G: Notation>(game: &G, moves: &[G::Move]) -> Vec<Self> {
        let mut game = game.clone();
        let name_and_play = |&mv: &G::Move| {
            let named = Self::new(&game, mv);
            game.play(mv);
            named
        };
        moves.iter().map(name_and_play).collect()
    }
}

impl fmt::Display for NamedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// A position of any game in a [`Registry`](crate::Registry), with the moves that led to it.
pub struct Position {
    definition: Definition,
    state: Box<dyn State>,
    played: Vec<String>,
    warnings: Vec<String>,
}

impl Position {
    pub(crate) fn new(
        definition: Definition,
        state: Box<dyn State>,
        warnings: Vec<String>,
    ) -> Self {
        Self { definition, state, played: Vec::new(), warnings }
    }

    /// The game that it is a position of.
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// What is known about the game, at this size.
    pub fn info(&self) -> &GameInfo {
        self.state.info()
    }

    /// The game's name with its variant, as the registry takes it: `knight:5x5`.
    pub fn game_name(&self) -> String {
        let variant = self.start().variant.iter().map(|variant| format!(":{variant}"));
        variant.fold(self.info().name.into(), |name: String, variant| name + &variant)
    }

    /// The position in the game's own type, if that is `G`.
    pub fn game<G: Any>(&self) -> Option<&G> {
        self.state.as_any().downcast_ref()
    }

    /// The searches for a path from here, if the game is a [puzzle](Definition::puzzle) of that kind.
    pub fn puzzle(&self) -> Option<AnyPuzzle<'_>> {
        let searches = self.definition.searches()?;
        Some(AnyPuzzle { searches, game: self.state.as_any(), info: self.info() })
    }

    /// How it was set up, less the moves.
    pub fn start(&self) -> &Start {
        self.state.start()
    }

    /// The codes of the moves since then.
    pub fn played(&self) -> &[String] {
        &self.played
    }

    /// What had to be repaired or assumed in order to read the start.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        self.state.to_move()
    }

    /// What the game calls a player: `X`, `White`.
    pub fn player_name(&self, player: Player) -> &'static str {
        let names = self.info().players;
        names[player.index().min(names.len() - 1)]
    }

    /// The player whose view a score takes: the first in a game with payoffs, and else the mover.
    pub fn scored_for(&self) -> Player {
        if self.info().has_payoffs { Player::First } else { self.to_move() }
    }

    /// How the game has ended for the player to move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// The legal moves; none if the game is over.
    pub fn moves(&self) -> Vec<NamedMove> {
        if self.outcome().is_some() { Vec::new() } else { self.state.moves() }
    }

    /// The position as [`Start::position`] takes it.
    pub fn position_text(&self) -> String {
        self.state.position_text()
    }

    /// A picture of the position, if the game has a board.
    pub fn board(&self) -> Option<Board> {
        self.state.board()
    }

    /// Plays the move that `text` names. After an error the position is as it was.
    pub fn play(&mut self, text: &str) -> Result<NamedMove, Error> {
        let code = self.state.read_move(text).map_err(Error::bad_input)?;
        self.play_code(&code)
    }

    /// Plays the move with this [`code`](NamedMove::code), which no language changes.
    pub fn play_code(&mut self, code: &str) -> Result<NamedMove, Error> {
        let played = self.state.play_code(code).map_err(Error::bad_input)?;
        let played = played.ok_or_else(|| self.dead_end([code]))?;
        self.played.push(played.code.clone());
        self.state.update_info(self.definition.info());
        Ok(played)
    }

    /// The position after one of its [`moves`](Self::moves).
    pub fn after(&self, mv: &NamedMove) -> Result<Self, Error> {
        let mut next = self.clone();
        next.play_code(&mv.code).map(|_| next)
    }

    /// Plays moves as [`Start::moves`] takes them. After an error some may have been played.
    pub fn play_list(&mut self, list: &str) -> Result<(), Error> {
        if list.len() > 1 << 20 {
            return Err(Error::BadInput("a list of moves has at most 1 MiB".into()));
        }
        let played = self.state.play_list(list, &mut self.played, &mut self.warnings);
        self.state.update_info(self.definition.info());
        if self.state.is_dead_end() { Err(self.dead_end([])) } else { played }
    }

    /// Plays so many random games from here, and looks for slips in the game's rules.
    pub fn check(&self, games: u32, seed: u64, limits: &Limits) -> Check {
        let mut check = check::rules(&self.state.erased(), games, seed, limits);
        check.slip.iter_mut().for_each(|slip| _ = slip.moves.splice(..0, self.played.clone()));
        check
    }

    /// The error for a position with no move and no outcome, these moves further on.
    fn dead_end<'a>(&'a self, moves: impl IntoIterator<Item = &'a str>) -> Error {
        let place = DeadEnd::place(self.played.iter().map(String::as_str).chain(moves));
        let name = self.info().name;
        Error::Rules(format!("the rules of {name} have a slip: {place} {}", DeadEnd::FAULT))
    }
}

/// What the lab builds its commands from.
#[doc(hidden)]
impl Position {
    pub fn view(&self) -> &dyn View {
        &*self.state
    }

    /// Reads and names moves in this language from now on.
    pub fn set_language(&mut self, language: Option<String>) {
        self.state.set_language(language);
    }

    pub fn before_any_move(&self) -> Result<Self, Error> {
        self.definition.open(self.start().clone())
    }

    pub fn is_usual_start(&self) -> bool {
        self.start().position.is_none() && self.played.is_empty()
    }

    /// A wide hash of the game's key.
    pub fn key(&self) -> u128 {
        self.state.key()
    }

    /// Random moves that leave the game even, if it has a way to find such.
    pub fn fair_opening(&self, plies: u32, seed: u64) -> Option<Vec<NamedMove>> {
        self.state.fair_opening(plies, seed)
    }

    /// Refuses what needs every move to be a player's.
    pub fn check_no_chance(&self) -> Result<(), Error> {
        let why = "has chance nodes, which only expectiminimax can search";
        match self.info().has_chance {
            true => Err(Error::Unsupported(format!("this {} {why}", self.info().name))),
            false => Ok(()),
        }
    }

    pub fn count_census(&self, limits: &Limits) -> Result<Result<Census, Stop>, Error> {
        self.check_keys()?;
        self.explained(self.state.census(limits), limits.depth.unwrap_or(MAX_DEPTH))
    }

    /// How many of the positions that can arise have each value.
    pub fn count_values(
        &self,
        limits: &Limits,
    ) -> Result<Result<BTreeMap<Value, u64>, Stop>, Error> {
        if !self.info().algorithms.contains(&Algorithm::Retrograde) {
            return Err(methods::no_such_method(self.info(), (Algorithm::Retrograde, OUTCOME)));
        }
        let values = retrograde::solve(&self.state.erased(), limits);
        self.explained(values.map(|values| values.census()), MAX_DEPTH)
    }

    /// The answer of the game's endgame tables, if they have one and the request suits them.
    pub fn look_up(&self, request: &Request) -> Option<Report<NamedMove>> {
        self.check_request(Algorithm::Retrograde, request).ok()?;
        methods::retrograde::check(request, &Mode::Run).ok()?;
        self.state.look_up(request)
    }

    /// How to get an endgame table that would settle the position, if there could be one.
    pub fn table_advice(&self, cache: &Cache) -> Option<String> {
        self.state.table_advice(cache)
    }

    pub fn count_paths(&self, depth: u32, limits: &Limits) -> Result<Result<u64, Stop>, Error> {
        self.explained(self.state.perft(depth, limits), depth)
    }

    pub fn count_positions(&self, depth: u32, limits: &Limits) -> Result<Result<u64, Stop>, Error> {
        self.check_keys()?;
        self.explained(self.state.distinct(depth, limits), depth)
    }

    fn check_keys(&self) -> Result<(), Error> {
        let why = "cannot be counted, unless they can be hashed and compared";
        match self.info().is_keyed_by_path {
            true => Err(Error::Unsupported(format!("the positions of {} {why}", self.info().name))),
            false => Ok(()),
        }
    }

    /// A count that met a dead end, as an error with the moves that lead there.
    fn explained<T>(&self, count: Result<T, Stop>, depth: u32) -> Result<Result<T, Stop>, Error> {
        if !matches!(count, Err(Stop::NoMoves)) {
            return Ok(count);
        }
        let game = self.state.erased();
        let dead_end = count::dead_end(&game, depth).map(|dead_end| dead_end.named(&game));
        dead_end.map_or(Ok(count), |dead_end| Err(self.dead_end(dead_end.moves())))
    }

    /// Runs one algorithm with one evaluation. Scores are those of [`scored_for`](Self::scored_for).
    pub fn run(&self, method: (Algorithm, &str), request: &Request, mode: Mode<'_>) -> Found {
        self.check_request(method.0, request)?;
        let scored = |mut report: Report<NamedMove>| {
            if self.scored_for() != self.to_move() {
                report.score = report.score.map(|score| 0.0 - score);
            }
            report
        };
        let found = match mode {
            Mode::Deepen(on_depth) => {
                let mode = Mode::Deepen(&mut |report| on_depth(scored(report)));
                self.state.search(self, method, request, mode)
            }
            mode => self.state.search(self, method, request, mode),
        };
        match found {
            Ok((report, trace)) => Ok((scored(report), trace)),
            Err(Error::Search(plyworks_search::SearchError::NoMoves(dead_end))) => {
                Err(self.dead_end(dead_end.moves()))
            }
            Err(other) => Err(other),
        }
    }

    fn check_request(&self, algorithm: Algorithm, request: &Request) -> Result<(), Error> {
        let GameInfo { name, has_payoffs, is_scored, is_symmetric, .. } = *self.info();
        request.check_for(algorithm)?;
        if has_payoffs && request.goal == Some(Goal::Fastest) {
            Err(Error::Unsupported(format!("a {name} has only its values, and no fastest win")))
        } else if request.goal == Some(Goal::Margin) && !is_scored {
            let why = match has_payoffs {
                true => "its value is exact already, so leave out the goal",
                false => "it is only won, drawn or lost, so the goal is `outcome` or `fastest`",
            };
            Err(Error::Unsupported(format!("{name} is not scored, and has no margin: {why}")))
        } else if request.goal == Some(Goal::Margin) && algorithm != Algorithm::Solver {
            Err(Error::Unsupported(format!(
                "only the algorithm solver finds the margin; {algorithm} does not"
            )))
        } else if request.symmetry && !is_symmetric {
            Err(Error::Unsupported(format!("{name} has no symmetry to merge moves by")))
        } else if self.info().algorithms == [Algorithm::Maxn] && algorithm != Algorithm::Maxn {
            Err(Error::Unsupported(format!(
                "this {name} has tuples of payoffs, which only maxn can search"
            )))
        } else if matches!(algorithm, Algorithm::Expectiminimax | Algorithm::Maxn) {
            Ok(())
        } else {
            self.check_no_chance()
        }
    }
}

impl Clone for Position {
    /// The copy has no warnings: they are about reading the start, and are given once.
    fn clone(&self) -> Self {
        Self {
            definition: self.definition.clone(),
            state: self.state.duplicate(),
            played: self.played.clone(),
            warnings: Vec::new(),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.game_name()).field(&self.position_text()).finish()
    }
}
