//! The tour commands.

mod compare;
mod count;
mod drawing;
mod find;
mod list;
mod refute;
mod show;
mod verify;

use anyhow::Result;
use plyworks_api::Status;

use crate::console::Console;

const EXAMPLES: &str = "Examples:
  plyworks tour 8x8 --start e4 --closed
  plyworks tour 8x8 --method warnsdorff --tie-break last --start g7
  plyworks tour 8x8 --holes \"d4 d5 e4 e5\" --output tour.html
  plyworks tour 4000x4000 --format steps > tour.txt
  plyworks tour count 6x6 --closed";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find a knight's tour, or the reason that there is none
    #[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
    #[command(subcommand_negates_reqs = true)]
    Tour {
        #[command(subcommand)]
        study: Option<Box<Study>>,
        #[command(flatten)]
        find: Box<find::Args>,
    },
}

#[derive(clap::Subcommand)]
pub enum Study {
    /// Count the tours of a board
    Count(count::Args),
    /// List the tours, in the order that backtracking finds them
    List(list::Args),
    /// Compare methods and tie-breaks over starts and sizes
    Compare(compare::Args),
    /// Find a walk that obeys Warnsdorff's rule and gets stuck
    Refute(refute::Args),
    /// Check a numbered grid or a list of squares
    Verify(verify::Args),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<Status> {
        let Self::Tour { study, find } = self;
        match study.map(|study| *study) {
            None => find.run(console),
            Some(Study::Count(args)) => args.run(console),
            Some(Study::List(args)) => args.run(console),
            Some(Study::Compare(args)) => args.run(console),
            Some(Study::Refute(args)) => args.run(console),
            Some(Study::Verify(args)) => args.run(console),
        }
    }
}
