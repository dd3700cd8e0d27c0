//! `plyworks exercise`.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::game::exercise::{Answer, Request};
use plyworks_draw::trace::Picture;

use super::trace::{self, PictureFile};
use crate::console::Console;
use crate::output::{Format, TableFormat};

const TASK: &str = "\
Search this tree by alpha-beta, from the left, cutting on equality.
  1. What is the root worth, and what is MAX's best move?
  2. Which leaves are never looked at?
  3. For each cutoff, which inequality causes it, and is it shallow or deep?";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks exercise
  plyworks exercise --seed 7 --branching 3,3 --output sheet.tex
  plyworks exercise --seed 7 --branching 3,3 --answer")]
pub struct Args {
    /// Also draw the tree: a .svg, a .html, a .dot or a .tex
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    request: Request,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.request.seed.get_or_insert_with(crate::seed::fresh);
        let picture = self.output.as_deref().map(PictureFile::create).transpose()?;
        let answer = self.request.answer(&console.context())?;
        let (seed, tree, blank) = match &answer {
            Answer::Set { seed, tree, blank } => (seed, tree, blank),
            Answer::Worked(traced) => {
                let format =
                    if self.format == Format::Json { TableFormat::Json } else { TableFormat::Text };
                return trace::show(traced, console, format, picture);
            }
        };
        if let Some(picture) = picture {
            picture.finish(blank, &format!("Exercise {seed}"))?;
        }
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => console.print(format_args!(
                "Exercise {seed}\n\n{}\n\n{tree}\n\n{TASK}\n\n\
                 For the answer: plyworks exercise --seed {seed} --branching {} --answer",
                Picture::new(blank)?.text(console.ascii),
                self.request.branching.iter().join(",")
            ))?,
        }
        Ok(Status::Answered)
    }
}
