//! Short ways to the built-in games, and to chess among them. Each only calls what is general.

use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;
use plyworks_chess::notation::Letters;
use plyworks_chess_engine::Bench;
pub use plyworks_chess_engine::diagram as chess_diagram;
use plyworks_grid::Origin;
use plyworks_registry::Start;
use plyworks_search::engine::Technique;
use plyworks_search::tree::Layer;
use plyworks_search::{Limits, Player, Watch};

use crate::{Ablation, AnyGame, GameInfo, LabError, Match, MatchGame, Openings, PlayerSpec};
use crate::{Record, Session, games};

const CHESS: &str = "chess";

/// Every built-in game, with its algorithms and evaluations.
pub fn catalogue() -> Vec<GameInfo> {
    games().games().iter().map(|game| game.info().clone()).collect()
}

/// A [`Start`], with a typed field for each option of the built-in games.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The position, in the game's own notation.
    pub position: Option<String>,
    /// Moves to play from there.
    pub moves: String,
    /// Whose turn it is, where the position does not say.
    pub to_move: Option<Player>,
    /// Where squares written as `ROW,COLUMN` count from.
    pub origin: Origin,
    /// The language of chess moves.
    pub letters: Letters,
    /// Whether chess is Chess960, even where the position does not show it.
    pub chess960: bool,
    /// What only the game `tree` takes.
    pub tree: TreeSetup,
}

/// A tree's layers and bounds, and the ways to give it other than as a position.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TreeSetup {
    /// The number of children at each level. Without `leaves`, the values are drawn at random.
    pub branching: Vec<usize>,
    /// The leaves from left to right.
    pub leaves: Option<String>,
    /// The seed of random values.
    pub seed: u64,
    /// Who moves at each level; MAX and MIN in turn if empty.
    pub layers: Vec<Layer>,
    /// The range that no value leaves.
    pub bounds: Option<RangeInclusive<f64>>,
}

impl From<&Setup> for Start {
    fn from(setup: &Setup) -> Self {
        let (tree, list) = (&setup.tree, |list: String| Some(list).filter(|list| !list.is_empty()));
        let options = [
            ("chess960", setup.chess960.then(String::new)),
            ("branching", list(tree.branching.iter().join(","))),
            ("leaves", tree.leaves.clone()),
            (
                "layers",
                list(tree.layers.iter().map(|layer| format!("{layer:?}").to_lowercase()).join(",")),
            ),
            (
                "bounds",
                tree.bounds.as_ref().map(|ends| format!("{}..{}", ends.start(), ends.end())),
            ),
        ];
        let mut start = Self::default();
        (start.position, start.moves) = (setup.position.clone(), setup.moves.clone());
        (start.to_move, start.origin, start.seed) = (setup.to_move, setup.origin, tree.seed);
        start.language = Some(setup.letters.code().into());
        start
            .options
            .extend(options.into_iter().filter_map(|(name, value)| Some((name.into(), value?))));
        start
    }
}

impl AnyGame {
    /// Sets up the built-in game of that name, such as `chess` or `knight:5x5`.
    pub fn open(name: &str, setup: &Setup) -> Result<Self, LabError> {
        games().open(name, &setup.into()).map(Self::from)
    }
}

impl FromStr for PlayerSpec {
    type Err = LabError;

    /// [`read`](Self::read), with the players of the built-in games.
    fn from_str(text: &str) -> Result<Self, LabError> {
        Self::read(text, &games())
    }
}

impl Record {
    /// [`read_with`](Self::read_with) the built-in games.
    pub fn read(text: &str) -> Result<Self, LabError> {
        Self::read_with(text, &games())
    }
}

impl Session {
    /// Reads and writes chess moves in this language from now on.
    pub fn set_letters(&mut self, letters: Letters) {
        self.set_language(letters.code());
    }
}

impl Openings {
    /// Reads a FEN or a line of EPD from each line.
    pub fn from_epd(source: impl Read + Send) -> Result<Self, LabError> {
        Self::from_positions(&AnyGame::open(CHESS, &Setup::default())?, source)
    }

    /// Reads the main line of each game of chess, to be played on from its end.
    pub fn from_pgn(source: impl Read + Send) -> Result<Self, LabError> {
        Self::from_games(&AnyGame::open(CHESS, &Setup::default())?, source)
    }
}

impl MatchGame<'_> {
    /// The game in PGN, if it is chess.
    pub fn pgn(&self) -> Option<String> {
        (self.position().info().name == CHESS).then(|| self.record())
    }
}

impl Ablation {
    /// Runs the chess engine's [`Bench`] to `depth`, and a match of chess on the terms of `duel`,
    /// whose own players are not used. `None` if `watch` was stopped. Each game is counted on it.
    pub fn measure(
        technique: Technique,
        depth: u32,
        duel: &Match,
        watch: &Watch,
    ) -> Result<Option<Self>, LabError> {
        let mut limits = Limits::default();
        (limits.depth, limits.watch) = (Some(depth), watch.part());
        let nodes = |techniques| Bench::run(techniques, &limits).nodes;
        Self::of(technique, &AnyGame::open(CHESS, &Setup::default())?, &nodes, duel, watch)
    }
}
