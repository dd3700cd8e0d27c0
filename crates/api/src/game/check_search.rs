//! `check_search`: marks a search function that a front end brings.

use anyhow::Result;
use plyworks_draw::trace::Annex;
use plyworks_lab::{Algorithm, Attempt, Failure, SearchCheck};
use plyworks_registry::{Position, Start};
use plyworks_search::trace::View;
use serde::Serialize;

use super::search::ConventionArgs;
use crate::picture::{self, Draw, Form};
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    /// The algorithm that it is meant to be
    #[arg(long, default_value = "alphabeta")]
    against: Algorithm,

    /// How many random trees to try
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    trees: u32,

    /// Decides the trees
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// Whether MAX or MIN moves at the root
    #[arg(long, default_value = "max", value_parser = ["max", "min"], ignore_case = true)]
    root: String,

    /// Expect the value for the player to move, rather than for MAX
    #[arg(long)]
    negamax: bool,

    #[command(flatten)]
    conventions: ConventionArgs,
}

#[derive(Serialize)]
pub struct Answer {
    passed: bool,
    tree: Option<String>,
    message: String,
    #[serde(skip)]
    failure: Option<Failure>,
}

impl Request {
    pub fn answer(
        &self,
        context: &Context,
        student: &mut dyn FnMut(&Position) -> Attempt,
    ) -> Result<Answer> {
        let mut request = self.conventions.apply(Default::default(), context);
        (request.algorithm, request.limits.watch) = (Some(self.against), context.watch.clone());
        let (mut view, mut start) = (View::default(), Start::default());
        (view.negamax, start.seed) = (self.negamax, self.seed);
        if self.root.eq_ignore_ascii_case("min") {
            start.options.insert("layers".into(), "min,max".into());
        }
        let failure = SearchCheck { request, view, start, trees: self.trees }.run(student)?;
        let message = match &failure {
            Some(Failure { tree, difference, .. }) => format!("On the tree {tree}, {difference}."),
            None => format!("Your search agrees with {} on {} trees.", self.against, self.trees),
        };
        let tree = failure.as_ref().map(|failure| failure.tree.clone());
        Ok(Answer { passed: failure.is_none(), tree, message, failure })
    }
}

impl Answer {
    pub fn status(&self) -> Status {
        if self.passed { Status::Answered } else { Status::No }
    }
}

impl Draw for Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        let draw = |Failure { trace, .. }: &Failure| {
            picture::tree(trace, "The right search", &Annex::default(), form)
        };
        self.failure.as_ref().map(draw).transpose()
    }
}
