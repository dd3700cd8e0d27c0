//! `tour compare`: methods and tie-breaks side by side.

mod row;

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};
use plyworks_grid::{Origin, Size};
use plyworks_knight::{Board, Comparison, Method, Puzzle, Strategy, TieBreak};
use serde::Serialize;

pub use self::row::Row;
use super::search::{self, OrderFlags};
use crate::{Context, Status, values};

const MAX_SIZES: usize = 1000;

#[derive(clap::Args)]
pub struct Request {
    /// The boards: 8x8, a range of square ones such as 5..20, or several with commas
    #[arg(required = true, value_name = "SIZES", value_delimiter = ',', value_parser = sizes)]
    sizes: Vec<Vec<Size>>,

    /// The methods, with commas
    #[arg(long, alias = "method", value_delimiter = ',', value_parser = search::methods(Method::ALL))]
    #[arg(default_value = "warnsdorff,backtrack,plain,construct")]
    methods: Vec<Method>,

    /// The tie-breaks, with commas [default: all for the bare rule, roth for backtracking]
    #[arg(long, alias = "tie-break", value_name = "RULES", value_delimiter = ',')]
    #[arg(value_parser = search::tie_breaks())]
    tie_breaks: Vec<TieBreak>,

    /// Start on this square only
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// Whether ROW,COLUMN counts from 0 or from 1
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = values::origin)]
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

#[derive(Serialize)]
pub struct Answer {
    pub rows: Vec<Row>,
    #[serde(skip)]
    is_interrupted: bool,
}

impl Answer {
    pub fn status(&self) -> Status {
        match self.rows[..] {
            _ if self.is_interrupted => Status::Interrupted,
            [] => Status::No,
            _ => Status::Answered,
        }
    }
}

impl Request {
    pub fn sizes(&self) -> Result<Vec<Size>> {
        let sizes = self.sizes.concat();
        ensure!(sizes.len() <= MAX_SIZES, "at most {MAX_SIZES} sizes can be compared at once");
        Ok(sizes)
    }

    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let comparison = |size| self.comparison(context, size);
        let sizes = self.sizes()?.into_iter().take_while(|_| !context.watch.is_stopped());
        let comparisons: Vec<_> = sizes.map(comparison).try_collect()?;
        if context.watch.is_stopped() {
            return Ok(Answer { rows: Vec::new(), is_interrupted: true });
        }
        let with_tours = comparisons.iter().filter(|comparison| !comparison.starts().is_empty());
        let pairs = iproduct!(with_tours, self.strategies()).collect_vec();
        context
            .watch
            .set_total(pairs.iter().map(|(comparison, strategy)| comparison.runs(strategy)).sum());
        let mut rows = Vec::new();
        for (comparison, strategy) in pairs {
            match comparison.run(&strategy, &context.watch)? {
                Some(record) => rows.push(Row::new(comparison, strategy, record)),
                None => return Ok(Answer { rows, is_interrupted: true }),
            }
        }
        Ok(Answer { rows, is_interrupted: false })
    }

    fn comparison(&self, context: &Context, size: Size) -> Result<Comparison> {
        let board = Board::new(size)?;
        let start =
            self.start.as_ref().map(|start| size.read_square(start, self.origin)).transpose()?;
        let puzzle = if self.closed { Puzzle::closed(board) } else { Puzzle::open(board) };
        let puzzle = puzzle.beginning_with(start)?;
        if let Some(obstacle) = puzzle.obstacle() {
            context.warn(format!("{size} is left out: {obstacle}"));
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
}
