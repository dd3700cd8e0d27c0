//! `chess techniques`: what each technique of the engine is worth.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_lab::{Duel, Worth};
use plyworks_search::engine::Technique;
use serde_json::{Value, json};

use crate::commands::duel::TermArgs;
use crate::console::Console;
use crate::output::{Table, TableFormat};

const DEFAULT_NODES: u64 = 3000;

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
    /// The techniques to measure [default: all]
    #[arg(value_name = "TECHNIQUE")]
    techniques: Vec<Technique>,
    /// The games of each match; 0 to count nodes only
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,
    /// The depth at which nodes are counted
    #[arg(long, value_name = "N", value_parser = values::depth, default_value_t = 10)]
    bench_depth: u32,
    /// Decides the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
    #[command(flatten)]
    terms: TermArgs,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let mut duel = Duel::new("engine".parse()?, "engine".parse()?);
        (duel.games, duel.seed) = (self.games, self.seed);
        self.terms.apply(&mut duel)?;
        if !self.terms.has_limit() {
            duel.limits.nodes = Some(DEFAULT_NODES);
        }
        let techniques = if self.techniques.is_empty() { Technique::ALL } else { &self.techniques };
        let rows: Vec<Worth> = console.with_progress("games", |watch| {
            watch.set_total(u64::from(self.games) * techniques.len() as u64);
            let measure = |&technique| Worth::measure(technique, self.bench_depth, &duel, watch);
            techniques.iter().map(measure).map_while(Result::transpose).collect::<Result<_, _>>()
        })?;

        match self.format {
            TableFormat::Json => {
                console.json(&json!({"rows": rows.iter().map(as_json).collect::<Vec<_>>()}))?
            }
            format => console.print(self.table(&rows).render(format, console.ascii)?)?,
        }
        if self.format == TableFormat::Text {
            let depth = self.bench_depth;
            console.print(format_args!(
                "\nnodes: what depth {depth} takes without the technique, as a multiple"
            ))?;
            if self.games > 0 {
                console.print(
                    "Elo:   the engine's lead over itself without it, with the 95% interval",
                )?;
            }
        }
        Ok(if rows.len() < techniques.len() { Status::Interrupted } else { Status::Answered })
    }

    fn table(&self, rows: &[Worth]) -> Table {
        let match_columns: &[&str] = if self.games > 0 { &["Elo", "low", "high"] } else { &[] };
        let table = Table::default().words("technique").numbers("nodes");
        let mut table = match_columns
            .iter()
            .fold(table, |table, name| table.numbers(name))
            .words("what it does");
        for &Worth { technique, nodes_with, nodes_without, tally, .. } in rows {
            let ratio = format!("{:.2}", nodes_without as f64 / nodes_with as f64);
            let (low, high) = tally.elo_interval();
            let elos = [tally.elo(), low, high].map(|elo| format!("{:+}", elo.round() + 0.0));
            let elos = elos.into_iter().take(match_columns.len());
            table.push(
                [technique.to_string(), ratio]
                    .into_iter()
                    .chain(elos)
                    .chain([technique.summary().into()]),
            );
        }
        table
    }
}

fn as_json(worth: &Worth) -> Value {
    let mut row = crate::commands::duel::tally_json(worth.tally);
    row["technique"] = worth.technique.name().into();
    row["nodes_with"] = worth.nodes_with.into();
    row["nodes_without"] = worth.nodes_without.into();
    row
}
