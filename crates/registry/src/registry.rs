//! The games that a program knows, by name.

use std::sync::Arc;

use itertools::Itertools;
use plyworks_text::excerpt;

use crate::{Definition, Error, Position, SetupOption, Start};

/// The games that a program knows.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    games: Vec<Definition>,
    is_sealed: bool,
    /// Stands in for the usual start of its game.
    given: Option<Arc<Given>>,
}

/// How a position was set up, and the codes of the moves since.
#[derive(Debug)]
struct Given(Start, Vec<String>);

impl Registry {
    /// A registry without games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game. It replaces any of the same name.
    pub fn with(mut self, game: Definition) -> Self {
        self.games.retain(|other| plain(other.info().name) != plain(game.info().name));
        self.games.push(game);
        self
    }

    /// The same games, for requests that a link may have made: no player may then open a file, start
    /// a program or start threads.
    #[doc(hidden)]
    pub fn sealed(self) -> Self {
        Self { is_sealed: true, ..self }
    }

    /// Whether it has been [`sealed`](Self::sealed).
    #[doc(hidden)]
    pub fn is_sealed(&self) -> bool {
        self.is_sealed
    }

    /// The same games, each as `change` makes it.
    #[doc(hidden)]
    pub fn map(self, change: impl Fn(Definition) -> Definition) -> Self {
        Self { games: self.games.into_iter().map(change).collect(), ..self }
    }

    /// The same games, for a request that names this position's game and means this position.
    #[doc(hidden)]
    pub fn starting_from(self, position: &Position) -> Self {
        let given = Given(position.start().clone(), position.played().into());
        Self { given: Some(Arc::new(given)), ..self }
    }

    /// The games, in the order in which they were added.
    pub fn games(&self) -> &[Definition] {
        &self.games
    }

    /// The options that any of the games has, each once.
    #[doc(hidden)]
    pub fn options(&self) -> impl Iterator<Item = SetupOption> {
        let inputs = self.games.iter().flat_map(|game| game.info().inputs);
        inputs.filter_map(|input| input.option()).unique_by(|option| option.name)
    }

    /// The game of that name. Case, hyphens and a variant such as `:5x5` make no difference.
    pub fn get(&self, name: &str) -> Result<&Definition, Error> {
        let family = name.split(':').next().unwrap_or_default();
        let names = self.games.iter().map(|game| game.info().name);
        let found = self.games.iter().find(|game| plain(game.info().name) == plain(family));
        found.ok_or_else(|| match family.ends_with(".py") {
            true => Error::Unknown(format!(
                "there is no game `{}`: a game in Python is named as FILE.py:CLASS, and needs the \
                 `plyworks` command that pip installs",
                excerpt(family)
            )),
            false => Error::unknown("game", family, names),
        })
    }

    /// Sets up the game of that name, such as `chess` or `knight:5x5`.
    pub fn open(&self, name: &str, start: &Start) -> Result<Position, Error> {
        let game = self.get(name)?;
        let variant = name.split_once(':').map(|(_, variant)| variant.into());
        let start = Start { variant, ..start.clone() };
        if let Some(input) = start.given().find(|input| !game.takes(input)) {
            return Err(self.misplaced(game, input, start.options.contains_key(input)));
        }
        let Some(Given(earlier, played)) = self.given.as_deref() else { return game.open(start) };
        if start.position.is_some() || start.to_move.is_some() {
            return Err(Error::bad_input("a position has been given already"));
        }
        let mut earlier = earlier.clone();
        earlier.options.extend(start.options);
        let mut position = game.open(earlier)?;
        played.iter().try_for_each(|code| position.play_code(code).map(drop))?;
        // The copy has no warnings, since they were given when it was first set up.
        let mut position = position.clone();
        position.play_list(&start.moves).map(|()| position)
    }

    fn misplaced(&self, game: &Definition, input: &str, is_option: bool) -> Error {
        let takers = self.games.iter().filter(|game| game.takes(input));
        let takers = match takers.map(|game| game.info().name).join(", ") {
            none if none.is_empty() => none,
            takers => format!(" (only {takers})"),
        };
        let (name, dashes) = (game.info().name, if is_option { "--" } else { "" });
        Error::Unsupported(format!("{name} does not take {dashes}{}{takers}", excerpt(input)))
    }
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace('-', "")
}
