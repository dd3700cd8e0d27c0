//! `bench`: the engine's signature and speed.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::chess::bench::Request;

use crate::console::Console;
use crate::output::Format;

/// Search fixed chess positions, and print the engine's node count
#[derive(clap::Args)]
#[command(after_help = "Examples:
  plyworks bench
  plyworks bench --depth 8 --without null-move,late-move-reductions")]
pub struct Args {
    #[command(flatten)]
    request: Request,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let answer = console.call("nodes", |context| self.request.answer(context))?;
        let bench = answer.bench;
        match self.format {
            // The form that engine testing tools look for.
            Format::Text => {
                console.print(format_args!("{} nodes {} nps", bench.nodes, bench.speed()))?
            }
            Format::Json => console.json(&answer)?,
        }
        Ok(answer.status())
    }
}
