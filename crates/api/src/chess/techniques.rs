//! `chess techniques`: what each technique of the engine is worth.

use anyhow::Result;
use plyworks_lab::{Ablation, AnyGame, Match, Setup};
use plyworks_search::engine::Technique;
use serde::Serialize;

use crate::game::matches::Score;
use crate::game::{OpeningsFile, TermArgs};
use crate::{Context, Status, values};

const DEFAULT_NODES: u64 = 3000;

#[derive(clap::Args)]
pub struct Request {
    /// The techniques to measure [default: all]
    #[arg(value_name = "TECHNIQUE")]
    techniques: Vec<Technique>,
    /// The games of each match; 0 to count nodes only
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub games: u32,
    /// The depth at which nodes are counted
    #[arg(long, value_name = "N", value_parser = values::depth, default_value_t = 10)]
    pub bench_depth: u32,
    /// Decides the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    terms: TermArgs,
}

#[derive(Serialize)]
pub struct Answer {
    pub rows: Vec<Row>,
    #[serde(skip)]
    pub status: Status,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub score: Score,
    pub technique: &'static str,
    #[serde(skip)]
    pub summary: &'static str,
    pub nodes_with: u64,
    pub nodes_without: u64,
}

impl Request {
    pub fn answer(&self, context: &Context, openings: Option<OpeningsFile>) -> Result<Answer> {
        let mut terms = Match::new("engine".parse()?, "engine".parse()?);
        (terms.games, terms.seed) = (self.games, self.seed);
        self.terms.apply(&mut terms, &AnyGame::open("chess", &Setup::default())?, openings)?;
        if !self.terms.has_limit() {
            terms.limits.nodes = Some(DEFAULT_NODES);
        }
        let techniques = if self.techniques.is_empty() { Technique::ALL } else { &self.techniques };
        context.watch.set_total(u64::from(self.games) * techniques.len() as u64);
        let measure = |&one| Ablation::measure(one, self.bench_depth, &terms, &context.watch);
        let rows = techniques.iter().map(measure).map_while(Result::transpose);
        let rows: Vec<_> = rows.map(|ablation| ablation.map(row)).collect::<Result<_, _>>()?;
        let status =
            if rows.len() < techniques.len() { Status::Interrupted } else { Status::Answered };
        Ok(Answer { rows, status })
    }
}

fn row(Ablation { technique, nodes_with, nodes_without, tally, .. }: Ablation) -> Row {
    let (technique, summary) = (technique.name(), technique.summary());
    Row { score: tally.into(), technique, summary, nodes_with, nodes_without }
}
