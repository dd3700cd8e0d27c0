//! `tour compare`: methods and tie-breaks side by side.

mod rows;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};
use plyworks_api::Status;
use plyworks_draw::tour::SquareMap;
use plyworks_grid::{Origin, Size};
use plyworks_knight::{Board, Comparison, Method, Puzzle, Strategy, TieBreak};
use plyworks_search::Watch;
use serde_json::json;

use self::rows::{Row, plot, table};
use super::options::{self, OrderFlags};
use crate::console::{self, Console};
use crate::output::{OutputFile, TableFormat};

const EXAMPLES: &str = "Examples:
  plyworks tour compare 8x8 --map
  plyworks tour compare 8x8 --output starts.svg
  plyworks tour compare 10,20,50,100 --methods warnsdorff --output rates.svg
  plyworks tour compare 5..80 --methods warnsdorff --tie-breaks order --start a1";

const MAX_SIZES: usize = 1000;
const MAX_MAP_SQUARES: u64 = 250_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The boards: 8x8, a range of square ones such as 5..20, or several with commas
    #[arg(required = true, value_name = "SIZES", value_delimiter = ',', value_parser = sizes)]
    sizes: Vec<Vec<Size>>,

    /// The methods, with commas
    #[arg(long, alias = "method", value_delimiter = ',', value_parser = options::methods(Method::ALL))]
    #[arg(default_value = "warnsdorff,backtrack,plain,construct")]
    methods: Vec<Method>,

    /// The tie-breaks, with commas [default: all for the bare rule, roth for backtracking]
    #[arg(long, alias = "tie-break", value_name = "RULES", value_delimiter = ',')]
    #[arg(value_parser = options::tie_breaks())]
    tie_breaks: Vec<TieBreak>,

    /// Start on this square only
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// Whether ROW,COLUMN counts from 0 or from 1
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = plyworks_api::values::origin)]
    origin: Origin,

    /// Draw this many of the starts that have a tour, where there are more
    #[arg(long, value_name = "N", default_value_t = 400)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    starts: u32,

    /// Attempts from each start with random ties [default: about 4 million steps in all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    trials: Option<u32>,

    /// The steps after which an attempt has failed [default: the squares, and 100,000]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    /// Ask for closed tours
    #[arg(long)]
    closed: bool,

    #[command(flatten)]
    order: OrderFlags,

    /// After the text, show on the board which starts fail
    #[arg(long)]
    map: bool,

    /// Also draw (.svg) the starts that fail, or for several sizes a plot of the success rates
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to print the table
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

fn sizes(text: &str) -> Result<Vec<Size>, String> {
    let size = |text: &str| text.parse::<Size>().map_err(|error| error.to_string());
    let Some((first, last)) = text.split_once("..") else { return Ok(vec![size(text)?]) };
    let (first, last) = (size(first)?, size(last.trim_start_matches('='))?);
    let sides = first.width()..=last.width();
    if first.width() != first.height() || last.width() != last.height() || sides.is_empty() {
        return Err("a range runs from a smaller square board to a larger, such as 5..20".into());
    }
    Ok(sides.take(MAX_SIZES + 1).filter_map(|side| Size::new(side, side)).collect())
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let sizes = self.sizes.concat();
        ensure!(sizes.len() <= MAX_SIZES, "at most {MAX_SIZES} sizes can be compared at once");
        let has_maps = self.map || self.output.is_some() && sizes.len() == 1;
        let fit_a_map = sizes.iter().all(|size| size.area() <= MAX_MAP_SQUARES);
        ensure!(fit_a_map || !has_maps, "a map has at most {MAX_MAP_SQUARES} squares");
        let create =
            |path| OutputFile::form(path, &[("svg", ())]).and_then(|()| OutputFile::create(path));
        let output = self.output.as_deref().map(create).transpose()?;
        let comparisons: Vec<_> = sizes.iter().map(|&size| self.comparison(size)).try_collect()?;

        let (rows, status) =
            console.with_progress("runs", |watch| self.rows(&comparisons, watch))?;
        if let Some(output) = output.filter(|_| status == Status::Answered) {
            output.finish_with(&match *sizes.as_slice() {
                [size] => {
                    let maps = rows.iter().map(Row::map).collect_vec();
                    SquareMap::svg(&maps, &format!("The starts that fail on {size}"))
                }
                _ => plot(&rows),
            })?;
        }
        match self.format {
            TableFormat::Json => {
                console.json(&json!({ "rows": rows.iter().map(Row::json).collect_vec() }))?
            }
            format => console.print(table(&rows, format).render(format, console.ascii)?)?,
        }
        if self.map && self.format == TableFormat::Text {
            console.print(
                "\nX: failed; a number: failed in that percentage of attempts; .: never failed",
            )?;
            for row in rows.iter().filter(|row| !row.record.failures.is_empty()) {
                console.print(format!("\n{} {}", row.size(), row.map().text(console.ascii)))?;
            }
        }
        Ok(status)
    }

    fn comparison(&self, size: Size) -> Result<Comparison> {
        let board = Board::new(size)?;
        let start =
            self.start.as_ref().map(|start| size.read_square(start, self.origin)).transpose()?;
        let puzzle = if self.closed { Puzzle::closed(board) } else { Puzzle::open(board) };
        let puzzle = puzzle.beginning_with(start)?;
        if let Some(obstacle) = puzzle.obstacle() {
            console::warning(format!("{size} is left out: {obstacle}"));
        }
        let mut comparison = Comparison::new(puzzle, self.starts as usize, self.order.seed)?;
        comparison.trials = self.trials.unwrap_or(comparison.trials);
        comparison.most_steps = self.nodes.unwrap_or(comparison.most_steps);
        Ok(comparison)
    }

    fn strategies(&self) -> Vec<Strategy> {
        let of_method = |&method: &Method| {
            let tie_breaks = match self.tie_breaks.as_slice() {
                [] if method == Method::Warnsdorff => TieBreak::ALL,
                given @ [_, ..] if method.breaks_ties() => given,
                _ => &[TieBreak::Roth],
            };
            tie_breaks.iter().map(move |&tie_break| self.order.strategy(method, Some(tie_break)))
        };
        self.methods.iter().flat_map(of_method).collect()
    }

    fn rows<'a>(
        &self,
        comparisons: &'a [Comparison],
        watch: &Watch,
    ) -> Result<(Vec<Row<'a>>, Status)> {
        let with_tours = comparisons.iter().filter(|comparison| !comparison.starts().is_empty());
        let pairs = iproduct!(with_tours, self.strategies()).collect_vec();
        watch.set_total(pairs.iter().map(|(comparison, strategy)| comparison.runs(strategy)).sum());
        let mut rows = Vec::new();
        for (comparison, strategy) in pairs {
            match comparison.run(&strategy, watch)? {
                Some(record) => rows.push(Row { comparison, strategy, record }),
                None => return Ok((rows, Status::Interrupted)),
            }
        }
        let status = if rows.is_empty() { Status::No } else { Status::Answered };
        Ok((rows, status))
    }
}
