//! `plyworks compare`.

mod plot;
mod table;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_lab::{Algorithm, AnyGame, Comparison, Row};
use plyworks_search::Stop;
use serde::Serialize;

use super::game::{self, ConventionArgs, FindingJson, GameArgs, LimitArgs, MethodArgs};
use crate::console::{self, Console};
use crate::output::{OutputFile, TableFormat};

#[derive(clap::Args)]
#[command(after_help = "\
Each search has the limits to itself.

Examples:
  plyworks compare tictactoe
  plyworks compare chess --depth 1..5 --algorithms minimax,alphabeta,table --output plot.svg
  plyworks compare tree --random 4,6 --order best --format markdown")]
pub struct Args {
    /// The algorithms, in the order to show them [default: all that suit]
    #[arg(long, alias = "algorithm", value_name = "NAME,…", value_delimiter = ',')]
    algorithms: Vec<Algorithm>,

    /// Plies to look ahead: 4, or a range such as 1..6 [default: to the end of the game]
    #[arg(long, value_name = "N", value_parser = values::depths)]
    depth: Option<RangeInclusive<u32>>,

    /// Also plot the nodes on a log scale, as SVG
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result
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

#[derive(Serialize)]
struct Json<'a> {
    rows: Vec<RowJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<&'a str>,
}

#[derive(Serialize)]
struct RowJson<'a> {
    depth: Option<u32>,
    #[serde(flatten)]
    finding: FindingJson<'a>,
    plies: Option<u32>,
    cutoffs: u64,
    first_move_share: Option<f64>,
    table_hits: u64,
    branching: Option<f64>,
    minimum_leaves: Option<u64>,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let limits = self.limits.with_depth(self.depth.as_ref().map(|depths| *depths.end()));
        let mut request = self.conventions.apply(self.method.request(limits, self.game.seed()));
        let output = self.output.as_deref().map(|path| {
            OutputFile::form(path, &[("svg", ())]).and_then(|()| OutputFile::create(path))
        });
        let output = output.transpose()?;
        if game.info().is_vast && !request.has_limit() {
            console::warning(format!(
                "a search of {} to its end may never finish: try --depth 4",
                game.info().name
            ));
        }

        let comparison = console.with_progress("nodes", |watch| {
            request.limits.watch = watch.clone();
            game.compare(&self.algorithms, self.depth.clone(), &request)
        })?;
        if let Some(output) = output {
            output.finish_with(&plot::svg(&self.game.game, &comparison))?;
        }
        let tree = game::reordered_tree(&game, &request)?;
        self.show(console, &game, &comparison, tree.as_deref())?;
        Ok(status(&game, &comparison))
    }

    fn show(
        &self,
        console: &Console,
        game: &AnyGame,
        comparison: &Comparison,
        tree: Option<&str>,
    ) -> Result<()> {
        match self.format {
            TableFormat::Json => {
                console.json(&Json { rows: comparison.rows.iter().map(json).collect(), tree })
            }
            TableFormat::Csv => {
                console.print(table::for_programs(comparison).render(self.format, console.ascii)?)
            }
            TableFormat::Markdown => console.print(
                table::for_people(console, game, comparison).render(self.format, console.ascii)?,
            ),
            TableFormat::Text => {
                // Part of a tree is of no use, and JSON has the whole.
                if let Some(tree) = tree.filter(|&tree| crate::output::shortened(tree) == *tree) {
                    console.print(console.spell(&format!("Reordered: {tree}\n")))?;
                }
                console.print(table::for_people(console, game, comparison).text(console.ascii))?;
                console.print(format_args!("\n{}", table::legend(game, comparison)))
            }
        }
    }
}

/// Rows that hit a limit are part of the answer, as long as one row finished.
fn status(game: &AnyGame, comparison: &Comparison) -> Status {
    if let Some((a, b)) = comparison.disagreement() {
        let says = |row: &Row| {
            format!("{} finds {}", row.finding.algorithm, game::score_text(game, &row.finding))
        };
        console::error(format!("exact algorithms disagree: {}, but {}", says(a), says(b)));
        return Status::No;
    }
    let reports = || comparison.rows.iter().map(|row| &row.finding.report);
    if reports().any(|report| report.stop == Some(Stop::Interrupted)) {
        Status::Interrupted
    } else if reports().all(|report| report.score.is_none()) {
        Status::Limit
    } else {
        Status::Answered
    }
}

fn json(row: &Row) -> RowJson<'_> {
    let counts = row.finding.report.counts;
    RowJson {
        depth: row.depth,
        finding: (&row.finding).into(),
        plies: row.finding.report.plies,
        cutoffs: counts.cutoffs,
        first_move_share: counts.first_move_share(),
        table_hits: counts.table_hits,
        branching: row.effective_branching(),
        minimum_leaves: row.minimum_leaves,
    }
}
