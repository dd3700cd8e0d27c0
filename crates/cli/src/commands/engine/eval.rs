//! `chess eval`: the handcrafted evaluation term by term, and the network's piece by piece.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::chess::eval::{Answer, Request};
use plyworks_chess::{Color, Square};
use plyworks_chess_engine::Term;

use crate::console::Console;
use crate::output::{Table, TableFormat};

/// Show what the engine thinks of a position before it looks at any move, by term and by piece
#[derive(clap::Args)]
#[command(after_help = "Examples:
  plyworks chess eval --moves 'e4 e5 Nf3 Nc6 Bb5'
  plyworks chess eval --fen '7k/8/8/6KP/8/3B4/8/8 w - - 0 1'")]
pub struct Args {
    #[command(flatten)]
    request: Request,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let answer = self.request.answer(&console.context())?;
        if self.format == TableFormat::Json {
            console.json(&answer)?;
        } else {
            console.print(table(&answer).render(self.format, console.ascii)?)?;
        }
        if self.format == TableFormat::Text {
            console.print(format_args!(
                "\nIn centipawns. {} is to move; the weights are {:.0}% middlegame, the rest endgame.",
                answer.position.turn(),
                100.0 * answer.explanation.middlegame_share(),
            ))?;
            console.print(format_args!(
                "\nThe network scores it {:+} for {}. To it, each piece is worth:\n\n{}",
                answer.neural_score(),
                answer.position.turn(),
                worths(&answer),
            ))?;
        }
        Ok(answer.status())
    }
}

/// The board, with a figure beside each piece.
fn worths(answer: &Answer) -> String {
    let cell = |square| {
        let letter = answer.position.piece_on(square).map_or('.', |piece| piece.letter());
        let worth = answer.worth(square).map(|worth| worth.to_string());
        format!("{letter} {:<6}", worth.unwrap_or_default())
    };
    let row = |rank: u8| {
        let cells: String = (0..8).map(|file| cell(Square::new(file, rank))).collect();
        format!("{}  {}\n", rank + 1, cells.trim_end())
    };
    let files: String = ('a'..='h').map(|file| format!("{file:<8}")).collect();
    format!("{}   {}", String::from_iter((0..8).rev().map(row)), files.trim_end())
}

fn table(Answer { position, explanation, .. }: &Answer) -> Table {
    let lead = format!("for {}", position.turn());
    let mut table = Table::default().words("term").numbers("White").numbers("Black").numbers(&lead);
    let mut push = |name: &str, terms: &[Term]| {
        let points = |color| terms.iter().map(|&term| explanation.points(term, color)).sum::<i32>();
        let balance: i32 = terms.iter().map(|&term| explanation.balance(term)).sum();
        let [white, black] = Color::ALL.map(|color| points(color).to_string());
        let sign = if balance > 0 { "+" } else { "" };
        table.push([name.replace('_', " "), white, black, format!("{sign}{balance}")]);
    };
    Term::ALL.iter().for_each(|&term| push(term.name(), &[term]));
    push("total", Term::ALL);
    table
}
