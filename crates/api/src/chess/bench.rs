//! `bench`: the engine's signature and speed.

use plyworks_chess_engine::Bench;
use plyworks_search::Limits;
use serde::Serialize;

use super::Without;
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// Plies to search
    #[arg(long, value_name = "N", value_parser = values::depth, default_value_t = Bench::DEPTH)]
    depth: u32,
    #[command(flatten)]
    without: Without,
}

#[derive(Serialize)]
pub struct Answer {
    #[serde(skip)]
    pub bench: Bench,
    nodes: u64,
    depth: u32,
    seconds: f64,
}

impl Answer {
    pub fn status(&self) -> Status {
        self.bench.stop.map_or(Status::Answered, Status::from)
    }
}

impl Request {
    pub fn answer(&self, context: &Context) -> anyhow::Result<Answer> {
        let mut limits = Limits::default();
        (limits.depth, limits.watch) = (Some(self.depth), context.watch.clone());
        let bench = Bench::run(self.without.techniques(), &limits);
        Ok(Answer {
            bench,
            nodes: bench.nodes,
            depth: self.depth,
            seconds: bench.time.as_secs_f64(),
        })
    }
}
