//! The games that a program knows, by name.

use itertools::Itertools;
use plyworks_text::excerpt;

use crate::{Definition, Error, Position, SetupOption, Start};

/// The games that a program knows.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    games: Vec<Definition>,
    is_sealed: bool,
}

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

    /// The games, in the order in which they were added.
    pub fn games(&self) -> &[Definition] {
        &self.games
    }

    /// The options that any of the games has, each once.
    pub fn options(&self) -> impl Iterator<Item = SetupOption> {
        let inputs = self.games.iter().flat_map(|game| game.info().inputs);
        inputs.filter_map(|input| input.option()).unique_by(|option| option.name)
    }

    /// The game of that name. Case, hyphens and a variant such as `:5x5` make no difference.
    pub fn get(&self, name: &str) -> Result<&Definition, Error> {
        let family = name.split(':').next().unwrap_or_default();
        let names = self.games.iter().map(|game| game.info().name);
        let found = self.games.iter().find(|game| plain(game.info().name) == plain(family));
        found.ok_or_else(|| Error::unknown("game", family, names))
    }

    /// Sets up the game of that name, such as `chess` or `knight:5x5`.
    pub fn open(&self, name: &str, start: &Start) -> Result<Position, Error> {
        let game = self.get(name)?;
        let variant = name.split_once(':').map(|(_, variant)| variant.into());
        let start = Start { variant, ..start.clone() };
        if let Some(input) = start.given().find(|input| !game.takes(input)) {
            return Err(self.misplaced(game, input, start.options.contains_key(input)));
        }
        game.open(start)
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
