//! `plyworks trace`.

mod json;
mod picture;
mod text;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_lab::{Algorithm, AnyGame, Finding, LabError, Request};
use plyworks_search::SearchError;
use plyworks_search::trace::{Trace, View};

pub use picture::PictureFile;

use super::game::{self, ConventionArgs, GameArgs, LimitArgs, MethodArgs};
use crate::console::Console;
use crate::output::TableFormat;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks trace tree --position \"[[3,12,8],[2,4,6],[14,5,2]]\"
  plyworks trace tree --branching 2,3 --leaves \"5 8 6 3 ? ?\" --output tree.html
  plyworks trace tree --layers max,chance --position \"[[0.5: 2, 0.5: 8], [3, 4]]\"
  plyworks trace tictactoe --algorithm minimax --depth 2 --symmetry --eval open-lines")]
pub struct Args {
    /// The algorithm [default: alphabeta]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,

    /// Look only so many plies ahead
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// Show each value for the player to move there, as negamax does, rather than for MAX
    #[arg(long)]
    negamax: bool,

    /// Also draw the tree: a .svg, a .html to step through, a .dot or a .tex
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result; csv and markdown give the table of steps
    #[arg(long, default_value = "text")]
    format: TableFormat,

    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let limits = self.limits.with_depth(self.depth);
        let mut request = self.conventions.apply(self.method.request(limits, self.game.seed()));
        request.algorithm = self.algorithm;
        let mut view = View::default();
        (view.max, view.negamax) = (self.game.max_player(&game), self.negamax);
        let picture = self.output.as_deref().map(PictureFile::create).transpose()?;

        let traced = Traced::new(console, game, request, view)?;
        traced.show(console, self.format, picture)
    }
}

/// A search that has been traced, with all that it takes to show it.
pub struct Traced {
    game: AnyGame,
    request: Request,
    view: View,
    finding: Finding,
    trace: Trace,
    /// The tree as `--order` has rearranged it.
    reordered: Option<String>,
}

impl Traced {
    pub fn new(console: &Console, game: AnyGame, mut request: Request, view: View) -> Result<Self> {
        request.limits.watch = console.watch.part();
        let (finding, trace) = game.trace(&request, view).map_err(|error| match error {
            LabError::Search(SearchError::TooLargeToTrace(_)) => {
                anyhow!(
                    "{error}; try a smaller --depth or a later position, or count it with `compare`"
                )
            }
            other => other.into(),
        })?;
        let reordered = game::reordered_tree(&game, &request)?;
        Ok(Self { game, request, view, finding, trace, reordered })
    }

    pub fn show(
        &self,
        console: &Console,
        format: TableFormat,
        picture: Option<PictureFile>,
    ) -> Result<Status> {
        if let Some(picture) = picture {
            picture.finish(&self.trace, &self.title())?;
        }
        match format {
            TableFormat::Text => console.print(self.text(console))?,
            TableFormat::Json => console.json(&self.json())?,
            _ => console.print(self.steps(console, format).render(format, console.ascii)?)?,
        }
        Ok(game::status_of(&self.finding))
    }
}
