//! `perft`, and the tools that go with it.

mod boards;
mod count;
mod debug;
mod merge;
mod show;
mod suite;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::perft::stop_behind;
use plyworks_search::Stop;

use crate::console::{self, Console};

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

/// The limit on a program's saved output: room for the reports of thousands of shards.
const MOST_FILE_BYTES: usize = 64 << 20;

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
    /// Check positions, built in or from a file, against their known counts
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
        result.or_else(|error| stop_behind(&error).map(stopped).ok_or(error))
    }
}

fn stopped(stop: Stop) -> Status {
    console::warning(format!("stopped before the end: {stop}"));
    stop.into()
}
