//! `perft merge`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use plyworks_api::Status;
use plyworks_chess_perft::{Report, merge};

use super::{read_text, show};
use crate::console::Console;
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
        let mut reports = Vec::new();
        for file in &self.files {
            let (name, text) = (file.display().to_string(), read_text(file)?);
            ensure!(!text.trim().is_empty(), "{name} is empty: has its shard finished?");
            for report in serde_json::Deserializer::from_str(&text).into_iter::<Report>() {
                let what = || format!("{name} is not the JSON of a finished shard");
                reports.push((name.clone(), report.with_context(what)?));
            }
        }
        show::report(console, self.format, &merge(&reports)?)
    }
}
