//! The flags that say how to search for a path.

use anyhow::{Result, ensure};
use plyworks_lab::Request;
use plyworks_search::path::{GoalTest, Repeats, Ties};

use crate::Context;

#[derive(clap::Args)]
#[command(next_help_heading = "Shortest paths")]
pub struct PathArgs {
    /// The heuristic, from those that `plyworks list` shows; for compare, a list
    #[arg(long, alias = "heuristics", value_name = "NAME", value_delimiter = ',')]
    pub(crate) heuristic: Vec<String>,

    /// A state that is reached again is expanded once (graph), again if it is cheaper (reopen), never
    /// put on the frontier twice (visited), skipped only on its own path (path), or new (tree)
    #[arg(long, value_name = "KIND")]
    search: Option<RepeatsName>,

    /// Whether a node is tested for the goal when it is taken from the frontier, or when generated
    #[arg(long, value_name = "WHEN", default_value = "taken")]
    goal_test: GoalTestName,

    /// Which of several equal nodes is taken first
    #[arg(long, default_value = "alphabetical")]
    ties: TiesName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RepeatsName {
    Graph,
    Reopen,
    Visited,
    Path,
    Tree,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GoalTestName {
    #[value(alias = "late", alias = "expanded")]
    Taken,
    #[value(alias = "early")]
    Generated,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TiesName {
    Alphabetical,
    Reverse,
    #[value(alias = "fifo")]
    Oldest,
    #[value(alias = "lifo")]
    Newest,
    LowestH,
}

impl PathArgs {
    /// For one search, which has one heuristic.
    pub(crate) fn apply(&self, request: Request, context: &Context) -> Result<Request> {
        ensure!(self.heuristic.len() < 2, "name one heuristic, or `compare` them");
        Ok(self.apply_first(request, context))
    }

    pub(crate) fn apply_first(&self, mut request: Request, context: &Context) -> Request {
        request.tables = context.tables.clone();
        request.path.heuristic = self.heuristic.first().cloned();
        request.path.repeats = self.search.map(|name| match name {
            RepeatsName::Graph => Repeats::Graph,
            RepeatsName::Reopen => Repeats::Reopen,
            RepeatsName::Visited => Repeats::Visited,
            RepeatsName::Path => Repeats::Path,
            RepeatsName::Tree => Repeats::Tree,
        });
        request.path.goal_test = match self.goal_test {
            GoalTestName::Taken => GoalTest::Taken,
            GoalTestName::Generated => GoalTest::Generated,
        };
        request.path.ties = match self.ties {
            TiesName::Alphabetical => Ties::Alphabetical,
            TiesName::Reverse => Ties::Reverse,
            TiesName::Oldest => Ties::Oldest,
            TiesName::Newest => Ties::Newest,
            TiesName::LowestH => Ties::LowestEstimate,
        };
        request
    }
}
