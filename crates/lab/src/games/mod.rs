//! The catalogue: each game's name, how to set it up, and what runs on it.

pub mod chess;
mod chess_diagram;
mod connect4;
mod knight;
mod mnk;
mod tictactoe;
mod tree;
mod winning_line;

pub use chess_diagram::{chess_diagram, figure as chess_figure};

use plyworks_tictactoe::mnk::Rules;

use crate::entry::OUTCOME;
use crate::position::Position;
use crate::{EvaluationInfo, GameInfo, LabError, Setup};

const OUTCOMES: EvaluationInfo =
    EvaluationInfo { name: OUTCOME, about: "+1 for a win, −1 for a loss, and otherwise 0" };

type Opened = Result<Box<dyn Position>, LabError>;

/// Every game, with its algorithms and evaluations.
pub fn catalogue() -> Vec<GameInfo> {
    vec![
        tictactoe::entry().info,
        mnk::entry(mnk::NAME, Rules::GOMOKU).info,
        mnk::entry(mnk::GOMOKU, Rules::GOMOKU).info,
        connect4::entry().info,
        chess::entry().info,
        knight::entry().info,
        tree::info(),
    ]
}

/// The position before the setup's moves. `name` may end in a size, as in `knight:5x5`.
pub fn open(name: &str, setup: &Setup, warnings: &mut Vec<String>) -> Opened {
    let (family, size) =
        name.split_once(':').map_or((name, None), |(family, size)| (family, Some(size)));
    let family = family.to_lowercase().replace('-', "");
    let games = catalogue();
    if !games.iter().any(|game| game.name == family) {
        return Err(LabError::unknown("game", name, games.iter().map(|game| game.name)));
    }
    let has_marks = [tictactoe::NAME, mnk::NAME, mnk::GOMOKU, connect4::NAME];
    let misplaced: [(bool, &[&str], &str); _] = [
        (size.is_some(), &[mnk::NAME, mnk::GOMOKU, connect4::NAME, knight::NAME], "a size"),
        (setup.tree.is_given(), &[tree::NAME], "layers, bounds, a branching or leaves"),
        (setup.to_move.is_some(), &has_marks, "a side to move apart from its position"),
        (setup.chess960, &[chess::NAME], "the rules of Chess960"),
    ];
    if let Some((_, owners, what)) =
        misplaced.iter().find(|(is_given, owners, _)| *is_given && !owners.contains(&&*family))
    {
        let owners = owners.join(", ");
        return Err(LabError::Unsupported(format!(
            "{family} does not take {what} (only {owners})"
        )));
    }
    match family.as_str() {
        tictactoe::NAME => tictactoe::open(setup),
        mnk::NAME => mnk::open(size, setup),
        mnk::GOMOKU => mnk::open_gomoku(size, setup),
        connect4::NAME => connect4::open(size, setup),
        knight::NAME => knight::open(size, setup),
        tree::NAME => tree::open(setup),
        _ => chess::open(setup, warnings),
    }
}
