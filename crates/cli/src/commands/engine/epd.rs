//! `chess epd`: the engine's score on a test suite.

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::chess::epd::{Answer, Attempt, Request};

use super::score_text;
use crate::commands::chess::read_records;
use crate::console::{self, Console};
use crate::output::{Table, TableFormat};

/// Score the engine on a suite of positions with best moves (bm), moves to avoid (am) or mates (dm)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  plyworks chess epd wac.epd --time 1s
  plyworks chess epd wac.epd --nodes 50000 --without quiescence --format csv")]
pub struct Args {
    /// An EPD file, or - for stdin
    file: PathBuf,
    #[command(flatten)]
    request: Request,
    /// The form of the output; text lists only the misses
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let file = read_records(&self.file)?;
        let answer = console.call("positions", |context| {
            self.request.answer(context, &file, &|error| console::error(error))
        })?;
        let Answer { solved, total, positions, .. } = &answer;
        match self.format {
            TableFormat::Json => console.json(&answer)?,
            TableFormat::Text => {
                if solved < total {
                    let misses = positions.iter().filter(|attempt| !attempt.solved);
                    console.print(format_args!("{}\n", table(misses).text(console.ascii)))?;
                }
                console.print(format_args!("Solved {solved} of {total}."))?;
            }
            format => console.print(table(positions.iter()).render(format, console.ascii)?)?,
        }
        Ok(answer.status())
    }
}

fn table<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> Table {
    let mut table = Table::default().numbers("line").words("id").words("wanted").words("played");
    table = table.words("solved").numbers("score").numbers("depth");
    for attempt in attempts {
        table.push([
            attempt.line.to_string(),
            attempt.id.clone().unwrap_or_default(),
            attempt.wanted.clone(),
            attempt.played.clone().unwrap_or_default(),
            if attempt.solved { "yes" } else { "no" }.into(),
            score_text(attempt.score),
            attempt.depth.to_string(),
        ]);
    }
    table
}
