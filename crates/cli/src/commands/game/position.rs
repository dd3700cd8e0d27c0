//! The flags that name a game and a position in it.

use anyhow::Result;
use plyworks_api::values;
use plyworks_chess::notation::Letters;
use plyworks_grid::Origin;
use plyworks_lab::{AnyGame, Setup};
use plyworks_search::Player;

use super::tree::{Side, TreeArgs};
use crate::console;

#[derive(clap::Args)]
pub struct GameArgs {
    /// tictactoe, mnk:WIDTH,HEIGHT,K, gomoku, connect4, chess, knight:WIDTHxHEIGHT or tree
    pub game: String,

    /// Where to start: rows such as x.o/.x./..., a FEN, the knight's square, or a tree
    #[arg(long, visible_alias = "fen", allow_hyphen_values = true, help_heading = "Position")]
    position: Option<String>,

    /// Moves to play from there, such as "b2 a3", 445 or "e4 e5"
    #[arg(long, default_value = "", hide_default_value = true, help_heading = "Position")]
    moves: String,

    /// In tic-tac-toe, mnk, gomoku and connect4, whose turn it is if O has begun
    #[arg(long, value_name = "SIDE", ignore_case = true, help_heading = "Position")]
    to_move: Option<Mark>,

    /// Whether squares written as ROW,COLUMN count from 0 or from 1
    #[arg(long, default_value = "1", value_parser = values::origin, help_heading = "Position")]
    origin: Origin,

    /// In chess, the language of the moves that you give: en, fr, de, es or ru [default: en]
    #[arg(long, value_name = "LANGUAGE", help_heading = "Position")]
    pub letters: Option<Letters>,

    /// In chess, play by the rules of Chess960
    #[arg(long, help_heading = "Position")]
    chess960: bool,

    /// Decides all that is random: a tree's values, playouts, openings [default: 0; in play, a
    /// new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    #[command(flatten)]
    tree: TreeArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mark {
    X,
    O,
}

impl GameArgs {
    /// The position. Whatever had to be repaired is printed as a warning.
    pub fn open(&self) -> Result<AnyGame> {
        let mut setup = Setup::default();
        setup.position = self.tree.read_file()?.or_else(|| self.position.clone());
        setup.moves.clone_from(&self.moves);
        setup.to_move = self.to_move.map(|mark| match mark {
            Mark::X => Player::First,
            Mark::O => Player::Second,
        });
        (setup.origin, setup.letters, setup.chess960) =
            (self.origin, self.letters.unwrap_or_default(), self.chess960);
        setup.tree = self.tree.setup(self.game.eq_ignore_ascii_case("tree"), self.seed());

        let game = AnyGame::open(&self.game, &setup)?;
        game.warnings().iter().for_each(console::warning);
        Ok(game)
    }

    /// Experiments repeat unless asked not to.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// Who is called MAX, where that is not the usual side. In a tree, the layers have settled it.
    pub fn max_player(&self, game: &AnyGame) -> Option<Player> {
        (game.tree().is_none() && self.tree.root == Some(Side::Min)).then(|| !game.to_move())
    }
}
