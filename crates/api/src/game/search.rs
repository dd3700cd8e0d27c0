//! The flags that say how to search. Each group writes its part of a `Request`.

use std::str::FromStr;
use std::time::Duration;

use plyworks_lab::{Algorithm, LabError, Request};
use plyworks_search::{Aspiration, Cut, Direction, Goal, Limits, Order, Update};

use crate::{Context, values};

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// Stop after this long, such as 500ms, 2s or 1m
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,

    /// Stop after visiting this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    /// Memory for a table, or for a tree that is kept whole; 0 for no table
    #[arg(long, value_name = "MIB", default_value = "256", value_parser = values::mebibytes)]
    hash: usize,
}

impl LimitArgs {
    /// `--depth` is each command's own, since `compare` takes a range.
    pub fn with(&self, depth: Option<u32>, context: &Context) -> Limits {
        let mut limits = Limits::default();
        (limits.depth, limits.time, limits.nodes, limits.memory) =
            (depth, self.time, self.nodes, self.hash);
        limits.watch = context.watch.clone();
        limits
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct MethodArgs {
    /// The evaluation, from those that `plyworks list` shows
    #[arg(long, value_name = "NAME")]
    eval: Option<String>,

    /// Whether a faster win is a better one, or a larger one in a game that is scored
    #[arg(long)]
    goal: Option<GoalName>,

    /// Follow captures and threats beyond the depth limit
    #[arg(long, value_name = "on|off", num_args = 0..=1, default_missing_value = "on")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    quiescence: Option<bool>,

    /// Of the moves that lead to mirror images, try only the first
    #[arg(long)]
    symmetry: bool,

    /// The order of the moves; best and worst show the extremes of pruning
    #[arg(long, default_value = "natural")]
    order: OrderName,

    /// The playouts of mcts [default: 10000, or until a limit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    playouts: Option<u32>,

    /// The c of mcts in mean + c sqrt(ln N / n) [default: 1.414 times the spread of the results]
    #[arg(long, value_name = "C", value_parser = exploration)]
    exploration: Option<f64>,

    /// Whether deepening first tries a narrow window around the last value
    #[arg(long, value_name = "on|off", default_value = "on", action = clap::ArgAction::Set)]
    #[arg(value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    aspiration: bool,
}

fn exploration(text: &str) -> Result<f64, &'static str> {
    let constant = text.parse().ok().filter(|c: &f64| c.is_finite() && *c >= 0.0);
    constant.ok_or("write a number from 0 up, such as 1.4")
}

/// An algorithm by one of its names, which may also say who moves in a typed tree.
#[derive(Clone, Copy)]
pub struct AlgorithmName {
    pub algorithm: Algorithm,
    pub layers: Option<&'static str>,
}

impl FromStr for AlgorithmName {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let letters = text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        Ok(Self {
            algorithm: text.parse()?,
            layers: (letters == "expectimax").then_some("max,chance"),
        })
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GoalName {
    Outcome,
    Fastest,
    Margin,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OrderName {
    Natural,
    Best,
    Worst,
}

impl MethodArgs {
    pub fn request(&self, limits: Limits, seed: u64) -> Request {
        let mut request = Request::default();
        (request.limits, request.seed, request.playouts) = (limits, seed, self.playouts);
        (request.evaluation, request.quiescence) = (self.eval.clone(), self.quiescence);
        (request.symmetry, request.exploration) = (self.symmetry, self.exploration);
        request.conventions.aspiration =
            if self.aspiration { Aspiration::On } else { Aspiration::Off };
        request.goal = self.goal.map(|goal| match goal {
            GoalName::Outcome => Goal::Outcome,
            GoalName::Fastest => Goal::Fastest,
            GoalName::Margin => Goal::Margin,
        });
        request.conventions.order = match self.order {
            OrderName::Natural => Order::Natural,
            OrderName::Best => Order::Best,
            OrderName::Worst => Order::Worst,
        };
        request
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Conventions")]
pub struct ConventionArgs {
    /// The end at which each node's children are begun
    #[arg(long, default_value = "left")]
    direction: DirectionName,

    /// Whether alphabeta cuts when value >= beta (ge), or only when value > beta (gt)
    #[arg(long, default_value = "ge")]
    cut: CutName,

    /// Whether alphabeta may return a value outside its window (soft) or not (hard)
    #[arg(long, default_value = "soft")]
    fail: FailName,

    /// Whether the steps show alpha or beta updated after the test for a cutoff (last) or before it
    #[arg(long, default_value = "last")]
    update: UpdateName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum UpdateName {
    Last,
    First,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DirectionName {
    Left,
    Right,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CutName {
    Ge,
    Gt,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum FailName {
    Soft,
    Hard,
}

impl ConventionArgs {
    pub fn apply(&self, mut request: Request, context: &Context) -> Request {
        request.conventions.direction = match self.direction {
            DirectionName::Left => Direction::Left,
            DirectionName::Right => Direction::Right,
        };
        request.conventions.cut = match self.cut {
            CutName::Ge => Cut::AtLeast,
            CutName::Gt => Cut::Greater,
        };
        request.conventions.update = match self.update {
            UpdateName::Last => Update::Last,
            UpdateName::First => Update::First,
        };
        request.fail_hard = self.fail == FailName::Hard;
        if request.loses_pruning() {
            context.warn(
                "--cut gt with --fail hard loses pruning: an inner node never returns more than its \
                 window allows, so only a leaf can cause a cutoff",
            );
        }
        request
    }
}
