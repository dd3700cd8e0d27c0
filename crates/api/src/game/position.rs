//! The flags that name a game and a position in it.

use anyhow::{Result, ensure};
use plyworks_grid::Origin;
use plyworks_lab::{AnyGame, LabError};
use plyworks_registry::{GameInfo, Start};
use plyworks_search::Player;

use super::search::AlgorithmName;
use crate::flags::OwnOptions;
use crate::{Context, values};

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game
    pub game: String,

    /// Where to start, in the game's own notation: rows such as x.o/.x./..., a FEN, or a tree
    #[arg(long, visible_alias = "fen", allow_hyphen_values = true, help_heading = "Position")]
    pub position: Option<String>,

    /// Moves to play from there, such as "b2 a3", 445 or "e4 e5"
    #[arg(long, default_value = "", hide_default_value = true, help_heading = "Position")]
    moves: String,

    /// Whose turn it is, where the position does not say: a side's name, first or second
    #[arg(long, value_name = "SIDE", help_heading = "Position")]
    to_move: Option<String>,

    /// Whether ROW,COLUMN and the numbers of cells and columns count from 0 or from 1
    #[arg(long, default_value = "1", value_parser = values::origin, help_heading = "Position")]
    origin: Origin,

    /// The language of the piece letters in your moves: en, fr, de, es or ru [default: en]
    #[arg(long, value_name = "LANGUAGE", help_heading = "Position")]
    pub letters: Option<String>,

    /// Whether the player to move at the root is MAX or MIN [default: max]
    #[arg(long, value_name = "SIDE", ignore_case = true, help_heading = "Position")]
    root: Option<Role>,

    /// Decides all that is random: a tree's values, playouts, openings [default: 0; in play, a
    /// new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    #[command(flatten)]
    options: OwnOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Role {
    Max,
    Min,
}

impl GameArgs {
    /// The position. Whatever had to be repaired is a warning.
    pub fn open(&self, context: &Context) -> Result<AnyGame> {
        self.open_for(None, context)
    }

    /// The same, with the layers that an algorithm's name implies, unless others are given.
    pub(super) fn open_for(
        &self,
        names: impl IntoIterator<Item = AlgorithmName>,
        context: &Context,
    ) -> Result<AnyGame> {
        context.open(&self.game, &self.start_for(names, context)?)
    }

    /// What the flags say about the start.
    pub(super) fn start_for(
        &self,
        names: impl IntoIterator<Item = AlgorithmName>,
        context: &Context,
    ) -> Result<Start> {
        let info = context.games.get(&self.game)?.info();
        let mut start = Start::default();
        (start.position, start.moves) = (self.position.clone(), self.moves.clone());
        (start.origin, start.language, start.seed) =
            (self.origin, self.letters.clone(), self.seed());
        start.to_move = self.to_move.as_deref().map(|name| side(info, name)).transpose()?;
        start.options.clone_from(&self.options.0);
        // Where the values are MAX's, this decides who moves. Elsewhere it only names the sides.
        if let Some(root) = self.root.filter(|_| info.has_payoffs) {
            let layers = if root == Role::Max { "max,min" } else { "min,max" };
            let given = start.options.insert("layers".into(), layers.into());
            ensure!(given.is_none(), "--root cannot be used with --layers, which says who begins");
        }
        if let Some(layers) =
            names.into_iter().find_map(|name| name.layers).filter(|_| info.has_payoffs)
        {
            start.options.entry("layers".into()).or_insert(layers.into());
        }
        Ok(start)
    }

    /// Experiments repeat unless asked not to.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// Who is called MAX, where that is not the usual side.
    pub(super) fn max_player(&self, game: &AnyGame) -> Option<Player> {
        (!game.info().has_payoffs && self.root == Some(Role::Min)).then(|| !game.to_move())
    }
}

fn side(info: &GameInfo, name: &str) -> Result<Player, LabError> {
    let sides = || [Player::First, Player::Second];
    let own = info.players.iter().copied().zip(sides());
    let mut names = own.chain(["first", "second"].into_iter().zip(sides()));
    let known = names.clone().map(|(name, _)| name);
    let found = names.find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|(_, side)| side).ok_or_else(|| LabError::unknown("side", name, known))
}
