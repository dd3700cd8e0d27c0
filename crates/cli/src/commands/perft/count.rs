//! `perft DEPTH`.

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::perft::count::Request;

use super::{show, stopped};
use crate::console::Console;
use crate::output::TableFormat;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    request: Request,

    /// Save finished work in this file, and resume from it
    #[arg(long, value_name = "FILE", conflicts_with = "unique", help_heading = None)]
    checkpoint: Option<PathBuf>,

    /// The form of the result
    #[arg(long, value_enum, default_value_t, help_heading = None)]
    format: TableFormat,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let checkpoint = self.checkpoint.as_deref();
        let answer = self.request.answer(&console.context(), checkpoint, &|unit, stage| {
            console.with_progress(unit, stage)
        })?;
        show::answer(console, self.format, &answer, checkpoint.is_some())?;
        Ok(answer.stop().map_or(answer.status(), stopped))
    }
}
