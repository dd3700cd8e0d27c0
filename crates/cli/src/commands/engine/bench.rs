//! `bench`: the engine's signature and speed.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_chess_engine::Bench;
use plyworks_search::Limits;
use serde_json::json;

use super::Without;
use crate::console::Console;
use crate::output::Format;

/// Search fixed chess positions, and print a node count that changes only when the engine does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  plyworks bench
  plyworks bench --depth 8 --without null-move,late-move-reductions")]
pub struct Args {
    /// Plies to search
    #[arg(long, value_name = "N", value_parser = values::depth, default_value_t = Bench::DEPTH)]
    depth: u32,
    #[command(flatten)]
    without: Without,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let bench = console.with_progress("nodes", |watch| {
            let mut limits = Limits::default();
            (limits.depth, limits.watch) = (Some(self.depth), watch.clone());
            Bench::run(self.without.techniques(), &limits)
        });
        match self.format {
            // The form that engine testing tools look for.
            Format::Text => {
                console.print(format_args!("{} nodes {} nps", bench.nodes, bench.speed()))?
            }
            Format::Json => console.json(&json!({
                "nodes": bench.nodes,
                "depth": self.depth,
                "seconds": bench.time.as_secs_f64(),
            }))?,
        }
        Ok(bench.stop.map_or(Status::Answered, Status::from))
    }
}
