//! The tour commands.

use anyhow::Result;

use crate::console::Console;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _console: &Console) -> Result<Status> {
        match self {}
    }
}
