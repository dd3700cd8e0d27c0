//! A position of some game, behind one object-safe trait.

use std::any::Any;
use std::sync::Arc;

use plyworks_chess::Chess;
use plyworks_draw::board::Board;
use plyworks_search::count::{self, Census};
use plyworks_search::tree::Tree;
use plyworks_search::{Keyed, Limits, MoveError, Notation, Outcome, Player, Report, Stop};

use crate::entry::{Entry, Found, Mode};
use crate::{Algorithm, GameInfo, LabError, NamedMove, Request, Setup};

/// What the catalogue needs to know of a game, beyond what a search does.
pub trait Listed: Notation + Keyed + Send + Sync + 'static {
    /// The position as [`Setup::position`] takes it.
    fn position_text(&self) -> String;

    fn board(&self) -> Option<Board> {
        None
    }

    /// Reads a move in the way that the user has set up.
    fn read(&self, text: &str, _setup: &Setup) -> Result<Self::Move, MoveError> {
        self.read_move(text)
    }

    /// Splits a list of squares. A comma sets names apart, but joins a row to its column.
    fn split_moves<'a>(&self, list: &'a str) -> Vec<&'a str> {
        let words = list.split(|c: char| c.is_whitespace() || c == ';');
        let squares = words.flat_map(|word| {
            let has_names = word.contains(char::is_alphabetic);
            word.trim_matches(',').split(move |c| c == ',' && has_names)
        });
        squares.collect()
    }

    fn play_list(
        typed: &mut Typed<Self>,
        list: &str,
        _warnings: &mut Vec<String>,
    ) -> Result<(), LabError> {
        let moves = typed.game.split_moves(list);
        play_each(typed, moves)
    }

    /// The game as chess, if it is: books, other engines and PGN know no other.
    fn as_chess(&self) -> Option<&Chess> {
        None
    }

    /// Whether a player could end the game now by claiming a draw.
    fn can_claim_draw(&self) -> bool {
        false
    }
}

/// What to count, at a depth.
pub enum Count {
    Paths(u32),
    Positions(u32),
}

pub trait Position: Send + Sync {
    fn info(&self) -> &GameInfo;
    fn duplicate(&self) -> Box<dyn Position>;
    fn to_move(&self) -> Player;
    fn outcome(&self) -> Option<Outcome>;
    fn moves(&self) -> Vec<NamedMove>;
    fn play(&mut self, text: &str) -> Result<NamedMove, MoveError>;
    fn play_list(&mut self, list: &str, warnings: &mut Vec<String>) -> Result<(), LabError>;
    /// The codes of the moves since the position that was set up, each with a space after it.
    fn played(&self) -> &str;
    fn text(&self) -> String;
    fn search(
        &self,
        method: (Algorithm, &str),
        request: &Request,
        mode: Mode<'_, NamedMove>,
    ) -> Found<NamedMove>;
    fn census(&self, limits: &Limits) -> Result<Census, Stop>;
    fn count(&self, what: Count, limits: &Limits) -> Result<u64, Stop>;

    fn board(&self) -> Option<Board> {
        None
    }

    fn can_claim_draw(&self) -> bool {
        false
    }

    fn as_chess(&self) -> Option<&Chess> {
        None
    }

    /// The codes of random moves that leave the game even, if it has a way to find such.
    fn fair_opening(&self, _plies: u32, _seed: u64) -> Option<Vec<String>> {
        None
    }

    /// The game in its own type, for what only one game has.
    fn as_any(&self) -> &dyn Any {
        &()
    }

    /// The tree from here down, if the game is a typed one.
    fn tree(&self) -> Option<&Tree> {
        None
    }

    /// Refuses what needs every move to be a player's.
    fn check_no_chance(&self) -> Result<(), LabError> {
        Ok(())
    }
}

pub fn play_each<'a>(
    position: &mut dyn Position,
    moves: impl IntoIterator<Item = &'a str>,
) -> Result<(), LabError> {
    for (text, number) in moves.into_iter().filter(|text| !text.is_empty()).zip(1..) {
        position
            .play(text)
            .map_err(|error| LabError::BadInput(format!("move {number}: {error}")))?;
    }
    Ok(())
}

/// A position of the game `G`, with its entry in the catalogue.
#[derive(Clone)]
pub struct Typed<G: Listed> {
    pub game: G,
    pub entry: Arc<Entry<G>>,
    pub setup: Arc<Setup>,
    /// See [`Position::played`].
    pub played: String,
}

impl<G: Listed> Typed<G> {
    pub fn new(game: G, entry: Entry<G>, setup: &Setup) -> Self {
        Self { game, entry: Arc::new(entry), setup: Arc::new(setup.clone()), played: String::new() }
    }

    pub fn named(&self, report: &Report<G::Move>) -> Report<NamedMove> {
        let mut game = self.game.clone();
        let line = report.line.iter().map(|&mv| {
            let named = name(&game, mv);
            game.play(mv);
            named
        });
        report.with_line(line.collect())
    }
}

fn name<G: Notation>(game: &G, mv: G::Move) -> NamedMove {
    NamedMove { name: game.move_name(mv), code: game.move_code(mv) }
}

impl<G: Listed> Position for Typed<G> {
    fn info(&self) -> &GameInfo {
        &self.entry.info
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn to_move(&self) -> Player {
        self.game.to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn can_claim_draw(&self) -> bool {
        self.game.can_claim_draw()
    }

    fn as_chess(&self) -> Option<&Chess> {
        self.game.as_chess()
    }

    fn moves(&self) -> Vec<NamedMove> {
        let moves = self.outcome().is_none().then(|| self.game.moves());
        moves.into_iter().flatten().map(|mv| name(&self.game, mv)).collect()
    }

    fn play(&mut self, text: &str) -> Result<NamedMove, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::new(format!("`{text}` comes after the end of the game")));
        }
        let mv = self.game.read(text, &self.setup)?;
        let named = name(&self.game, mv);
        self.game.play(mv);
        self.played.extend([&named.code, " "]);
        Ok(named)
    }

    fn play_list(&mut self, list: &str, warnings: &mut Vec<String>) -> Result<(), LabError> {
        G::play_list(self, list, warnings)
    }

    fn fair_opening(&self, plies: u32, seed: u64) -> Option<Vec<String>> {
        let moves = self.entry.fair_opening?(&self.game, plies, seed);
        let named = self.named(&Report::<G::Move>::default().with_line(moves)).line;
        Some(named.into_iter().map(|mv| mv.code).collect())
    }

    fn played(&self) -> &str {
        &self.played
    }

    fn as_any(&self) -> &dyn Any {
        &self.game
    }

    fn text(&self) -> String {
        self.game.position_text()
    }

    fn board(&self) -> Option<Board> {
        self.game.board()
    }

    fn search(
        &self,
        method: (Algorithm, &str),
        request: &Request,
        mode: Mode<'_, NamedMove>,
    ) -> Found<NamedMove> {
        let run = |mode: Mode<'_, G::Move>| self.entry.run(&self.game, method, request, mode);
        let (report, trace) = match mode {
            Mode::Run => run(Mode::Run),
            Mode::Trace(view) => run(Mode::Trace(view)),
            Mode::Deepen(on_depth) => {
                run(Mode::Deepen(&mut |report| on_depth(self.named(&report))))
            }
        }?;
        Ok((self.named(&report), trace))
    }

    fn census(&self, limits: &Limits) -> Result<Census, Stop> {
        (self.entry.census)(&self.game, limits)
    }

    fn count(&self, what: Count, limits: &Limits) -> Result<u64, Stop> {
        match what {
            Count::Paths(depth) => count::perft(&self.game, depth, limits),
            Count::Positions(depth) => count::distinct(&self.game, depth, limits),
        }
    }
}
