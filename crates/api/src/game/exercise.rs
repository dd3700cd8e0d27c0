//! `exercise`: a tree to search by hand, or its answer.

use anyhow::Result;
use plyworks_lab::Exercise;
use plyworks_registry::Start;
use plyworks_search::trace::{Trace, View};
use serde::Serialize;

use super::trace;
use crate::Context;

#[derive(clap::Args)]
pub struct Request {
    /// Which exercise [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// The number of children at each level
    #[arg(long, value_name = "N,N,…", value_delimiter = ',', default_value = "2,2,2,2")]
    pub branching: Vec<usize>,

    /// Work the exercise of that seed instead of setting it
    #[arg(long, requires = "seed")]
    answer: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Set {
        seed: u64,
        tree: String,
        #[serde(skip)]
        blank: Trace,
    },
    Worked(Box<trace::Answer>),
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let seed = self.seed.unwrap_or(0);
        let Exercise { tree, blank, .. } = Exercise::new(&self.branching, seed)?;
        if !self.answer {
            return Ok(Answer::Set { seed, tree: tree.to_string(), blank });
        }
        let mut start = Start::default();
        start.position = Some(tree.to_string());
        // It is a typed tree even in a program that lists only games of its own.
        let game = plyworks_lab::games().open("tree", &start)?.into();
        let mut request = plyworks_lab::Request::default();
        request.limits.watch = context.watch.clone();
        Ok(Answer::Worked(Box::new(trace::Answer::new(game, request, View::default())?)))
    }
}
