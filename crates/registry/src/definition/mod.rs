//! A game's definition, with the game's type erased.

mod additions;
mod builder;
mod parts;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use additions::Additions;
pub use builder::Builder;
pub(crate) use parts::Parts;

use crate::position::State;
use crate::puzzle::Searches;
use crate::{Agent, Error, GameInfo, OpeningBook, Position, RecordFormat, Start, Terms};

/// All that plyworks knows about one game. [`Definition::builder`] makes one.
#[derive(Clone)]
pub struct Definition {
    shared: Arc<Shared>,
    open: Arc<Open>,
    additions: Option<Arc<Additions>>,
}

type Open =
    dyn Fn(Start, &GameInfo, &mut Vec<String>) -> Result<Box<dyn State>, Error> + Send + Sync;
type OpenBook = fn(Option<&Path>) -> Result<Arc<dyn OpeningBook>, Error>;
type StartAgent = dyn Fn(&str, &Position, &Terms) -> Result<Box<dyn Agent>, Error> + Send + Sync;

/// The parts that do not depend on the game's type.
struct Shared {
    info: GameInfo,
    record_format: Option<Box<dyn RecordFormat>>,
    book: Option<OpenBook>,
    players: Vec<OwnPlayer>,
    special_case: fn(&Start) -> Option<Definition>,
    searches: Option<Box<dyn Searches>>,
}

/// A player that only this game has.
#[derive(Clone)]
struct OwnPlayer {
    name: &'static str,
    is_program: bool,
    start: Arc<StartAgent>,
}

impl Definition {
    /// What holds for the game at any size.
    pub fn info(&self) -> &GameInfo {
        self.additions.as_ref().map_or(&self.shared.info, |additions| &additions.info)
    }

    /// The format in which it is saved, if it has its own.
    #[doc(hidden)]
    pub fn record_format(&self) -> Option<&dyn RecordFormat> {
        self.shared.record_format.as_deref()
    }

    /// The game's opening book in `file`, or its built-in one. `None` if the game has no books.
    #[doc(hidden)]
    pub fn book(&self, file: Option<&Path>) -> Option<Result<Arc<dyn OpeningBook>, Error>> {
        self.shared.book.map(|open| open(file))
    }

    /// The names of its own players, each with whether it runs a program.
    #[doc(hidden)]
    pub fn players(&self) -> impl Iterator<Item = (&'static str, bool)> {
        self.own_players().map(|player| (player.name, player.is_program))
    }

    /// Starts its own player `name:argument`. `None` if it has none of that name.
    #[doc(hidden)]
    pub fn agent(
        &self,
        (name, argument): (&str, &str),
        position: &Position,
        terms: &Terms,
    ) -> Option<Result<Box<dyn Agent>, Error>> {
        let player = self.own_players().find(|player| player.name == name)?;
        Some((player.start)(argument, position, terms))
    }

    /// Sets the game up. Unlike the registry, this does not refuse inputs that the game ignores.
    #[doc(hidden)]
    pub fn open(&self, mut start: Start) -> Result<Position, Error> {
        if let Some(other) = (self.shared.special_case)(&start) {
            return other.with_additions_of(self).open(Start { variant: None, ..start });
        }
        let (moves, mut warnings) = (std::mem::take(&mut start.moves), Vec::new());
        let state = (self.open)(start, self.info(), &mut warnings)?;
        let mut position = Position::new(self.clone(), state, warnings);
        position.play_list(&moves)?;
        Ok(position)
    }

    /// A position to work by hand, if it is a puzzle that sets exercises.
    #[doc(hidden)]
    pub fn exercise(&self, seed: u64) -> Option<String> {
        self.searches()?.exercise(seed)
    }

    /// The searches for a path, if it is such a puzzle.
    pub(crate) fn searches(&self) -> Option<&dyn Searches> {
        self.shared.searches.as_deref()
    }

    pub(crate) fn takes(&self, input: &str) -> bool {
        self.info().inputs.iter().any(|own| own.name() == input)
    }
}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Definition").field(&self.info().name).finish()
    }
}
