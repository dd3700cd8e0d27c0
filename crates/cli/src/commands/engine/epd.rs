//! `chess epd`: an engine's score on a test suite.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use plyworks_api::chess::epd::{Answer, Attempt, Request};
use plyworks_api::perft::Program;
use plyworks_api::{Status, values};
use plyworks_protocol::CommandLine;

use super::score_text;
use crate::commands::chess::read_records;
use crate::console::{self, Console};
use crate::output::{Table, TableFormat};

/// Score this engine or another on a suite of positions with best moves (bm), moves to avoid (am) or mates (dm)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  plyworks chess epd wac.epd --time 1s
  plyworks chess epd wac.epd --engine ./my-engine
  plyworks chess epd wac.epd --nodes 50000 --without quiescence --format csv")]
pub struct Args {
    /// An EPD file, or - for stdin
    file: PathBuf,
    #[command(flatten)]
    request: Request,
    /// Score this UCI engine instead
    #[arg(long, value_name = "COMMAND", conflicts_with = "techniques")]
    engine: Option<CommandLine>,
    /// How long that engine may take for a position, beyond --time
    #[arg(long, value_name = "TIME", default_value = "1m", value_parser = values::duration)]
    timeout: Duration,
    /// The form of the output; text lists only the misses
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let file = read_records(&self.file)?;
        let on_error = &|error: &str| console::error(error);
        let answer = console.call("positions", |context| match &self.engine {
            Some(command) => {
                let engine = Program { command, patience: self.timeout };
                self.request.answer_for_engine(context, &file, on_error, engine)
            }
            None => self.request.answer(context, &file, on_error),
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
