//! `chess show`: a position as a picture and in words.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::chess::show::Request;
use plyworks_chess::notation::{Letters, line, san_in};
use plyworks_chess::{Chess, Claim, Move, Position, Status as Standing};
use plyworks_lab::chess_diagram;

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
    request: Request,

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

impl Show {
    pub fn run(self, console: &Console) -> Result<Status> {
        let answer = self.request.answer(&console.context())?;
        let (game, position) = (&answer.game, answer.game.position());
        let board = chess_diagram(game, self.request.square).flipped(self.flip);
        if let Some(path) = &self.output {
            OutputFile::form(path, &[("svg", ())])?;
            OutputFile::create(path)?.finish_with(&board.svg(&position.to_string()))?;
        }
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => {
                let style = console.board_style();
                console.print(format!("{}\n\n{}", board.text(style), self.text(game)))?;
            }
        }
        Ok(answer.status())
    }

    fn text(&self, game: &Chess) -> String {
        let (position, letters) = (game.position(), self.request.position.letters);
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

        let is_wanted = |mv: &Move| self.request.square.is_none_or(|square| mv.from() == square);
        let moves = position.legal_moves().into_iter().filter(is_wanted).collect_vec();
        match (self.request.square, &moves[..]) {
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
