//! `plyworks grade`.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::game::grade::{Answer, Request};

use super::game::{PlayerFiles, PositionFile};
use super::solve::MOST_BATCH_BYTES;
use crate::console::{self, Console};
use crate::input;
use crate::output::number::counted;
use crate::output::{Table, TableFormat};

#[derive(clap::Args)]
#[command(after_help = "\
A PLAYER is as in `plyworks match`. The limits hold for solving each position; the player's own are
among its settings.

Examples:
  plyworks grade connect4 \"program:python3 mine.py\" --batch positions.txt
  plyworks grade tictactoe greedy --batch positions.txt --fastest")]
pub struct Args {
    /// The positions, as a list of moves on each line; - is stdin
    #[arg(long, value_name = "FILE")]
    batch: PathBuf,

    /// The form of the result; csv and markdown give the table of wrong answers
    #[arg(long, default_value = "text")]
    format: TableFormat,

    #[command(flatten)]
    players: PlayerFiles,
    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    file: PositionFile,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.file.read_into(&mut self.request.game)?;
        let (batch, lineup) =
            (input::read_text(&self.batch, MOST_BATCH_BYTES)?, self.players.open(console)?);
        let answer =
            console.call("positions", |context| self.request.answer(context, &lineup, &batch))?;
        if let Some(error) = answer.wrong.iter().find_map(|wrong| wrong.error.as_ref()) {
            console::warning(format!("the first time that there was no move: {error}"));
        }
        match self.format {
            TableFormat::Json => console.json(&answer)?,
            TableFormat::Text => {
                let table =
                    (!answer.wrong.is_empty()).then(|| wrong(&answer).text(console.ascii) + "\n\n");
                console.print(
                    table.unwrap_or_default()
                        + &console.spell(&verdict(&self.request.player, &answer)),
                )?;
            }
            format => console.print(wrong(&answer).render(format, console.ascii)?)?,
        }
        Ok(answer.status())
    }
}

fn wrong(answer: &Answer) -> Table {
    let mut table = Table::default().numbers("line").words("moves").words("played").words("best");
    for wrong in &answer.wrong {
        let played = wrong.played.clone().unwrap_or("no move".into());
        table.push([
            wrong.line_number.to_string(),
            wrong.moves.clone(),
            played,
            wrong.best.join(" "),
        ]);
    }
    table
}

fn verdict(player: &str, Answer { positions, right, share, unsolved, .. }: &Answer) -> String {
    let graded = match positions {
        0 => "No position was graded.".into(),
        _ => format!(
            "{player} plays a best move in {right} of {}: {:.1}%.",
            counted(*positions, "position", "positions"),
            100.0 * share
        ),
    };
    match unsolved[..] {
        [] => graded,
        _ => format!(
            "{graded}\nThese lines were not solved within the limits: {}.",
            unsolved.iter().join(", ")
        ),
    }
}
