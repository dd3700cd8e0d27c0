//! The flags that give a tree.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use plyworks_lab::{AnyGame, Request, TreeSetup};
use plyworks_search::Order;
use plyworks_search::tree::{Layer, MAX_TREE_DEPTH};

use crate::input;

/// Ample for the largest tree.
const MOST_FILE_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Trees")]
pub struct TreeArgs {
    /// Read the tree from a file, or from stdin with -
    #[arg(long, conflicts_with = "position")]
    file: Option<PathBuf>,

    /// The number of children at each level, such as 3,3
    #[arg(long, value_name = "N,N,…", value_delimiter = ',', requires = "leaves")]
    branching: Vec<usize>,

    /// The leaves of that tree from left to right, such as "3 12 8 2 ? ?"
    #[arg(long, requires = "branching", allow_hyphen_values = true)]
    leaves: Option<String>,

    /// A uniform tree with random values, from 0 to 99 or within --bounds
    #[arg(long, value_name = "BRANCHING,DEPTH", value_parser = uniform, conflicts_with = "branching")]
    random: Option<(usize, usize)>,

    /// Whether the player to move at the root is MAX or MIN [default: max]
    #[arg(long, value_name = "SIDE", ignore_case = true, conflicts_with = "layers")]
    pub root: Option<Side>,

    /// Who moves at each level, such as max,chance,min; the list repeats
    #[arg(long, value_name = "WHO,…", value_delimiter = ',', ignore_case = true)]
    layers: Vec<Mover>,

    /// No value lies outside this range, such as 0..10, so more can be pruned
    #[arg(long, value_name = "LEAST..MOST", value_parser = bounds, allow_hyphen_values = true)]
    bounds: Option<RangeInclusive<f64>>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Side {
    Max,
    Min,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mover {
    Max,
    Min,
    Chance,
}

impl TreeArgs {
    pub fn read_file(&self) -> Result<Option<String>> {
        self.file.as_deref().map(|path| input::read_text(path, MOST_FILE_BYTES)).transpose()
    }

    /// In a real game `--root` only names the sides, so it makes layers only for a tree.
    pub fn setup(&self, is_tree: bool, seed: u64) -> TreeSetup {
        let layer = |mover: &Mover| match mover {
            Mover::Max => Layer::Max,
            Mover::Min => Layer::Min,
            Mover::Chance => Layer::Chance,
        };
        let mut setup = TreeSetup::default();
        setup.branching =
            self.random.map_or_else(|| self.branching.clone(), |(width, depth)| vec![width; depth]);
        setup.layers = match self.root {
            Some(Side::Min) if is_tree => vec![Layer::Min, Layer::Max],
            _ => self.layers.iter().map(layer).collect(),
        };
        (setup.leaves, setup.bounds, setup.seed) = (self.leaves.clone(), self.bounds.clone(), seed);
        setup
    }
}

/// The tree as `--order` has rearranged it, if it has.
pub fn reordered_tree(game: &AnyGame, request: &Request) -> Result<Option<String>> {
    let conventions = request.conventions;
    let tree = game.tree().filter(|_| conventions.order != Order::Natural);
    let reordered = tree
        .map(|tree| tree.reordered(conventions.order, conventions.direction, request.limits.depth));
    Ok(reordered.transpose()?.map(|tree| tree.to_string()))
}

fn uniform(text: &str) -> Result<(usize, usize), String> {
    let number = |text: &str| text.trim().parse().ok().filter(|&number| number > 0);
    match text.split_once(',').and_then(|(width, depth)| number(width).zip(number(depth))) {
        Some((_, depth)) if depth > MAX_TREE_DEPTH => {
            Err(format!("a tree has at most {MAX_TREE_DEPTH} levels"))
        }
        shape => shape.ok_or("write the branching and the depth, such as 3,4".into()),
    }
}

fn bounds(text: &str) -> Result<RangeInclusive<f64>, String> {
    let number = |text: &str| text.trim().replace('−', "-").parse().ok();
    let ends = text.split_once("..").and_then(|(least, most)| number(least).zip(number(most)));
    ends.map(|(least, most)| least..=most).ok_or("write a range such as 0..10".into())
}
