//! A position of whichever game the user has named.

use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use plyworks_draw::board::Board;
use plyworks_registry::Position;
use plyworks_search::count::Census;
use plyworks_search::tree::{Tree, TreeGame};
use plyworks_search::{Limits, Outcome, Player, Stop};

use crate::{GameInfo, LabError, NamedMove};

/// A [`Position`], and all that can be asked about it.
#[derive(Clone)]
pub struct AnyGame {
    position: Position,
    /// Cut out of the whole tree when it is first asked for.
    tree: OnceLock<Option<Tree>>,
}

impl From<Position> for AnyGame {
    fn from(position: Position) -> Self {
        Self { position, tree: OnceLock::new() }
    }
}

impl Deref for AnyGame {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Position {
        self.tree.take();
        &mut self.position
    }
}

impl AnyGame {
    /// The position after one of its moves.
    pub fn after(&self, mv: &NamedMove) -> Result<Self, LabError> {
        self.position.after(mv).map(Self::from)
    }

    /// The tree from here down, if the game is a typed one.
    pub fn tree(&self) -> Option<&Tree> {
        self.tree.get_or_init(|| self.game().map(TreeGame::subtree)).as_ref()
    }

    /// Counts the game's nodes, positions and endings, unless a limit comes first.
    pub fn census(&self, limits: &Limits) -> Result<Result<Census, Stop>, LabError> {
        self.check_no_chance()?;
        self.count_census(limits)
    }

    /// Counts the ways to play exactly `depth` more moves, unless a limit comes first.
    pub fn perft(&self, depth: u32, limits: &Limits) -> Result<u64, Stop> {
        self.count_paths(depth, limits).unwrap_or(Err(Stop::NoMoves))
    }

    /// Counts the different positions after exactly `depth` more moves, unless a limit comes first.
    pub fn distinct_positions(&self, depth: u32, limits: &Limits) -> Result<u64, Stop> {
        self.count_positions(depth, limits).unwrap_or(Err(Stop::NoMoves))
    }
}

/// The same as the [`Position`]'s, for use as `AnyGame::moves`.
#[allow(missing_docs)]
impl AnyGame {
    pub fn warnings(&self) -> &[String] {
        self.position.warnings()
    }

    pub fn info(&self) -> &GameInfo {
        self.position.info()
    }

    pub fn to_move(&self) -> Player {
        self.position.to_move()
    }

    pub fn player_name(&self, player: Player) -> &'static str {
        self.position.player_name(player)
    }

    pub fn scored_for(&self) -> Player {
        self.position.scored_for()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    pub fn moves(&self) -> Vec<NamedMove> {
        self.position.moves()
    }

    pub fn play(&mut self, text: &str) -> Result<NamedMove, LabError> {
        self.deref_mut().play(text)
    }

    pub fn position_text(&self) -> String {
        self.position.position_text()
    }

    pub fn board(&self) -> Option<Board> {
        self.position.board()
    }
}
