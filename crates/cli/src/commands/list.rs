//! `plyworks list`.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::game::list::{self, Answer};

use crate::console::Console;
use crate::output::{Format, Table};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  plyworks list\n  plyworks list --format json")]
pub struct Args {
    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let answer = list::answer(&console.context());
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => console.print(
                tables(console, &answer).map(|table| table.text(console.ascii)).join("\n\n"),
            )?,
        }
        Ok(Status::Answered)
    }
}

fn tables(console: &Console, Answer { games, algorithms: all }: &Answer) -> [Table; 4] {
    let mut names = Table::default().words("game").words("what it is");
    let mut evaluations =
        Table::default().words("evaluation").words("game").words("what it counts");
    let mut heuristics =
        Table::default().words("heuristic").words("puzzle").words("what it counts");
    for game in games {
        for heuristic in &game.heuristics {
            heuristics
                .push([heuristic.name, game.name, heuristic.about].map(|cell| console.spell(cell)));
        }
        names.push([game.name, game.about].map(|cell| console.spell(cell)));
        for evaluation in &game.evaluations {
            evaluations.push(
                [evaluation.name, game.name, evaluation.about].map(|cell| console.spell(cell)),
            );
        }
    }
    let mut algorithms = Table::default().words("algorithm").words("games").words("what it does");
    for algorithm in all {
        let able = games
            .iter()
            .filter(|game| game.algorithms.contains(&algorithm.name))
            .map(|game| game.name)
            .collect_vec();
        let is_for_all = !algorithm.finds_paths
            && able.len() == games.iter().filter(|game| game.heuristics.is_empty()).count();
        let able = if is_for_all { "all games".into() } else { able.join(", ") };
        algorithms.push([algorithm.name.into(), able, console.spell(algorithm.about)]);
    }
    [names, algorithms, evaluations, heuristics]
}
