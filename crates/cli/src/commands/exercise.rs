//! `plyworks exercise`.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_draw::trace::Picture;
use plyworks_lab::{AnyGame, Exercise, Request, Setup};
use plyworks_search::trace::View;
use serde_json::json;

use super::trace::{PictureFile, Traced};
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
    /// Which exercise [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of children at each level
    #[arg(long, value_name = "N,N,…", value_delimiter = ',', default_value = "2,2,2,2")]
    branching: Vec<usize>,

    /// Work the exercise of that seed instead of setting it
    #[arg(long, requires = "seed")]
    answer: bool,

    /// Also draw the tree: a .svg, a .html, a .dot or a .tex
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let seed = self.seed.unwrap_or_else(crate::seed::fresh);
        let exercise = Exercise::new(&self.branching, seed)?;
        let picture = self.output.as_deref().map(PictureFile::create).transpose()?;
        let tree = exercise.tree.to_string();

        if self.answer {
            let mut setup = Setup::default();
            setup.position = Some(tree);
            let traced = Traced::new(
                console,
                AnyGame::open("tree", &setup)?,
                Request::default(),
                View::default(),
            )?;
            let format =
                if self.format == Format::Json { TableFormat::Json } else { TableFormat::Text };
            return traced.show(console, format, picture);
        }
        if let Some(picture) = picture {
            picture.finish(&exercise.blank, &format!("Exercise {seed}"))?;
        }
        match self.format {
            Format::Json => console.json(&json!({ "seed": seed, "tree": tree }))?,
            Format::Text => console.print(format_args!(
                "Exercise {seed}\n\n{}\n\n{tree}\n\n{TASK}\n\n\
                 For the answer: plyworks exercise --seed {seed} --branching {} --answer",
                Picture::new(&exercise.blank)?.text(console.ascii),
                self.branching.iter().join(",")
            ))?,
        }
        Ok(Status::Answered)
    }
}
