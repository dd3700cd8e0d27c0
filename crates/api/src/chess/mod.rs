//! The commands for chess positions, problems, game files and the engine.

pub mod bench;
pub mod book;
pub mod endgame;
pub mod epd;
pub mod eval;
pub mod mate;
pub mod pgn;
pub mod review;
pub mod show;
pub mod techniques;

mod position;

use plyworks_chess::notation::{FenError, Record, uci};
use plyworks_chess::{Move, Position};
use plyworks_search::engine::Techniques;

pub use position::PositionArgs;

use crate::Named;

/// A file with a position on each line, as `plyworks_chess_pgn::read_records` gives it.
pub type Records = Named<Vec<(usize, Result<Record, FenError>)>>;

/// `--without`, for the commands that search.
#[derive(clap::Args)]
pub struct Without {
    /// Techniques to switch off, such as null-move,history
    #[arg(long = "without", value_name = "NAMES", value_parser = Techniques::all_but)]
    techniques: Option<Techniques>,
}

impl Without {
    pub fn techniques(&self) -> Techniques {
        self.techniques.unwrap_or_default()
    }
}

/// Moves that follow one another, as UCI writes them.
fn codes(start: &Position, line: &[Move]) -> Vec<String> {
    let mut position = *start;
    let code = |&mv: &Move| {
        let code = uci(&position, mv);
        position.play(mv);
        code
    };
    line.iter().map(code).collect()
}
