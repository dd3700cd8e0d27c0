//! `chess show`: a position as a picture and in words.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_chess::notation::{Letters, line, san_in, uci};
use plyworks_chess::{Chess, Claim, Move, Position, Square, Status as Standing};
use plyworks_lab::chess_diagram;
use serde_json::json;

use super::PositionArgs;
use crate::console::Console;
use crate::output::{Format, OutputFile};

const EXAMPLES: &str = "\
Examples:
  plyworks chess show --moves \"1.e4 e5 2.Nf3 Nc6 3.Bb5\"
  plyworks chess show --fen kiwipete --square e5 --output kiwipete.svg
  plyworks chess show --letters de --moves \"Sf3 d5\" --format json";

/// Lists of moves are filled into lines of this many characters.
const WIDTH: usize = 78;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Show {
    #[command(flatten)]
    position: PositionArgs,

    /// Mark where the piece on this square can go
    #[arg(long, value_parser = square)]
    square: Option<Square>,

    /// Draw Black at the bottom
    #[arg(long)]
    flip: bool,

    /// Also draw the board to FILE.svg
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

fn square(name: &str) -> Result<Square> {
    Square::from_name(&name.trim().to_lowercase()).context("a square is one of a1 to h8")
}

impl Show {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.position.game()?;
        let position = game.position();
        if let Some(square) = self.square {
            ensure!(position.piece_on(square).is_some(), "there is no piece on {square}");
        }
        let board = chess_diagram(&game, self.square).flipped(self.flip);
        if let Some(path) = &self.output {
            OutputFile::form(path, &[("svg", ())])?;
            OutputFile::create(path)?.finish_with(&board.svg(&position.to_string()))?;
        }
        match self.format {
            Format::Json => console.json(&self.json(&game))?,
            Format::Text => {
                let style = console.board_style();
                console.print(format!("{}\n\n{}", board.text(style), self.text(&game)))?;
            }
        }
        Ok(Status::Answered)
    }

    fn json(&self, game: &Chess) -> serde_json::Value {
        let position = game.position();
        let moves = position.legal_moves().into_iter().sorted_by_key(|&mv| uci(position, mv));
        let (codes, names): (Vec<_>, Vec<_>) = moves
            .map(|mv| (uci(position, mv), san_in(position, mv, self.position.letters)))
            .unzip();
        json!({
            "fen": position.to_string(),
            "legal_moves": codes,
            "legal_moves_san": names,
            "status": game.status().to_string(),
            "claimable": game.claimable().iter().map(Claim::to_string).collect_vec(),
        })
    }

    fn text(&self, game: &Chess) -> String {
        let (position, letters) = (game.position(), self.position.letters);
        let mut lines = vec![position.to_string(), standing(game)];
        if let Some(&(before, Some(mv))) = game.history().last() {
            lines[1].insert_str(0, &format!("After {}: ", line(&before, &[mv], letters)));
        }
        lines.extend(game.claimable().into_iter().map(|claim| match claim {
            Claim::FiftyMoves => {
                "A draw can be claimed: fifty moves without a capture or a pawn move.".into()
            }
            _ => "A draw can be claimed: the position has arisen three times.".into(),
        }));

        let is_wanted = |mv: &Move| self.square.is_none_or(|square| mv.from() == square);
        let moves = position.legal_moves().into_iter().filter(is_wanted).collect_vec();
        match (self.square, &moves[..]) {
            (None, []) => {}
            (Some(square), []) => {
                lines.push(format!("The piece on {square} has no legal move now."))
            }
            (None, _) => lines.push(filled(
                format!("Legal moves ({}):", moves.len()),
                position,
                &moves,
                letters,
            )),
            (Some(square), _) => {
                lines.push(filled(format!("Legal moves from {square}:"), position, &moves, letters))
            }
        }
        lines.join("\n")
    }
}

fn standing(game: &Chess) -> String {
    let turn = game.position().turn();
    match game.status() {
        Standing::Playing => format!("{turn} to move."),
        Standing::Check => format!("{turn} to move, and in check."),
        Standing::Checkmate => format!("Checkmate, and {} wins.", !turn),
        Standing::Stalemate => {
            format!("Stalemate, a draw: {turn} has no move and is not in check.")
        }
        Standing::InsufficientMaterial => "A draw: neither side has the pieces to mate.".into(),
        Standing::SeventyFiveMoves => "A draw: 75 moves without a capture or a pawn move.".into(),
        Standing::FivefoldRepetition => "A draw: the position has arisen five times.".into(),
        other => other.to_string(),
    }
}

/// The moves by name after a heading, in lines that fit the screen.
fn filled(heading: String, position: &Position, moves: &[Move], letters: Letters) -> String {
    let mut lines = vec![heading];
    for name in moves.iter().map(|&mv| san_in(position, mv, letters)).sorted() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + name.len() < WIDTH => *line += &format!(" {name}"),
            _ => lines.push(format!("  {name}")),
        }
    }
    lines.join("\n")
}
