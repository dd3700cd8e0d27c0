//! `chess techniques`: what each technique of the engine is worth.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::chess::techniques::{Request, Row};

use crate::commands::game::OpeningsArg;
use crate::console::Console;
use crate::output::{Table, TableFormat};

/// Measure what each technique of the engine is worth, in nodes and by a match without it
#[derive(clap::Args)]
#[command(after_help = "\
Each move gets 3000 nodes, unless there is another limit or a clock. Only a clock shows the worth of
staging and time-management. With every technique, this takes minutes.

Examples:
  plyworks chess techniques --games 0
  plyworks chess techniques null-move history --games 400
  plyworks chess techniques time-management --clock 1s+10ms")]
pub struct Args {
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,

    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    openings: OpeningsArg,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let openings = self.openings.open()?;
        let answer = console.call("games", |context| self.request.answer(context, openings))?;
        match self.format {
            TableFormat::Json => console.json(&answer)?,
            format => console.print(self.table(&answer.rows).render(format, console.ascii)?)?,
        }
        if self.format == TableFormat::Text {
            let depth = self.request.bench_depth;
            console.print(format_args!(
                "\nnodes: what depth {depth} takes without the technique, as a multiple"
            ))?;
            if self.request.games > 0 {
                console.print(
                    "Elo:   the engine's lead over itself without it, with the 95% interval",
                )?;
            }
        }
        Ok(answer.status)
    }

    fn table(&self, rows: &[Row]) -> Table {
        let match_columns: &[&str] =
            if self.request.games > 0 { &["Elo", "low", "high"] } else { &[] };
        let table = Table::default().words("technique").numbers("nodes");
        let mut table = match_columns
            .iter()
            .fold(table, |table, name| table.numbers(name))
            .words("what it does");
        for &Row { technique, summary, nodes_with, nodes_without, ref score } in rows {
            let tally = score.tally;
            let ratio = format!("{:.2}", nodes_without as f64 / nodes_with as f64);
            let (low, high) = tally.elo_interval();
            let elos = [tally.elo(), low, high].map(|elo| format!("{:+}", elo.round() + 0.0));
            let elos = elos.into_iter().take(match_columns.len());
            table.push(
                [technique.to_string(), ratio].into_iter().chain(elos).chain([summary.into()]),
            );
        }
        table
    }
}
