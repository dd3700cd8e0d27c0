//! `perft suite`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use plyworks_api::chess::Records;
use plyworks_api::perft::Program;
use plyworks_api::perft::suite::{Answer, Request};
use plyworks_api::{Status, values};
use plyworks_chess_perft::suite::Failure;
use plyworks_protocol::CommandLine;

use crate::commands::chess::read_records;
use crate::console::Console;
use crate::output::Format;
use crate::output::number::{self, grouped};

const EXAMPLES: &str = "\
A line of the file is a FEN and its counts:
  4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66 ;D3 1197

Examples:
  plyworks perft suite --engine ./my-engine
  plyworks perft suite standard.epd
  plyworks perft suite standard.epd --depth 4 --engine ./my-engine";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The suite, in EPD; - is standard input [default: built-in positions for every rule]
    file: Option<PathBuf>,

    #[command(flatten)]
    request: Request,

    /// Check this UCI engine's `go perft` instead
    #[arg(long, value_name = "COMMAND", help_heading = None)]
    engine: Option<CommandLine>,

    /// How long the engine may be silent
    #[arg(long, value_name = "TIME", default_value = super::PATIENCE, help_heading = None)]
    #[arg(value_parser = values::duration)]
    timeout: Duration,

    /// The form of the result
    #[arg(long, value_enum, default_value_t, help_heading = None)]
    format: Format,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let file = self.file.as_deref().map(read_records).transpose()?;
        let file = file.as_ref();
        let answer = console.call("positions", |context| match &self.engine {
            Some(command) => {
                let engine = Program { command, patience: self.timeout };
                self.request.answer_for_engine(context, file, engine)
            }
            None => self.request.answer(context, file),
        })?;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => {
                console.print(plyworks_draw::escape::terminal(&self.text(file, &answer)))?
            }
        }
        let status = answer.status();
        answer.unfinished.map_or(Ok(status), Err)
    }

    fn text(&self, file: Option<&Records>, summary: &Answer) -> String {
        let mut text = String::new();
        for &Failure { line, ref id, ref fen, depth, expected, counted, .. } in &summary.failures {
            let place = file.map(|file| file.place(line)).or(id.clone()).unwrap_or_default();
            let (counted, expected) = (grouped(counted), grouped(expected));
            text += &format!(
                "{place}: depth {depth} gives {counted}, and the suite has {expected}: {fen}\n"
            );
        }
        text += &format!("{} passed, {} failed", summary.passed, summary.failed);
        for (count, what) in
            [(summary.skipped, "skipped as too deep"), (summary.unchecked, "not reached")]
        {
            if count > 0 {
                text += &format!(", {count} {what}");
            }
        }
        text += &format!(", in {}", number::time(Duration::from_secs_f64(summary.seconds)));
        if let (Some(engine), Some(Failure { fen, depth, .. })) =
            (&self.engine, summary.failures.first())
        {
            text += &format!(
                "\nTo find the first error: plyworks perft debug {depth} --fen \"{fen}\" --engine \"{engine}\""
            );
        }
        text
    }
}
