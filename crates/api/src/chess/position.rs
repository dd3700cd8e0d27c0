//! The flags that give a chess position, for every command that starts from one.

use anyhow::{Context as _, Result, anyhow};
use plyworks_chess::notation::{Letters, Record};
use plyworks_chess::{Chess, Color};
use plyworks_chess_pgn::play_moves;

use crate::Context;

#[derive(clap::Args)]
pub struct PositionArgs {
    /// The position: a FEN, a line of EPD, a list of pieces, or a name (start, kiwipete) [default: start]
    #[arg(long, visible_alias = "position", value_name = "FEN")]
    pub fen: Option<String>,

    /// Moves to play from there, in SAN or UCI, with or without numbers
    #[arg(long, allow_hyphen_values = true)]
    pub moves: Option<String>,

    /// The language of the piece letters: en, fr, de, es or ru
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    pub letters: Letters,

    /// Read the position as Chess960, and write castling in UCI as king takes rook
    #[arg(long)]
    pub chess960: bool,
}

impl PositionArgs {
    /// Whether no position was asked for.
    pub fn is_default(&self) -> bool {
        self.fen.is_none() && self.moves.is_none() && !self.chess960
    }

    /// The game after the moves. Whatever had to be repaired is a warning.
    pub fn game(&self, context: &Context) -> Result<Chess> {
        self.game_begun_by(Color::White, context)
    }

    /// The same, where `turn` is to move in a position that does not say.
    pub fn game_begun_by(&self, turn: Color, context: &Context) -> Result<Chess> {
        let text = self.fen.as_deref().unwrap_or("start");
        let record = Record::read_as(text, self.chess960, turn).context("bad position")?;
        record.warnings.iter().for_each(|warning| context.warn(warning));

        let mut game = Chess::new(record.position);
        let warnings = play_moves(&mut game, self.moves.as_deref().unwrap_or(""), self.letters)
            .map_err(|error| anyhow!("--moves: {}", error.message))?;
        warnings.iter().for_each(|note| context.warn(format!("--moves: {}", note.message)));
        Ok(game)
    }
}
