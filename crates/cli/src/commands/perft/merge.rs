//! `perft merge`.

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::perft::merge;

use super::{MOST_FILE_BYTES, show};
use crate::console::Console;
use crate::input;
use crate::output::TableFormat;

const EXAMPLES: &str = "\
Examples:
  plyworks perft 8 --shard 1/2 --format json > 1.json
  plyworks perft 8 --shard 2/2 --format json > 2.json
  plyworks perft merge 1.json 2.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The JSON that the shards printed, one or several to a file; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// The form of the result
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let files = self.files.iter().map(|file| input::read_named(file, MOST_FILE_BYTES));
        let answer = merge::answer(files)?;
        show::answer(console, self.format, &answer, false)?;
        Ok(answer.status())
    }
}
