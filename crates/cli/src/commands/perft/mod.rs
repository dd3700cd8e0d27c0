//! `perft`, and the tools that go with it.

mod boards;
mod count;
mod debug;
mod game;
mod means;
mod merge;
mod show;
mod suite;

use std::path::Path;

use anyhow::{Context, Result};
use plyworks_api::Status;

use crate::console::Console;

const EXAMPLES: &str = "\
Examples:
  plyworks perft 7
  plyworks perft 1..5 --fen kiwipete --stats
  plyworks perft 4 --moves \"e4 e5\" --divide
  plyworks perft 1..9 --game tictactoe --unique
  plyworks perft 10 --hash 4096 --checkpoint ten.checkpoint
  plyworks perft debug 5 --fen kiwipete --engine ./my-engine";

/// How long another program may be silent, unless `--timeout` says otherwise.
const PATIENCE: &str = "20s";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count move paths, to check and time a move generator
    #[command(after_help = EXAMPLES)]
    #[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
    Perft {
        #[command(subcommand)]
        tool: Option<Tool>,
        #[command(flatten)]
        count: Box<count::Args>,
    },
}

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Check a file of positions against their known counts
    Suite(suite::Args),
    /// Follow a wrong count down to the position where a move generator errs
    Debug(debug::Args),
    /// Add up the shards of a count
    Merge(merge::Args),
    /// Time the three board representations side by side
    Boards(boards::Args),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<Status> {
        let Self::Perft { tool, count } = self;
        let result = match tool {
            None => count.run(console),
            Some(Tool::Suite(args)) => args.run(console),
            Some(Tool::Debug(args)) => args.run(console),
            Some(Tool::Merge(args)) => args.run(console),
            Some(Tool::Boards(args)) => args.run(console),
        };
        match result.as_ref().err().and_then(means::stop_behind) {
            Some(stop) => {
                crate::console::warning(format!("stopped before the end: {stop}"));
                Ok(stop.into())
            }
            None => result,
        }
    }
}

/// A program's saved output, in whatever encoding the shell gave it.
fn read_text(path: &Path) -> Result<String> {
    /// Room for the reports of thousands of shards.
    const MOST_BYTES: usize = 64 << 20;
    let text = crate::input::open(path).and_then(|file| plyworks_text::read_text(file, MOST_BYTES));
    text.with_context(|| format!("cannot read {}", path.display()))
}
